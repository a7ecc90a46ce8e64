import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  DateTime: { input: string; output: string; }
  JSON: { input: unknown; output: unknown; }
  Position: { input: number; output: number; }
};

export type Action =
  | 'BLOCK'
  | 'DROP_LOW_UTILITY'
  | 'MERGE_WITH_EXISTING'
  | 'PENDING_APPROVAL'
  | 'QUARANTINE'
  | 'SAVE'
  | 'UPDATE_EXISTING';

export type ArchiveMemoryInput = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
};

export type ChatInput = {
  at?: InputMaybe<Scalars['DateTime']['input']>;
  audience?: InputMaybe<Scalars['String']['input']>;
  compress?: Scalars['Boolean']['input'];
  conversation?: InputMaybe<Scalars['String']['input']>;
  defer?: Scalars['Boolean']['input'];
  effort?: Effort;
  externalId?: InputMaybe<Scalars['String']['input']>;
  history?: InputMaybe<Array<ChatTurnInput>>;
  instructions?: InputMaybe<Scalars['String']['input']>;
  limit?: Scalars['Int']['input'];
  maxTokens?: Scalars['Int']['input'];
  message: Scalars['String']['input'];
  metadata?: InputMaybe<Scalars['JSON']['input']>;
  purpose?: InputMaybe<Scalars['String']['input']>;
  space?: InputMaybe<Scalars['String']['input']>;
  speaker?: InputMaybe<Scalars['String']['input']>;
  temporary?: Scalars['Boolean']['input'];
};

export type ChatTurnInput = {
  role: Role;
  text: Scalars['String']['input'];
};

export type CheckpointInput = {
  conversation?: InputMaybe<Scalars['String']['input']>;
  space?: InputMaybe<Scalars['String']['input']>;
};

export type ConsentState =
  | 'EXPIRED'
  | 'GRANTED'
  | 'WITHDRAWN';

export type CreateKeyInput = {
  expiresAt?: InputMaybe<Scalars['DateTime']['input']>;
  name: Scalars['String']['input'];
  permissions: Array<Permission>;
  spaces?: InputMaybe<Array<Scalars['String']['input']>>;
};

export type CreateTenantInput = {
  name: Scalars['String']['input'];
};

export type CreateTokenInput = {
  lifetimeSeconds?: Scalars['Int']['input'];
  permissions?: Array<Permission>;
  space?: InputMaybe<Scalars['String']['input']>;
};

export type CypherInput = {
  maxRows?: Scalars['Int']['input'];
  parameters?: InputMaybe<Scalars['JSON']['input']>;
  query: Scalars['String']['input'];
  timeoutSeconds?: Scalars['Int']['input'];
};

export type DecideReviewInput = {
  approve: Scalars['Boolean']['input'];
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  text?: InputMaybe<Scalars['String']['input']>;
};

export type DecideReviewsInput = {
  approve: Scalars['Boolean']['input'];
  ids: Array<Scalars['ID']['input']>;
  note?: InputMaybe<Scalars['String']['input']>;
};

export type DemoteMemoryInput = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
};

export type DocumentInput = {
  at?: InputMaybe<Scalars['DateTime']['input']>;
  externalId?: InputMaybe<Scalars['String']['input']>;
  metadata?: InputMaybe<Scalars['JSON']['input']>;
  text: Scalars['String']['input'];
  title?: InputMaybe<Scalars['String']['input']>;
  triples?: InputMaybe<Array<TripleInput>>;
  trusted?: Scalars['Boolean']['input'];
};

export type EditMemoryInput = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
  text: Scalars['String']['input'];
};

export type Effort =
  | 'FAST'
  | 'THOROUGH';

export type EraseTenantInput = {
  tenant: Scalars['ID']['input'];
};

export type ErasureState =
  | 'COMPLETED'
  | 'HELD'
  | 'RUNNING';

export type EventFilter = {
  actor?: InputMaybe<Scalars['String']['input']>;
  memory?: InputMaybe<Scalars['ID']['input']>;
  since?: InputMaybe<Scalars['DateTime']['input']>;
  types?: InputMaybe<Array<Scalars['String']['input']>>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
};

export type ForgetInput = {
  expectedCount?: InputMaybe<Scalars['Int']['input']>;
  reason: Scalars['String']['input'];
  requestedBy?: InputMaybe<Scalars['String']['input']>;
  target: ForgetTarget;
};

export type ForgetTarget =
  { conversation: NameInSpace; entity?: never; matching?: never; memories?: never; sources?: never; space?: never; speaker?: never; }
  |  { conversation?: never; entity: Scalars['ID']['input']; matching?: never; memories?: never; sources?: never; space?: never; speaker?: never; }
  |  { conversation?: never; entity?: never; matching: MemorySelection; memories?: never; sources?: never; space?: never; speaker?: never; }
  |  { conversation?: never; entity?: never; matching?: never; memories: Array<Scalars['ID']['input']>; sources?: never; space?: never; speaker?: never; }
  |  { conversation?: never; entity?: never; matching?: never; memories?: never; sources: Array<Scalars['ID']['input']>; space?: never; speaker?: never; }
  |  { conversation?: never; entity?: never; matching?: never; memories?: never; sources?: never; space: Scalars['String']['input']; speaker?: never; }
  |  { conversation?: never; entity?: never; matching?: never; memories?: never; sources?: never; space?: never; speaker: NameInSpace; };

export type GateCheckInput = {
  durationMs: Scalars['Float']['input'];
  passed: Scalars['Boolean']['input'];
};

export type GiveFeedbackInput = {
  helpful?: InputMaybe<Scalars['Boolean']['input']>;
  memory?: InputMaybe<Scalars['ID']['input']>;
  outcome?: InputMaybe<Outcome>;
  recall?: InputMaybe<Scalars['ID']['input']>;
};

export type GrantConsentInput = {
  category?: InputMaybe<Scalars['String']['input']>;
  expiresAt?: InputMaybe<Scalars['DateTime']['input']>;
  purpose: Scalars['String']['input'];
  space?: InputMaybe<Scalars['String']['input']>;
};

export type HoldTarget =
  { memory: Scalars['ID']['input']; space?: never; }
  |  { memory?: never; space: Scalars['String']['input']; };

export type ImportPassportInput = {
  header: Scalars['JSON']['input'];
  records: Array<Scalars['JSON']['input']>;
  space?: InputMaybe<Scalars['String']['input']>;
};

export type IngestInput = {
  documents: Array<DocumentInput>;
  space?: InputMaybe<Scalars['String']['input']>;
};

export type JobOutcome =
  | 'ABANDONED'
  | 'FAILED'
  | 'FINDINGS'
  | 'SUCCEEDED';

export type JobState =
  | 'DUE'
  | 'IDLE'
  | 'RETRYING'
  | 'RUNNING'
  | 'WAITING';

export type LiftHoldInput = {
  id: Scalars['ID']['input'];
};

export type LoopName =
  | 'EVALUATION'
  | 'GOVERNANCE'
  | 'LEARNING'
  | 'READ'
  | 'RELEASE_GATE'
  | 'WRITE';

export type LoopOutcome =
  | 'COMPLETED'
  | 'DEGRADED'
  | 'FAILED'
  | 'STOPPED'
  | 'WAITING';

export type MemoryFilter = {
  contains?: InputMaybe<Scalars['String']['input']>;
  conversation?: InputMaybe<Scalars['String']['input']>;
  core?: InputMaybe<Scalars['Boolean']['input']>;
  kind?: InputMaybe<Array<MemoryKind>>;
  metadata?: InputMaybe<Scalars['JSON']['input']>;
  minConfidence?: InputMaybe<Scalars['Float']['input']>;
  minImportance?: InputMaybe<Scalars['Float']['input']>;
  pinned?: InputMaybe<Scalars['Boolean']['input']>;
  sensitivity?: InputMaybe<Array<Sensitivity>>;
  since?: InputMaybe<Scalars['DateTime']['input']>;
  status?: InputMaybe<Array<MemoryStatus>>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
  verbatim?: InputMaybe<Scalars['Boolean']['input']>;
};

export type MemoryKind =
  | 'EPISODIC'
  | 'KNOWLEDGE'
  | 'PROCEDURAL'
  | 'PROJECT'
  | 'SEMANTIC'
  | 'SYSTEM';

export type MemorySelection = {
  filter: MemoryFilter;
  space?: InputMaybe<Scalars['String']['input']>;
};

export type MemoryStatus =
  | 'ACTIVE'
  | 'ARCHIVED'
  | 'FORGOTTEN'
  | 'PENDING'
  | 'QUARANTINED'
  | 'REJECTED'
  | 'SUPERSEDED'
  | 'WITHHELD';

export type MergeEntitiesInput = {
  id: Scalars['ID']['input'];
  into: Scalars['ID']['input'];
};

export type MessageInput = {
  at?: InputMaybe<Scalars['DateTime']['input']>;
  externalId?: InputMaybe<Scalars['String']['input']>;
  metadata?: InputMaybe<Scalars['JSON']['input']>;
  recallId?: InputMaybe<Scalars['ID']['input']>;
  role?: Role;
  speaker?: InputMaybe<Scalars['String']['input']>;
  text: Scalars['String']['input'];
};

export type ModelFailure =
  | 'MALFORMED'
  | 'NOT_CONFIGURED'
  | 'RATE_LIMITED'
  | 'REFUSED'
  | 'TIMEOUT'
  | 'UNAVAILABLE';

export type NameInSpace = {
  name: Scalars['String']['input'];
  space?: InputMaybe<Scalars['String']['input']>;
};

export type ObserveInput = {
  conversation?: InputMaybe<Scalars['String']['input']>;
  defer?: Scalars['Boolean']['input'];
  messages: Array<MessageInput>;
  space?: InputMaybe<Scalars['String']['input']>;
  temporary?: Scalars['Boolean']['input'];
};

export type Outcome =
  | 'FAILURE'
  | 'SUCCESS';

export type PassportFormat =
  | 'JSON_LD'
  | 'MARKDOWN';

export type Permission =
  | 'ADMIN'
  | 'AUDIT'
  | 'FORGET'
  | 'READ'
  | 'REVIEW'
  | 'WRITE';

export type PinMemoryInput = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
};

export type PlaceHoldInput = {
  reason: Scalars['String']['input'];
  target: HoldTarget;
};

export type PolicyPreset =
  | 'DEFAULT'
  | 'PERSONAL'
  | 'STRICT';

export type PromoteMemoryInput = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
};

export type ProvenanceEdgeKind =
  | 'DERIVATION'
  | 'EVIDENCE'
  | 'MENTION'
  | 'RECALL'
  | 'REPLY'
  | 'REVIEW'
  | 'SUPERSESSION';

export type ProvenanceNodeKind =
  | 'ENTITY'
  | 'MEMORY'
  | 'RECALL'
  | 'REVIEW'
  | 'SOURCE';

export type RecallInput = {
  at?: InputMaybe<Scalars['DateTime']['input']>;
  audience?: InputMaybe<Scalars['String']['input']>;
  effort?: Effort;
  filter?: InputMaybe<MemoryFilter>;
  limit?: Scalars['Int']['input'];
  maxTokens?: Scalars['Int']['input'];
  purpose?: InputMaybe<Scalars['String']['input']>;
  query: Scalars['String']['input'];
  spaces?: InputMaybe<Array<Scalars['String']['input']>>;
  temporary?: Scalars['Boolean']['input'];
  validAt?: InputMaybe<Scalars['DateTime']['input']>;
};

export type RecallMode =
  | 'FALLBACK'
  | 'HYBRID'
  | 'NONE';

export type RememberInput = {
  at?: InputMaybe<Scalars['DateTime']['input']>;
  externalId?: InputMaybe<Scalars['String']['input']>;
  kind?: InputMaybe<MemoryKind>;
  metadata?: InputMaybe<Scalars['JSON']['input']>;
  space?: InputMaybe<Scalars['String']['input']>;
  speaker?: InputMaybe<Scalars['String']['input']>;
  text: Scalars['String']['input'];
};

export type ReportGateRunInput = {
  commit: Scalars['String']['input'];
  evidence: GateCheckInput;
  migrations: GateCheckInput;
  schema: GateCheckInput;
};

export type RequestJobRunInput = {
  job: Scalars['String']['input'];
};

export type RestoreMemoryInput = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
};

export type RetainMemoryInput = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
  until?: InputMaybe<Scalars['DateTime']['input']>;
};

export type ReviewEventType =
  | 'APPROVED'
  | 'OPENED'
  | 'REJECTED'
  | 'WITHDRAWN';

export type ReviewKind =
  | 'ADMISSION'
  | 'CONFLICT'
  | 'PROMOTION';

export type ReviewState =
  | 'APPROVED'
  | 'OPEN'
  | 'REJECTED'
  | 'WITHDRAWN';

export type RevokeKeyInput = {
  id: Scalars['ID']['input'];
};

export type Role =
  | 'ASSISTANT'
  | 'TOOL'
  | 'USER';

export type RotateKeyInput = {
  expiresAt?: InputMaybe<Scalars['DateTime']['input']>;
  graceSeconds?: Scalars['Int']['input'];
  id: Scalars['ID']['input'];
};

export type Sensitivity =
  | 'NORMAL'
  | 'PERSONAL'
  | 'SENSITIVE';

export type SetPolicyInput = {
  expectedHash?: InputMaybe<Scalars['String']['input']>;
  yaml: Scalars['String']['input'];
};

export type SplitEntityInput = {
  alias: Scalars['String']['input'];
  id: Scalars['ID']['input'];
};

export type TripleInput = {
  object: Scalars['String']['input'];
  relation: Scalars['String']['input'];
  subject: Scalars['String']['input'];
};

export type UnpinMemoryInput = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
};

export type WithdrawConsentInput = {
  category?: InputMaybe<Scalars['String']['input']>;
  purpose: Scalars['String']['input'];
  space?: InputMaybe<Scalars['String']['input']>;
};

export type PositionQueryVariables = Exact<{ [key: string]: never; }>;


export type PositionQuery = { position: number };

export type MoreFragment = { hasNextPage: boolean, endCursor: string | null };

export type ErasureRowFragment = { id: string, count: number, state: ErasureState, reason: string, requestedBy: string | null, requestedAt: string, completedAt: string | null, receipt: string | null };

export type PreviewForgetQueryVariables = Exact<{
  target: ForgetTarget;
}>;


export type PreviewForgetQuery = { previewForget: { totalCount: number, nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> } };

export type ForgetMutationVariables = Exact<{
  input: ForgetInput;
}>;


export type ForgetMutation = { forget: { id: string, count: number, state: ErasureState, reason: string, requestedBy: string | null, requestedAt: string, completedAt: string | null, receipt: string | null } };

export type ErasureProgressQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type ErasureProgressQuery = { erasure: { id: string, count: number, state: ErasureState, reason: string, requestedBy: string | null, requestedAt: string, completedAt: string | null, receipt: string | null } | null };

export type PlaceHoldMutationVariables = Exact<{
  input: PlaceHoldInput;
}>;


export type PlaceHoldMutation = { placeHold: { id: string } };

export type MemoryLineFragment = { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string };

export type CitedFragment = { id: string, status: MemoryStatus, verbatim: boolean, evidence: { totalCount: number, nodes: Array<{ quote: string | null, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string } }> }, derivedFrom: { nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> } };

export type MemoriesQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<MemoryFilter>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type MemoriesQuery = { page: { nodes: Array<{ space: string | null, kind: MemoryKind, sensitivity: Sensitivity, pinned: boolean, core: boolean, id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type MemoryCountQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<MemoryFilter>;
}>;


export type MemoryCountQuery = { memories: { totalCount: number } };

export type MemoryDetailFragment = { space: string | null, kind: MemoryKind, version: number, confidence: number, importance: number, impact: number, sensitivity: Sensitivity, categories: Array<string>, rule: string, pinned: boolean, core: boolean, decayed: boolean, validFrom: string | null, validTo: string | null, createdAt: string, retainUntil: string | null, why: string, id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, extractor: { name: string, version: string } | null, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }>, supersededBy: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } | null, evidence: { totalCount: number, nodes: Array<{ quote: string | null, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string } }> }, derivedFrom: { nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> } };

export type MemoryQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type MemoryQuery = { memory: { space: string | null, kind: MemoryKind, version: number, confidence: number, importance: number, impact: number, sensitivity: Sensitivity, categories: Array<string>, rule: string, pinned: boolean, core: boolean, decayed: boolean, validFrom: string | null, validTo: string | null, createdAt: string, retainUntil: string | null, why: string, id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, extractor: { name: string, version: string } | null, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }>, supersededBy: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } | null, evidence: { totalCount: number, nodes: Array<{ quote: string | null, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string } }> }, derivedFrom: { nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> } } | null };

export type MemoryHistoryQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type MemoryHistoryQuery = { page: { nodes: Array<{ position: number, type: string, at: string, actor: string, actorName: string | null, space: string | null, data: unknown }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type MemoryReadersQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type MemoryReadersQuery = { memory: { seenBy: { totalCount: number, nodes: Array<{ actor: string, actorName: string | null, lastAt: string, recalls: number, reads: number }> } | null } | null };

export type RememberMutationVariables = Exact<{
  input: RememberInput;
}>;


export type RememberMutation = { remember: { decisions: Array<{ index: number, action: Action, rule: string, reason: string, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } | null }> } };

export type EditMemoryMutationVariables = Exact<{
  input: EditMemoryInput;
}>;


export type EditMemoryMutation = { editMemory: { id: string } };

export type RetainMemoryMutationVariables = Exact<{
  input: RetainMemoryInput;
}>;


export type RetainMemoryMutation = { retainMemory: { id: string } };

export type PinMemoryMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  version?: InputMaybe<Scalars['Int']['input']>;
}>;


export type PinMemoryMutation = { pinMemory: { id: string } };

export type UnpinMemoryMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  version?: InputMaybe<Scalars['Int']['input']>;
}>;


export type UnpinMemoryMutation = { unpinMemory: { id: string } };

export type ArchiveMemoryMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  version?: InputMaybe<Scalars['Int']['input']>;
}>;


export type ArchiveMemoryMutation = { archiveMemory: { id: string } };

export type RestoreMemoryMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  version?: InputMaybe<Scalars['Int']['input']>;
}>;


export type RestoreMemoryMutation = { restoreMemory: { id: string } };

export type PromoteMemoryMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  version?: InputMaybe<Scalars['Int']['input']>;
}>;


export type PromoteMemoryMutation = { promoteMemory: { id: string } };

export type DemoteMemoryMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  version?: InputMaybe<Scalars['Int']['input']>;
}>;


export type DemoteMemoryMutation = { demoteMemory: { id: string } };

export type DecisionRowFragment = { index: number, action: Action, rule: string, reason: string, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } | null };

export type EventRowFragment = { position: number, type: string, at: string, actor: string, actorName: string | null, space: string | null, data: unknown };

export type ReviewedFragment = { space: string | null, version: number, rule: string, confidence: number, categories: Array<string>, id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, evidence: { totalCount: number, nodes: Array<{ quote: string | null, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string } }> }, derivedFrom: { nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> } };

export type ReviewRowFragment = { id: string, kind: ReviewKind, state: ReviewState, reason: string, openedAt: string, memory: { space: string | null, version: number, rule: string, confidence: number, categories: Array<string>, id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, evidence: { totalCount: number, nodes: Array<{ quote: string | null, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string } }> }, derivedFrom: { nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> } }, against: { space: string | null, version: number, rule: string, confidence: number, categories: Array<string>, id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, evidence: { totalCount: number, nodes: Array<{ quote: string | null, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string } }> }, derivedFrom: { nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> } } | null };

export type OpenReviewsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  kind?: InputMaybe<ReviewKind>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type OpenReviewsQuery = { page: { totalCount: number, nodes: Array<{ id: string, kind: ReviewKind, state: ReviewState, reason: string, openedAt: string, memory: { space: string | null, version: number, rule: string, confidence: number, categories: Array<string>, id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, evidence: { totalCount: number, nodes: Array<{ quote: string | null, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string } }> }, derivedFrom: { nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> } }, against: { space: string | null, version: number, rule: string, confidence: number, categories: Array<string>, id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, evidence: { totalCount: number, nodes: Array<{ quote: string | null, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string } }> }, derivedFrom: { nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> } } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ClosedReviewsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  state?: InputMaybe<ReviewState>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ClosedReviewsQuery = { page: { totalCount: number, nodes: Array<{ id: string, kind: ReviewKind, state: ReviewState, note: string | null, decidedAt: string | null, decidedBy: string | null, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type DecideReviewMutationVariables = Exact<{
  input: DecideReviewInput;
}>;


export type DecideReviewMutation = { decideReview: { id: string, state: ReviewState } };

export type DecideReviewsMutationVariables = Exact<{
  input: DecideReviewsInput;
}>;


export type DecideReviewsMutation = { decideReviews: Array<{ id: string, refusal: { message: string } | null }> };

export type ViewerQueryVariables = Exact<{ [key: string]: never; }>;


export type ViewerQuery = { viewer: { actor: string, tenant: string, permissions: Array<Permission>, spaces: Array<string> | null, expiresAt: string | null } };

export type SpaceNamesQueryVariables = Exact<{ [key: string]: never; }>;


export type SpaceNamesQuery = { spaces: { totalCount: number, nodes: Array<{ name: string }> } };

export type OpenReviewCountQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
}>;


export type OpenReviewCountQuery = { reviews: { totalCount: number } };

export type ReviewChangesSubscriptionVariables = Exact<{
  after?: InputMaybe<Scalars['Position']['input']>;
}>;


export type ReviewChangesSubscription = { entry: { position: number } };

export type GovernanceChangesSubscriptionVariables = Exact<{
  after?: InputMaybe<Scalars['Position']['input']>;
}>;


export type GovernanceChangesSubscription = { entry:
    | { position: number, type: string }
    | { position: number, type: string }
    | { position: number, type: string }
    | { position: number, type: string }
    | { position: number, type: string }
   };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const MoreFragmentDoc = new TypedDocumentString(`
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
    `, {"fragmentName":"More"}) as unknown as TypedDocumentString<MoreFragment, unknown>;
export const ErasureRowFragmentDoc = new TypedDocumentString(`
    fragment ErasureRow on Erasure {
  id
  count
  state
  reason
  requestedBy
  requestedAt
  completedAt
  receipt
}
    `, {"fragmentName":"ErasureRow"}) as unknown as TypedDocumentString<ErasureRowFragment, unknown>;
export const MemoryLineFragmentDoc = new TypedDocumentString(`
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}
    `, {"fragmentName":"MemoryLine"}) as unknown as TypedDocumentString<MemoryLineFragment, unknown>;
export const CitedFragmentDoc = new TypedDocumentString(`
    fragment Cited on Memory {
  id
  status
  verbatim
  evidence(first: 5) {
    totalCount
    nodes {
      quote
      source {
        id
        role
        speaker
        title
        conversation
        at
      }
    }
  }
  derivedFrom(first: 5) {
    nodes {
      ...MemoryLine
    }
  }
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}`, {"fragmentName":"Cited"}) as unknown as TypedDocumentString<CitedFragment, unknown>;
export const MemoryDetailFragmentDoc = new TypedDocumentString(`
    fragment MemoryDetail on Memory {
  ...MemoryLine
  ...Cited
  space
  kind
  version
  confidence
  importance
  impact
  sensitivity
  categories
  rule
  pinned
  core
  decayed
  validFrom
  validTo
  createdAt
  retainUntil
  why
  extractor {
    name
    version
  }
  triples {
    subject
    relation
    object
    negated
  }
  supersededBy {
    ...MemoryLine
  }
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}
fragment Cited on Memory {
  id
  status
  verbatim
  evidence(first: 5) {
    totalCount
    nodes {
      quote
      source {
        id
        role
        speaker
        title
        conversation
        at
      }
    }
  }
  derivedFrom(first: 5) {
    nodes {
      ...MemoryLine
    }
  }
}`, {"fragmentName":"MemoryDetail"}) as unknown as TypedDocumentString<MemoryDetailFragment, unknown>;
export const DecisionRowFragmentDoc = new TypedDocumentString(`
    fragment DecisionRow on Decision {
  index
  action
  rule
  reason
  memory {
    ...MemoryLine
  }
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}`, {"fragmentName":"DecisionRow"}) as unknown as TypedDocumentString<DecisionRowFragment, unknown>;
export const EventRowFragmentDoc = new TypedDocumentString(`
    fragment EventRow on Event {
  position
  type
  at
  actor
  actorName
  space
  data
}
    `, {"fragmentName":"EventRow"}) as unknown as TypedDocumentString<EventRowFragment, unknown>;
export const ReviewedFragmentDoc = new TypedDocumentString(`
    fragment Reviewed on Memory {
  ...MemoryLine
  ...Cited
  space
  version
  rule
  confidence
  categories
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}
fragment Cited on Memory {
  id
  status
  verbatim
  evidence(first: 5) {
    totalCount
    nodes {
      quote
      source {
        id
        role
        speaker
        title
        conversation
        at
      }
    }
  }
  derivedFrom(first: 5) {
    nodes {
      ...MemoryLine
    }
  }
}`, {"fragmentName":"Reviewed"}) as unknown as TypedDocumentString<ReviewedFragment, unknown>;
export const ReviewRowFragmentDoc = new TypedDocumentString(`
    fragment ReviewRow on Review {
  id
  kind
  state
  reason
  openedAt
  memory {
    ...Reviewed
  }
  against {
    ...Reviewed
  }
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}
fragment Cited on Memory {
  id
  status
  verbatim
  evidence(first: 5) {
    totalCount
    nodes {
      quote
      source {
        id
        role
        speaker
        title
        conversation
        at
      }
    }
  }
  derivedFrom(first: 5) {
    nodes {
      ...MemoryLine
    }
  }
}
fragment Reviewed on Memory {
  ...MemoryLine
  ...Cited
  space
  version
  rule
  confidence
  categories
}`, {"fragmentName":"ReviewRow"}) as unknown as TypedDocumentString<ReviewRowFragment, unknown>;
export const PositionDocument = new TypedDocumentString(`
    query Position {
  position
}
    `) as unknown as TypedDocumentString<PositionQuery, PositionQueryVariables>;
export const PreviewForgetDocument = new TypedDocumentString(`
    query PreviewForget($target: ForgetTarget!) {
  previewForget(target: $target, first: 20) {
    totalCount
    nodes {
      ...MemoryLine
    }
  }
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}`) as unknown as TypedDocumentString<PreviewForgetQuery, PreviewForgetQueryVariables>;
export const ForgetDocument = new TypedDocumentString(`
    mutation Forget($input: ForgetInput!) {
  forget(input: $input) {
    ...ErasureRow
  }
}
    fragment ErasureRow on Erasure {
  id
  count
  state
  reason
  requestedBy
  requestedAt
  completedAt
  receipt
}`) as unknown as TypedDocumentString<ForgetMutation, ForgetMutationVariables>;
export const ErasureProgressDocument = new TypedDocumentString(`
    query ErasureProgress($id: ID!) {
  erasure(id: $id) {
    ...ErasureRow
  }
}
    fragment ErasureRow on Erasure {
  id
  count
  state
  reason
  requestedBy
  requestedAt
  completedAt
  receipt
}`) as unknown as TypedDocumentString<ErasureProgressQuery, ErasureProgressQueryVariables>;
export const PlaceHoldDocument = new TypedDocumentString(`
    mutation PlaceHold($input: PlaceHoldInput!) {
  placeHold(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<PlaceHoldMutation, PlaceHoldMutationVariables>;
export const MemoriesDocument = new TypedDocumentString(`
    query Memories($space: String, $filter: MemoryFilter, $after: String) {
  page: memories(space: $space, filter: $filter, after: $after) {
    nodes {
      ...MemoryLine
      space
      kind
      sensitivity
      pinned
      core
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}`) as unknown as TypedDocumentString<MemoriesQuery, MemoriesQueryVariables>;
export const MemoryCountDocument = new TypedDocumentString(`
    query MemoryCount($space: String, $filter: MemoryFilter) {
  memories(space: $space, filter: $filter, first: 0) {
    totalCount
  }
}
    `) as unknown as TypedDocumentString<MemoryCountQuery, MemoryCountQueryVariables>;
export const MemoryDocument = new TypedDocumentString(`
    query Memory($id: ID!) {
  memory(id: $id) {
    ...MemoryDetail
  }
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}
fragment Cited on Memory {
  id
  status
  verbatim
  evidence(first: 5) {
    totalCount
    nodes {
      quote
      source {
        id
        role
        speaker
        title
        conversation
        at
      }
    }
  }
  derivedFrom(first: 5) {
    nodes {
      ...MemoryLine
    }
  }
}
fragment MemoryDetail on Memory {
  ...MemoryLine
  ...Cited
  space
  kind
  version
  confidence
  importance
  impact
  sensitivity
  categories
  rule
  pinned
  core
  decayed
  validFrom
  validTo
  createdAt
  retainUntil
  why
  extractor {
    name
    version
  }
  triples {
    subject
    relation
    object
    negated
  }
  supersededBy {
    ...MemoryLine
  }
}`) as unknown as TypedDocumentString<MemoryQuery, MemoryQueryVariables>;
export const MemoryHistoryDocument = new TypedDocumentString(`
    query MemoryHistory($id: ID!, $after: String) {
  page: events(filter: {memory: $id}, after: $after) {
    nodes {
      ...EventRow
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
fragment EventRow on Event {
  position
  type
  at
  actor
  actorName
  space
  data
}`) as unknown as TypedDocumentString<MemoryHistoryQuery, MemoryHistoryQueryVariables>;
export const MemoryReadersDocument = new TypedDocumentString(`
    query MemoryReaders($id: ID!) {
  memory(id: $id) {
    seenBy(first: 100) {
      totalCount
      nodes {
        actor
        actorName
        lastAt
        recalls
        reads
      }
    }
  }
}
    `) as unknown as TypedDocumentString<MemoryReadersQuery, MemoryReadersQueryVariables>;
export const RememberDocument = new TypedDocumentString(`
    mutation Remember($input: RememberInput!) {
  remember(input: $input) {
    decisions {
      ...DecisionRow
    }
  }
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}
fragment DecisionRow on Decision {
  index
  action
  rule
  reason
  memory {
    ...MemoryLine
  }
}`) as unknown as TypedDocumentString<RememberMutation, RememberMutationVariables>;
export const EditMemoryDocument = new TypedDocumentString(`
    mutation EditMemory($input: EditMemoryInput!) {
  editMemory(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<EditMemoryMutation, EditMemoryMutationVariables>;
export const RetainMemoryDocument = new TypedDocumentString(`
    mutation RetainMemory($input: RetainMemoryInput!) {
  retainMemory(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<RetainMemoryMutation, RetainMemoryMutationVariables>;
export const PinMemoryDocument = new TypedDocumentString(`
    mutation PinMemory($id: ID!, $version: Int) {
  pinMemory(input: {id: $id, expectedVersion: $version}) {
    id
  }
}
    `) as unknown as TypedDocumentString<PinMemoryMutation, PinMemoryMutationVariables>;
export const UnpinMemoryDocument = new TypedDocumentString(`
    mutation UnpinMemory($id: ID!, $version: Int) {
  unpinMemory(input: {id: $id, expectedVersion: $version}) {
    id
  }
}
    `) as unknown as TypedDocumentString<UnpinMemoryMutation, UnpinMemoryMutationVariables>;
export const ArchiveMemoryDocument = new TypedDocumentString(`
    mutation ArchiveMemory($id: ID!, $version: Int) {
  archiveMemory(input: {id: $id, expectedVersion: $version}) {
    id
  }
}
    `) as unknown as TypedDocumentString<ArchiveMemoryMutation, ArchiveMemoryMutationVariables>;
export const RestoreMemoryDocument = new TypedDocumentString(`
    mutation RestoreMemory($id: ID!, $version: Int) {
  restoreMemory(input: {id: $id, expectedVersion: $version}) {
    id
  }
}
    `) as unknown as TypedDocumentString<RestoreMemoryMutation, RestoreMemoryMutationVariables>;
export const PromoteMemoryDocument = new TypedDocumentString(`
    mutation PromoteMemory($id: ID!, $version: Int) {
  promoteMemory(input: {id: $id, expectedVersion: $version}) {
    id
  }
}
    `) as unknown as TypedDocumentString<PromoteMemoryMutation, PromoteMemoryMutationVariables>;
export const DemoteMemoryDocument = new TypedDocumentString(`
    mutation DemoteMemory($id: ID!, $version: Int) {
  demoteMemory(input: {id: $id, expectedVersion: $version}) {
    id
  }
}
    `) as unknown as TypedDocumentString<DemoteMemoryMutation, DemoteMemoryMutationVariables>;
export const OpenReviewsDocument = new TypedDocumentString(`
    query OpenReviews($space: String, $kind: ReviewKind, $after: String) {
  page: reviews(space: $space, kind: $kind, after: $after) {
    totalCount
    nodes {
      ...ReviewRow
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}
fragment Cited on Memory {
  id
  status
  verbatim
  evidence(first: 5) {
    totalCount
    nodes {
      quote
      source {
        id
        role
        speaker
        title
        conversation
        at
      }
    }
  }
  derivedFrom(first: 5) {
    nodes {
      ...MemoryLine
    }
  }
}
fragment Reviewed on Memory {
  ...MemoryLine
  ...Cited
  space
  version
  rule
  confidence
  categories
}
fragment ReviewRow on Review {
  id
  kind
  state
  reason
  openedAt
  memory {
    ...Reviewed
  }
  against {
    ...Reviewed
  }
}`) as unknown as TypedDocumentString<OpenReviewsQuery, OpenReviewsQueryVariables>;
export const ClosedReviewsDocument = new TypedDocumentString(`
    query ClosedReviews($space: String, $state: ReviewState, $after: String) {
  page: reviews(space: $space, state: $state, after: $after) {
    totalCount
    nodes {
      id
      kind
      state
      note
      decidedAt
      decidedBy
      memory {
        ...MemoryLine
      }
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}`) as unknown as TypedDocumentString<ClosedReviewsQuery, ClosedReviewsQueryVariables>;
export const DecideReviewDocument = new TypedDocumentString(`
    mutation DecideReview($input: DecideReviewInput!) {
  decideReview(input: $input) {
    id
    state
  }
}
    `) as unknown as TypedDocumentString<DecideReviewMutation, DecideReviewMutationVariables>;
export const DecideReviewsDocument = new TypedDocumentString(`
    mutation DecideReviews($input: DecideReviewsInput!) {
  decideReviews(input: $input) {
    id
    refusal {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<DecideReviewsMutation, DecideReviewsMutationVariables>;
export const ViewerDocument = new TypedDocumentString(`
    query Viewer {
  viewer {
    actor
    tenant
    permissions
    spaces
    expiresAt
  }
}
    `) as unknown as TypedDocumentString<ViewerQuery, ViewerQueryVariables>;
export const SpaceNamesDocument = new TypedDocumentString(`
    query SpaceNames {
  spaces(first: 200) {
    nodes {
      name
    }
    totalCount
  }
}
    `) as unknown as TypedDocumentString<SpaceNamesQuery, SpaceNamesQueryVariables>;
export const OpenReviewCountDocument = new TypedDocumentString(`
    query OpenReviewCount($space: String) {
  reviews(space: $space, first: 0) {
    totalCount
  }
}
    `) as unknown as TypedDocumentString<OpenReviewCountQuery, OpenReviewCountQueryVariables>;
export const ReviewChangesDocument = new TypedDocumentString(`
    subscription ReviewChanges($after: Position) {
  entry: reviewEvents(after: $after) {
    position
  }
}
    `) as unknown as TypedDocumentString<ReviewChangesSubscription, ReviewChangesSubscriptionVariables>;
export const GovernanceChangesDocument = new TypedDocumentString(`
    subscription GovernanceChanges($after: Position) {
  entry: governanceEvents(after: $after) {
    position
    type
  }
}
    `) as unknown as TypedDocumentString<GovernanceChangesSubscription, GovernanceChangesSubscriptionVariables>;