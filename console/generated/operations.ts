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
  | 'CONFIRM_FORGET'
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

export type BooleanScalarFilters = {
  eq?: InputMaybe<Scalars['Boolean']['input']>;
};

export type CaseInsensitiveStringScalarFilters = {
  contains?: InputMaybe<Scalars['String']['input']>;
  endsWith?: InputMaybe<Scalars['String']['input']>;
  eq?: InputMaybe<Scalars['String']['input']>;
  in?: InputMaybe<Array<Scalars['String']['input']>>;
  startsWith?: InputMaybe<Scalars['String']['input']>;
};

export type Certainty =
  | 'CERTAIN'
  | 'POSSIBLE';

export type ChangeKind =
  | 'CHANGED'
  | 'DROPPED'
  | 'LEARNED'
  | 'RESTORED';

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
  server?: InputMaybe<Scalars['String']['input']>;
};

export type CreateTokenInput = {
  lifetimeSeconds?: Scalars['Int']['input'];
  permissions?: Array<Permission>;
  space?: InputMaybe<Scalars['String']['input']>;
  spaces?: InputMaybe<Array<SpaceRightsInput>>;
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

export type DependentAct =
  | 'APPROVAL'
  | 'EDIT'
  | 'PROMOTION';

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

export type ErasureKind =
  | 'CONVERSATION'
  | 'ENTITY'
  | 'FINDINGS'
  | 'LABELLED'
  | 'MATCHING'
  | 'MEMORIES'
  | 'REJECTION'
  | 'RETENTION'
  | 'SOURCES'
  | 'SPACE'
  | 'SPEAKER'
  | 'UNDO';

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

export type ExcerptPart =
  | 'CONVERSATION'
  | 'EXTERNAL_ID'
  | 'METADATA'
  | 'NOTE'
  | 'SPEAKER'
  | 'TEXT'
  | 'TITLE';

export type ExtractorInput = {
  name: Scalars['String']['input'];
  version: Scalars['String']['input'];
};

export type ForgetInput = {
  expectedCount?: InputMaybe<Scalars['Int']['input']>;
  expectedDigest?: InputMaybe<Scalars['String']['input']>;
  reason: Scalars['String']['input'];
  requestedBy?: InputMaybe<Scalars['String']['input']>;
  target: ForgetTarget;
};

export type ForgetTarget =
  { conversation: NameInSpace; entity?: never; findings?: never; labelled?: never; matching?: never; memories?: never; sources?: never; space?: never; speaker?: never; undo?: never; }
  |  { conversation?: never; entity: Scalars['ID']['input']; findings?: never; labelled?: never; matching?: never; memories?: never; sources?: never; space?: never; speaker?: never; undo?: never; }
  |  { conversation?: never; entity?: never; findings: Array<Scalars['ID']['input']>; labelled?: never; matching?: never; memories?: never; sources?: never; space?: never; speaker?: never; undo?: never; }
  |  { conversation?: never; entity?: never; findings?: never; labelled: SourceSelection; matching?: never; memories?: never; sources?: never; space?: never; speaker?: never; undo?: never; }
  |  { conversation?: never; entity?: never; findings?: never; labelled?: never; matching: MemorySelection; memories?: never; sources?: never; space?: never; speaker?: never; undo?: never; }
  |  { conversation?: never; entity?: never; findings?: never; labelled?: never; matching?: never; memories: Array<Scalars['ID']['input']>; sources?: never; space?: never; speaker?: never; undo?: never; }
  |  { conversation?: never; entity?: never; findings?: never; labelled?: never; matching?: never; memories?: never; sources: Array<Scalars['ID']['input']>; space?: never; speaker?: never; undo?: never; }
  |  { conversation?: never; entity?: never; findings?: never; labelled?: never; matching?: never; memories?: never; sources?: never; space: Scalars['String']['input']; speaker?: never; undo?: never; }
  |  { conversation?: never; entity?: never; findings?: never; labelled?: never; matching?: never; memories?: never; sources?: never; space?: never; speaker: NameInSpace; undo?: never; }
  |  { conversation?: never; entity?: never; findings?: never; labelled?: never; matching?: never; memories?: never; sources?: never; space?: never; speaker?: never; undo: Scalars['ID']['input']; };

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

export type GraphEntityRelationshipFilters = {
  none?: InputMaybe<GraphEntityWhere>;
  some?: InputMaybe<GraphEntityWhere>;
};

export type GraphEntitySort = {
  name?: InputMaybe<SortDirection>;
  serial?: InputMaybe<SortDirection>;
};

export type GraphEntityWhere = {
  AND?: InputMaybe<Array<GraphEntityWhere>>;
  NOT?: InputMaybe<GraphEntityWhere>;
  OR?: InputMaybe<Array<GraphEntityWhere>>;
  id?: InputMaybe<IdScalarFilters>;
  name?: InputMaybe<StringScalarFilters>;
  objectOf?: InputMaybe<GraphRelationRelationshipFilters>;
  sameAs?: InputMaybe<GraphEntityRelationshipFilters>;
  subjectOf?: InputMaybe<GraphRelationRelationshipFilters>;
};

export type GraphRelationRelationshipFilters = {
  none?: InputMaybe<GraphRelationWhere>;
  some?: InputMaybe<GraphRelationWhere>;
};

export type GraphRelationSort = {
  relation?: InputMaybe<SortDirection>;
  serial?: InputMaybe<SortDirection>;
};

export type GraphRelationWhere = {
  AND?: InputMaybe<Array<GraphRelationWhere>>;
  NOT?: InputMaybe<GraphRelationWhere>;
  OR?: InputMaybe<Array<GraphRelationWhere>>;
  negated?: InputMaybe<BooleanScalarFilters>;
  object?: InputMaybe<GraphEntityWhere>;
  relation?: InputMaybe<StringScalarFilters>;
  subject?: InputMaybe<GraphEntityWhere>;
};

export type HeldOutSet =
  | 'GENERATED'
  | 'REVIEWS'
  | 'WORDED';

export type HoldTarget =
  { memory: Scalars['ID']['input']; space?: never; }
  |  { memory?: never; space: Scalars['String']['input']; };

export type IdScalarFilters = {
  eq?: InputMaybe<Scalars['ID']['input']>;
  in?: InputMaybe<Array<Scalars['ID']['input']>>;
};

export type ImageInput = {
  caption?: InputMaybe<Scalars['String']['input']>;
  data: Scalars['String']['input'];
};

export type ImportPassportInput = {
  header: Scalars['JSON']['input'];
  importId?: InputMaybe<Scalars['ID']['input']>;
  records: Array<Scalars['JSON']['input']>;
  space?: InputMaybe<Scalars['String']['input']>;
};

export type IngestInput = {
  documents: Array<DocumentInput>;
  importId?: InputMaybe<Scalars['ID']['input']>;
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

export type ListOrder =
  | 'NEWEST_FIRST'
  | 'OLDEST_FIRST';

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
  | 'UNDONE'
  | 'WITHHELD';

export type MergeEntitiesInput = {
  id: Scalars['ID']['input'];
  into: Scalars['ID']['input'];
};

export type MessageInput = {
  at?: InputMaybe<Scalars['DateTime']['input']>;
  byOwner?: InputMaybe<Scalars['Boolean']['input']>;
  externalId?: InputMaybe<Scalars['String']['input']>;
  image?: InputMaybe<ImageInput>;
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

export type Moment =
  { at: Scalars['DateTime']['input']; position?: never; }
  |  { at?: never; position: Scalars['Position']['input']; };

export type NameInSpace = {
  name: Scalars['String']['input'];
  space?: InputMaybe<Scalars['String']['input']>;
};

export type ObserveInput = {
  conversation?: InputMaybe<Scalars['String']['input']>;
  defer?: Scalars['Boolean']['input'];
  importId?: InputMaybe<Scalars['ID']['input']>;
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

export type PersonClue =
  | 'ALIAS'
  | 'EMAIL'
  | 'FIRST_NAME'
  | 'FULL_NAME'
  | 'LAST_NAME'
  | 'PHONE'
  | 'PRONOUN'
  | 'SPACE';

export type PersonFindingKind =
  | 'CONVERSATION'
  | 'EXTERNAL_ID'
  | 'FACT'
  | 'METADATA'
  | 'NOTE'
  | 'SENTENCE'
  | 'SPACE'
  | 'SPEAKER'
  | 'TITLE';

export type PersonInput = {
  aliases?: InputMaybe<Array<Scalars['String']['input']>>;
  emails?: InputMaybe<Array<Scalars['String']['input']>>;
  name: Scalars['String']['input'];
  phones?: InputMaybe<Array<Scalars['String']['input']>>;
  spaces?: InputMaybe<Array<Scalars['String']['input']>>;
};

export type PinMemoryInput = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
};

export type PlaceHoldInput = {
  reason: Scalars['String']['input'];
  target: HoldTarget;
};

export type PlanSetter =
  | 'DEFAULT'
  | 'OPERATOR'
  | 'STRIPE';

export type PolicyPreset =
  | 'DEFAULT'
  | 'PERSONAL'
  | 'STRICT';

export type ProfileInput = {
  audience?: InputMaybe<Scalars['String']['input']>;
  entity?: InputMaybe<Scalars['String']['input']>;
  maxTokens?: Scalars['Int']['input'];
  purpose?: InputMaybe<Scalars['String']['input']>;
  space?: InputMaybe<Scalars['String']['input']>;
};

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
  conversation?: InputMaybe<Scalars['String']['input']>;
  effort?: Effort;
  filter?: InputMaybe<MemoryFilter>;
  history?: InputMaybe<Array<ChatTurnInput>>;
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

export type ReconcilerChoice =
  | 'ADD'
  | 'CONFLICT'
  | 'DELETE'
  | 'NOOP'
  | 'UPDATE';

export type ReconcilerOverruling =
  | 'CONFLICT'
  | 'PROTECTED';

export type ReconcilerUse =
  | 'LEARNED'
  | 'RULES'
  | 'SHADOW';

export type RememberInput = {
  at?: InputMaybe<Scalars['DateTime']['input']>;
  externalId?: InputMaybe<Scalars['String']['input']>;
  importId?: InputMaybe<Scalars['ID']['input']>;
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
  | 'PROMOTION'
  | 'UNDO';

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

export type SetPlanInput = {
  plan?: InputMaybe<Scalars['String']['input']>;
  tenant: Scalars['ID']['input'];
};

export type SetPolicyInput = {
  expectedHash?: InputMaybe<Scalars['String']['input']>;
  yaml: Scalars['String']['input'];
};

export type SetTimeZoneInput = {
  space?: InputMaybe<Scalars['String']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

export type SortDirection =
  | 'ASC'
  | 'DESC';

export type SourceSelection = {
  metadata: Scalars['JSON']['input'];
  spaces?: InputMaybe<Array<Scalars['String']['input']>>;
};

export type SpaceRightsInput = {
  permissions?: InputMaybe<Array<Permission>>;
  space: Scalars['String']['input'];
};

export type SplitEntityInput = {
  alias: Scalars['String']['input'];
  id: Scalars['ID']['input'];
};

export type StoreFilesState =
  | 'BLOCKED'
  | 'CLEARED'
  | 'LEFT_TO_OPERATOR'
  | 'WAITING';

export type StringScalarFilters = {
  caseInsensitive?: InputMaybe<CaseInsensitiveStringScalarFilters>;
  contains?: InputMaybe<Scalars['String']['input']>;
  endsWith?: InputMaybe<Scalars['String']['input']>;
  eq?: InputMaybe<Scalars['String']['input']>;
  in?: InputMaybe<Array<Scalars['String']['input']>>;
  startsWith?: InputMaybe<Scalars['String']['input']>;
};

export type TrainReconcilerInput = {
  dryRun?: Scalars['Boolean']['input'];
  seed?: Scalars['Int']['input'];
  steps?: Scalars['Int']['input'];
};

export type TripleInput = {
  object: Scalars['String']['input'];
  relation: Scalars['String']['input'];
  subject: Scalars['String']['input'];
};

export type UndoInput = {
  expectedCount?: InputMaybe<Scalars['Int']['input']>;
  from?: InputMaybe<Moment>;
  reason: Scalars['String']['input'];
  space?: InputMaybe<Scalars['String']['input']>;
  target: UndoTarget;
  to?: InputMaybe<Moment>;
};

export type UndoState =
  | 'COMPLETED'
  | 'RUNNING';

export type UndoTarget =
  { conversation: NameInSpace; extractor?: never; import?: never; key?: never; sources?: never; undo?: never; }
  |  { conversation?: never; extractor: ExtractorInput; import?: never; key?: never; sources?: never; undo?: never; }
  |  { conversation?: never; extractor?: never; import: Scalars['ID']['input']; key?: never; sources?: never; undo?: never; }
  |  { conversation?: never; extractor?: never; import?: never; key: Scalars['ID']['input']; sources?: never; undo?: never; }
  |  { conversation?: never; extractor?: never; import?: never; key?: never; sources: Array<Scalars['ID']['input']>; undo?: never; }
  |  { conversation?: never; extractor?: never; import?: never; key?: never; sources?: never; undo: Scalars['ID']['input']; };

export type UnpinMemoryInput = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
};

export type WithdrawConsentInput = {
  category?: InputMaybe<Scalars['String']['input']>;
  purpose: Scalars['String']['input'];
  space?: InputMaybe<Scalars['String']['input']>;
};

export type SpacesQueryVariables = Exact<{
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type SpacesQuery = { page: { totalCount: number, nodes: Array<{ name: string, createdAt: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type KeysQueryVariables = Exact<{
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type KeysQuery = { page: { totalCount: number, nodes: Array<{ id: string, name: string, permissions: Array<Permission>, spaces: Array<string> | null, createdAt: string, expiresAt: string | null, revokedAt: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type CreateKeyMutationVariables = Exact<{
  input: CreateKeyInput;
}>;


export type CreateKeyMutation = { issued: { secret: string } };

export type RotateKeyMutationVariables = Exact<{
  input: RotateKeyInput;
}>;


export type RotateKeyMutation = { issued: { secret: string } };

export type RevokeKeyMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type RevokeKeyMutation = { revokeKey: { id: string } };

export type CountsFragment = { sources: number, recalls: number, calls: number, failures: number, inputTokens: number, outputTokens: number, tokensSaved: number };

export type UsageQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  since?: InputMaybe<Scalars['DateTime']['input']>;
}>;


export type UsageQuery = { usage: { total: { sources: number, recalls: number, calls: number, failures: number, inputTokens: number, outputTokens: number, tokensSaved: number }, days: Array<{ day: string, counts: { sources: number, recalls: number, calls: number, failures: number, inputTokens: number, outputTokens: number, tokensSaved: number } }> } };

export type HoldsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  includeLifted: Scalars['Boolean']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type HoldsQuery = { page: { totalCount: number, nodes: Array<{ id: string, space: string | null, reason: string, placedAt: string, liftedAt: string | null, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type LiftHoldMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type LiftHoldMutation = { liftHold: { id: string } };

export type ErasuresQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  unfinished: Scalars['Boolean']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ErasuresQuery = { page: { totalCount: number, nodes: Array<{ id: string, count: number, state: ErasureState, reason: string, requestedBy: string | null, requestedAt: string, completedAt: string | null, receipt: string | null, kind: ErasureKind | null, space: string | null, storeFiles: { state: StoreFilesState, detail: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ConsentsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ConsentsQuery = { page: { totalCount: number, nodes: Array<{ id: string, purpose: string, category: string | null, state: ConsentState, changedAt: string, expiresAt: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type GrantConsentMutationVariables = Exact<{
  input: GrantConsentInput;
}>;


export type GrantConsentMutation = { grantConsent: { id: string } };

export type WithdrawConsentMutationVariables = Exact<{
  input: WithdrawConsentInput;
}>;


export type WithdrawConsentMutation = { withdrawConsent: { id: string } };

export type PolicyQueryVariables = Exact<{ [key: string]: never; }>;


export type PolicyQuery = { policy: { hash: string, yaml: string, setAt: string } };

export type PoliciesQueryVariables = Exact<{
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type PoliciesQuery = { page: { totalCount: number, nodes: Array<{ hash: string, yaml: string, setAt: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type PolicyPresetQueryVariables = Exact<{
  name: PolicyPreset;
}>;


export type PolicyPresetQuery = { policyPreset: string };

export type TreatedFragment = { action: Action, rule: string, expiresAt: string | null };

export type SimulatePolicyQueryVariables = Exact<{
  yaml: Scalars['String']['input'];
}>;


export type SimulatePolicyQuery = { simulatePolicy: { examined: number, unblocked: Array<{ rule: string, count: number }>, differences: { totalCount: number, nodes: Array<{ memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }, current: { action: Action, rule: string, expiresAt: string | null }, proposed: { action: Action, rule: string, expiresAt: string | null } }> } } };

export type SetPolicyMutationVariables = Exact<{
  input: SetPolicyInput;
}>;


export type SetPolicyMutation = { setPolicy: { hash: string } };

export type PassportQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  format: PassportFormat;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type PassportQuery = { passport: { text: string, next: string | null } };

export type PlanQueryVariables = Exact<{ [key: string]: never; }>;


export type PlanQuery = { plan: { name: string, until: string, sources: { used: number, limit: number | null }, recalls: { used: number, limit: number | null }, modelTokens: { used: number, limit: number | null } } | null };

export type LedgerRowFragment = { hash: string, policyHash: string, position: number, type: string, at: string, actor: string, actorName: string | null, space: string | null, data: unknown, memories: { totalCount: number, nodes: Array<{ id: string }> } };

export type EventsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<EventFilter>;
  order: ListOrder;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type EventsQuery = { page: { nodes: Array<{ hash: string, policyHash: string, position: number, type: string, at: string, actor: string, actorName: string | null, space: string | null, data: unknown, memories: { totalCount: number, nodes: Array<{ id: string }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type EventChangesSubscriptionVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<EventFilter>;
  after?: InputMaybe<Scalars['Position']['input']>;
}>;


export type EventChangesSubscription = { entry: { position: number } };

export type PastRecallQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type PastRecallQuery = { pastRecall: { id: string, at: string, actor: string, actorName: string | null, mode: RecallMode, queryHash: string, events: Array<{ position: number, space: string | null }>, shown: Array<{ version: number, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }, current: { status: MemoryStatus, version: number } }> } | null };

export type VerifyLedgerQueryVariables = Exact<{
  checkpoint?: InputMaybe<Scalars['String']['input']>;
}>;


export type VerifyLedgerQuery = { verifyLedger: { ok: boolean, size: number, checkpoint: string | null, problems: Array<string> } };

export type PublicKeyQueryVariables = Exact<{ [key: string]: never; }>;


export type PublicKeyQuery = { publicKey: { id: string, pem: string } };

export type ChangeRowFragment = { kind: ChangeKind, why: string, before: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } | null, after: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } };

export type ExposureRowFragment = { recall: string, at: string, actor: string, actorName: string | null, showed: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }>, replies: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> };

export type ChangesQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  from?: InputMaybe<Moment>;
  to?: InputMaybe<Moment>;
  verbatim?: InputMaybe<Scalars['Boolean']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ChangesQuery = { page: { totalCount: number, nodes: Array<{ kind: ChangeKind, why: string, before: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } | null, after: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type PreviewUndoQueryVariables = Exact<{
  target: UndoTarget;
  space?: InputMaybe<Scalars['String']['input']>;
  from?: InputMaybe<Moment>;
  to?: InputMaybe<Moment>;
}>;


export type PreviewUndoQuery = { previewUndo: { count: number, changes: { totalCount: number, nodes: Array<{ kind: ChangeKind, why: string, before: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } | null, after: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } }> }, dependents: { totalCount: number, nodes: Array<{ act: DependentAct, actor: string, actorName: string | null, at: string, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } }> }, exposure: { totalCount: number, nodes: Array<{ recall: string, at: string, actor: string, actorName: string | null, showed: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }>, replies: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> }> } } };

export type PreviewReportQueryVariables = Exact<{
  target: UndoTarget;
  space?: InputMaybe<Scalars['String']['input']>;
  from?: InputMaybe<Moment>;
  to?: InputMaybe<Moment>;
}>;


export type PreviewReportQuery = { previewUndo: { report: string } };

export type UndoMutationVariables = Exact<{
  input: UndoInput;
}>;


export type UndoMutation = { undo: { id: string, count: number, state: UndoState } };

export type UndosQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type UndosQuery = { page: { totalCount: number, nodes: Array<{ id: string, count: number, state: UndoState, reason: string, requestedBy: string, requestedAt: string, undoneBy: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type UndoReportQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type UndoReportQuery = { pastUndo: { report: string } | null };

export type AnswerFragment = { message: string | null, reply: string, modelAnswered: boolean, modelFailure: ModelFailure | null, observed: boolean, recall: { id: string | null, mode: RecallMode, context: string, items: Array<{ score: number, breakdown: Array<{ signal: string, value: number }>, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> }, path: Array<
        | { __typename: 'Entity', id: string, name: string }
        | { __typename: 'Memory', id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }
      > }> }, decisions: Array<{ index: number, action: Action, rule: string, reason: string, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } | null }> };

export type ChatSubscriptionVariables = Exact<{
  input: ChatInput;
}>;


export type ChatSubscription = { chat: { text: string, chat: { message: string | null, reply: string, modelAnswered: boolean, modelFailure: ModelFailure | null, observed: boolean, recall: { id: string | null, mode: RecallMode, context: string, items: Array<{ score: number, breakdown: Array<{ signal: string, value: number }>, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> }, path: Array<
            | { __typename: 'Entity', id: string, name: string }
            | { __typename: 'Memory', id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }
          > }> }, decisions: Array<{ index: number, action: Action, rule: string, reason: string, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } | null }> } | null } };

export type ConversationQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  conversation?: InputMaybe<Scalars['String']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ConversationQuery = { memories: { nodes: Array<{ id: string, text: string | null, evidence: { nodes: Array<{ source: { role: Role | null } }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ObserveImageMutationVariables = Exact<{
  input: ObserveInput;
}>;


export type ObserveImageMutation = { observe: { decisions: Array<{ index: number, action: Action, rule: string, reason: string, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } | null }> } };

export type ConversationsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  order: ListOrder;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ConversationsQuery = { page: { totalCount: number, nodes: Array<{ name: string, startedAt: string, lastAt: string, turnCount: number }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type TurnsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type TurnsQuery = { conversation: { turns: { totalCount: number, nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, evidence: { nodes: Array<{ source: { role: Role | null, speaker: string | null } }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type PositionQueryVariables = Exact<{ [key: string]: never; }>;


export type PositionQuery = { position: number };

export type MoreFragment = { hasNextPage: boolean, endCursor: string | null };

export type RecallSomethingQueryVariables = Exact<{
  space: Scalars['String']['input'];
}>;


export type RecallSomethingQuery = { recall: { context: string, items: Array<{ score: number, memory: { id: string, text: string | null }, breakdown: Array<{ signal: string, value: number }> }> } };

export type ObserveAMessageMutationVariables = Exact<{
  space: Scalars['String']['input'];
}>;


export type ObserveAMessageMutation = { observe: { decisions: Array<{ action: Action, rule: string, memory: { id: string, text: string | null } | null }> } };

export type AskWhyQueryVariables = Exact<{
  space: Scalars['String']['input'];
}>;


export type AskWhyQuery = { memories: { nodes: Array<{ text: string | null, why: string, evidence: { nodes: Array<{ quote: string | null, source: { speaker: string | null, at: string } }> } }> } };

export type WalkTheGraphQueryVariables = Exact<{
  space: Scalars['String']['input'];
}>;


export type WalkTheGraphQuery = { relations: { nodes: Array<{ relation: string, subject: { name: string }, object: { name: string } }> } };

export type ListOpenReviewsQueryVariables = Exact<{
  space: Scalars['String']['input'];
}>;


export type ListOpenReviewsQuery = { reviews: { nodes: Array<{ id: string, kind: ReviewKind, reason: string, memory: { text: string | null } }> } };

export type PreviewAnErasureQueryVariables = Exact<{
  space: Scalars['String']['input'];
}>;


export type PreviewAnErasureQuery = { previewForget: { totalCount: number, nodes: Array<{ text: string | null }> } };

export type FollowTheLedgerSubscriptionVariables = Exact<{
  space: Scalars['String']['input'];
}>;


export type FollowTheLedgerSubscription = { events: { position: number, type: string, actorName: string | null } };

export type CypherExamplesQueryVariables = Exact<{ [key: string]: never; }>;


export type CypherExamplesQuery = { cypherExamples: Array<{ name: string, description: string, query: string }> };

export type CypherQueryVariables = Exact<{
  input: CypherInput;
}>;


export type CypherQuery = { cypher: { columns: Array<string>, rows: Array<Array<unknown | null>>, truncated: boolean, milliseconds: number } };

export type ErasureRowFragment = { id: string, count: number, state: ErasureState, reason: string, requestedBy: string | null, requestedAt: string, completedAt: string | null, receipt: string | null, kind: ErasureKind | null, space: string | null, storeFiles: { state: StoreFilesState, detail: string } | null };

export type ExcerptsFragment = { totalCount: number, nodes: Array<{ part: ExcerptPart, text: string | null, echo: boolean, memory: { id: string, status: MemoryStatus, verbatim: boolean } }> };

export type PreviewErasureQueryVariables = Exact<{
  target: ForgetTarget;
}>;


export type PreviewErasureQuery = { previewErasure: { count: number, digest: string, spaces: Array<string>, going: { totalCount: number, nodes: Array<{ part: ExcerptPart, text: string | null, echo: boolean, memory: { id: string, status: MemoryStatus, verbatim: boolean } }> }, staying: { totalCount: number, nodes: Array<{ part: ExcerptPart, text: string | null, echo: boolean, memory: { id: string, status: MemoryStatus, verbatim: boolean } }> } } };

export type ForgetMutationVariables = Exact<{
  input: ForgetInput;
}>;


export type ForgetMutation = { forget: { id: string, count: number, state: ErasureState, reason: string, requestedBy: string | null, requestedAt: string, completedAt: string | null, receipt: string | null, kind: ErasureKind | null, space: string | null, storeFiles: { state: StoreFilesState, detail: string } | null } };

export type ErasureProgressQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type ErasureProgressQuery = { erasure: { id: string, count: number, state: ErasureState, reason: string, requestedBy: string | null, requestedAt: string, completedAt: string | null, receipt: string | null, kind: ErasureKind | null, space: string | null, storeFiles: { state: StoreFilesState, detail: string } | null } | null };

export type PlaceHoldMutationVariables = Exact<{
  input: PlaceHoldInput;
}>;


export type PlaceHoldMutation = { placeHold: { id: string } };

export type NamedFragment = { id: string, name: string, aliases: Array<string> };

export type EdgeFragment = { relation: string, negated: boolean, subject: { id: string, name: string, aliases: Array<string> }, object: { id: string, name: string, aliases: Array<string> }, memory: { id: string, at: string, validFrom: string | null } };

export type EntityQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type EntityQuery = { entity: { id: string, name: string, aliases: Array<string> } | null };

export type RelationsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  entity?: InputMaybe<Scalars['ID']['input']>;
  first: Scalars['Int']['input'];
}>;


export type RelationsQuery = { relations: { nodes: Array<{ relation: string, negated: boolean, subject: { id: string, name: string, aliases: Array<string> }, object: { id: string, name: string, aliases: Array<string> }, memory: { id: string, at: string, validFrom: string | null } }>, pageInfo: { hasNextPage: boolean } } };

export type FactsAtQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  validAt?: InputMaybe<Scalars['DateTime']['input']>;
  first: Scalars['Int']['input'];
}>;


export type FactsAtQuery = { memories: { nodes: Array<{ id: string, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> }>, pageInfo: { hasNextPage: boolean } } };

export type OutdatedFactsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
}>;


export type OutdatedFactsQuery = { memories: { nodes: Array<{ at: string, validFrom: string | null }> } };

export type FindEntitiesQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  contains?: InputMaybe<Scalars['String']['input']>;
}>;


export type FindEntitiesQuery = { entities: { nodes: Array<{ id: string, name: string, aliases: Array<string> }>, pageInfo: { hasNextPage: boolean } } };

export type PathsQueryVariables = Exact<{
  from: Scalars['ID']['input'];
  to: Scalars['ID']['input'];
}>;


export type PathsQuery = { paths: { truncated: boolean, nodes: Array<{ entities: Array<{ id: string, name: string }>, relations: Array<{ relation: string, negated: boolean, subject: { id: string, name: string, aliases: Array<string> }, object: { id: string, name: string, aliases: Array<string> }, memory: { id: string, at: string, validFrom: string | null } }> }> } };

export type MergeEntitiesMutationVariables = Exact<{
  input: MergeEntitiesInput;
}>;


export type MergeEntitiesMutation = { mergeEntities: { id: string } };

export type SplitEntityMutationVariables = Exact<{
  input: SplitEntityInput;
}>;


export type SplitEntityMutation = { splitEntity: { id: string } };

export type StepFragment = { name: string, durationMs: number | null, detail: string | null };

export type LoopsQueryVariables = Exact<{ [key: string]: never; }>;


export type LoopsQuery = { loops: Array<{ name: LoopName, purpose: string, states: Array<string>, gates: Array<string>, fallback: string, evidence: Array<string> }> };

export type LoopRunsQueryVariables = Exact<{
  loop: LoopName;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type LoopRunsQuery = { page: { nodes: Array<{ id: string, trigger: string, position: number | null, actor: string, startedAt: string, durationMs: number | null, outcome: LoopOutcome, steps: Array<{ name: string, durationMs: number | null, detail: string | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type JobsQueryVariables = Exact<{ [key: string]: never; }>;


export type JobsQuery = { jobs: Array<{ name: string, description: string, state: JobState, dueAt: string | null, lastStartedAt: string | null, lastRun: { outcome: JobOutcome } | null }> };

export type JobRunsQueryVariables = Exact<{
  job?: InputMaybe<Scalars['String']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type JobRunsQuery = { page: { nodes: Array<{ id: string, job: string, requested: boolean, outcome: JobOutcome, startedAt: string, durationMs: number | null, findings: Array<string>, error: string | null, steps: Array<{ name: string, durationMs: number | null, detail: string | null }>, counts: Array<{ name: string, count: number }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type RequestJobRunMutationVariables = Exact<{
  job: Scalars['String']['input'];
}>;


export type RequestJobRunMutation = { requestJobRun: { name: string } };

export type LessonsQueryVariables = Exact<{ [key: string]: never; }>;


export type LessonsQuery = { lessons: { policyChanges: Array<{ setting: string, from: string, to: string, approved: number, rejected: number, yaml: string }>, cases: Array<{ reason: string, case: unknown, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } }> } };

export type MemoryLineFragment = { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string };

export type CitedFragment = { id: string, status: MemoryStatus, verbatim: boolean, evidence: { totalCount: number, nodes: Array<{ quote: string | null, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string, image: { id: string, width: number, height: number, captioner: string | null, hidden: boolean } | null } }> }, derivedFrom: { nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> }, imageCheck: { checker: string, support: number | null } | null };

export type MemoriesQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<MemoryFilter>;
  order: ListOrder;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type MemoriesQuery = { page: { nodes: Array<{ space: string | null, kind: MemoryKind, sensitivity: Sensitivity, pinned: boolean, core: boolean, id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type MemoryCountQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<MemoryFilter>;
}>;


export type MemoryCountQuery = { memories: { totalCount: number } };

export type MemoryDetailFragment = { space: string | null, kind: MemoryKind, version: number, confidence: number, importance: number, impact: number, sensitivity: Sensitivity, categories: Array<string>, rule: string, pinned: boolean, core: boolean, decayed: boolean, validFrom: string | null, validTo: string | null, createdAt: string, retainUntil: string | null, why: string, id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, extractor: { name: string, version: string } | null, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }>, supersededBy: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } | null, evidence: { totalCount: number, nodes: Array<{ quote: string | null, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string, image: { id: string, width: number, height: number, captioner: string | null, hidden: boolean } | null } }> }, derivedFrom: { nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> }, imageCheck: { checker: string, support: number | null } | null };

export type MemoryQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type MemoryQuery = { memory: { space: string | null, kind: MemoryKind, version: number, confidence: number, importance: number, impact: number, sensitivity: Sensitivity, categories: Array<string>, rule: string, pinned: boolean, core: boolean, decayed: boolean, validFrom: string | null, validTo: string | null, createdAt: string, retainUntil: string | null, why: string, id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, extractor: { name: string, version: string } | null, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }>, supersededBy: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } | null, evidence: { totalCount: number, nodes: Array<{ quote: string | null, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string, image: { id: string, width: number, height: number, captioner: string | null, hidden: boolean } | null } }> }, derivedFrom: { nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> }, imageCheck: { checker: string, support: number | null } | null } | null };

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

export type LineageFragment = { truncated: boolean, nodes: Array<{ id: string, kind: ProvenanceNodeKind, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string, image: { id: string, width: number, height: number, captioner: string | null, hidden: boolean } | null } | null, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } | null, entity: { name: string } | null, review: { kind: ReviewKind, state: ReviewState } | null, recall: { at: string, actor: string, actorName: string | null } | null }>, edges: Array<{ from: string, to: string, kind: ProvenanceEdgeKind }> };

export type ProvenanceQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  limit: Scalars['Int']['input'];
}>;


export type ProvenanceQuery = { graph: { truncated: boolean, nodes: Array<{ id: string, kind: ProvenanceNodeKind, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string, image: { id: string, width: number, height: number, captioner: string | null, hidden: boolean } | null } | null, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } | null, entity: { name: string } | null, review: { kind: ReviewKind, state: ReviewState } | null, recall: { at: string, actor: string, actorName: string | null } | null }>, edges: Array<{ from: string, to: string, kind: ProvenanceEdgeKind }> } | null };

export type InfluenceQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  limit: Scalars['Int']['input'];
}>;


export type InfluenceQuery = { graph: { truncated: boolean, nodes: Array<{ id: string, kind: ProvenanceNodeKind, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string, image: { id: string, width: number, height: number, captioner: string | null, hidden: boolean } | null } | null, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } | null, entity: { name: string } | null, review: { kind: ReviewKind, state: ReviewState } | null, recall: { at: string, actor: string, actorName: string | null } | null }>, edges: Array<{ from: string, to: string, kind: ProvenanceEdgeKind }> } | null };

export type PicturedFragment = { image: { id: string, width: number, height: number, captioner: string | null, hidden: boolean } | null };

export type CheckedFragment = { imageCheck: { checker: string, support: number | null } | null };

export type PixelsQueryVariables = Exact<{
  memory: Scalars['ID']['input'];
}>;


export type PixelsQuery = { memory: { evidence: { nodes: Array<{ source: { image: { id: string, mediaType: string, data: string | null } | null } }> } } | null };

export type FindPersonQueryVariables = Exact<{
  person: PersonInput;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type FindPersonQuery = { findPerson: { nodes: Array<{ id: string, kind: PersonFindingKind, certainty: Certainty, matchedBy: PersonClue, space: string, text: string, speaker: string | null, at: string | null, count: number | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ExportPersonQueryVariables = Exact<{
  findings: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ExportPersonQuery = { exportPerson: { text: string, next: string | null } };

export type ProfileQueryVariables = Exact<{
  input: ProfileInput;
}>;


export type ProfileQuery = { profile: { text: string, complete: boolean, groups: Array<{ name: string, facts: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> }> } };

export type RecalledFragment = { id: string | null, mode: RecallMode, context: string, items: Array<{ score: number, breakdown: Array<{ signal: string, value: number }>, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> }, path: Array<
      | { __typename: 'Entity', id: string, name: string }
      | { __typename: 'Memory', id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }
    > }> };

export type RecallQueryVariables = Exact<{
  input: RecallInput;
}>;


export type RecallQuery = { recall: { id: string | null, mode: RecallMode, context: string, items: Array<{ score: number, breakdown: Array<{ signal: string, value: number }>, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> }, path: Array<
        | { __typename: 'Entity', id: string, name: string }
        | { __typename: 'Memory', id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }
      > }> } };

export type GiveFeedbackMutationVariables = Exact<{
  input: GiveFeedbackInput;
}>;


export type GiveFeedbackMutation = { giveFeedback: Array<{ id: string }> };

export type ReviewedFragment = { space: string | null, version: number, rule: string, confidence: number, categories: Array<string>, id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, evidence: { totalCount: number, nodes: Array<{ quote: string | null, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string, image: { id: string, width: number, height: number, captioner: string | null, hidden: boolean } | null } }> }, derivedFrom: { nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> }, imageCheck: { checker: string, support: number | null } | null };

export type ReviewRowFragment = { id: string, kind: ReviewKind, state: ReviewState, reason: string, openedAt: string, memory: { space: string | null, version: number, rule: string, confidence: number, categories: Array<string>, id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, evidence: { totalCount: number, nodes: Array<{ quote: string | null, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string, image: { id: string, width: number, height: number, captioner: string | null, hidden: boolean } | null } }> }, derivedFrom: { nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> }, imageCheck: { checker: string, support: number | null } | null }, against: { space: string | null, version: number, rule: string, confidence: number, categories: Array<string>, id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, evidence: { totalCount: number, nodes: Array<{ quote: string | null, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string, image: { id: string, width: number, height: number, captioner: string | null, hidden: boolean } | null } }> }, derivedFrom: { nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> }, imageCheck: { checker: string, support: number | null } | null } | null };

export type OpenReviewsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  kind?: InputMaybe<ReviewKind>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type OpenReviewsQuery = { page: { totalCount: number, nodes: Array<{ id: string, kind: ReviewKind, state: ReviewState, reason: string, openedAt: string, memory: { space: string | null, version: number, rule: string, confidence: number, categories: Array<string>, id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, evidence: { totalCount: number, nodes: Array<{ quote: string | null, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string, image: { id: string, width: number, height: number, captioner: string | null, hidden: boolean } | null } }> }, derivedFrom: { nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> }, imageCheck: { checker: string, support: number | null } | null }, against: { space: string | null, version: number, rule: string, confidence: number, categories: Array<string>, id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string, evidence: { totalCount: number, nodes: Array<{ quote: string | null, source: { id: string, role: Role | null, speaker: string | null, title: string | null, conversation: string | null, at: string, image: { id: string, width: number, height: number, captioner: string | null, hidden: boolean } | null } }> }, derivedFrom: { nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> }, imageCheck: { checker: string, support: number | null } | null } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ClosedReviewsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  state?: InputMaybe<ReviewState>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ClosedReviewsQuery = { page: { totalCount: number, nodes: Array<{ id: string, kind: ReviewKind, state: ReviewState, note: string | null, decidedAt: string | null, decidedBy: string | null, decidedByName: string | null, memory: { id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type DecideReviewMutationVariables = Exact<{
  input: DecideReviewInput;
}>;


export type DecideReviewMutation = { decideReview: { id: string, state: ReviewState } };

export type DecideReviewsMutationVariables = Exact<{
  input: DecideReviewsInput;
}>;


export type DecideReviewsMutation = { decideReviews: Array<{ id: string, refusal: { message: string } | null }> };

export type PolicyDecisionsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<EventFilter>;
  order: ListOrder;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type PolicyDecisionsQuery = { page: { nodes: Array<{ position: number, type: string, at: string, actor: string, actorName: string | null, space: string | null, data: unknown, memories: { nodes: Array<{ id: string, text: string | null, status: MemoryStatus, verbatim: boolean, at: string }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ViewerQueryVariables = Exact<{ [key: string]: never; }>;


export type ViewerQuery = { viewer: { actor: string, tenant: string, permissions: Array<Permission>, spaces: Array<string> | null, expiresAt: string | null } };

export type SpaceNamesQueryVariables = Exact<{ [key: string]: never; }>;


export type SpaceNamesQuery = { spaces: { nodes: Array<{ name: string }> } };

export type OpenReviewCountQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
}>;


export type OpenReviewCountQuery = { reviews: { totalCount: number } };

export type ReviewChangesSubscriptionVariables = Exact<{
  after?: InputMaybe<Scalars['Position']['input']>;
}>;


export type ReviewChangesSubscription = { entry: { position: number, type: ReviewEventType } };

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

export type KeyNamesQueryVariables = Exact<{ [key: string]: never; }>;


export type KeyNamesQuery = { keys: { nodes: Array<{ id: string, name: string }> } };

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
export const CountsFragmentDoc = new TypedDocumentString(`
    fragment Counts on UsageCounts {
  sources
  recalls
  calls
  failures
  inputTokens
  outputTokens
  tokensSaved
}
    `, {"fragmentName":"Counts"}) as unknown as TypedDocumentString<CountsFragment, unknown>;
export const TreatedFragmentDoc = new TypedDocumentString(`
    fragment Treated on Treatment {
  action
  rule
  expiresAt
}
    `, {"fragmentName":"Treated"}) as unknown as TypedDocumentString<TreatedFragment, unknown>;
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
export const LedgerRowFragmentDoc = new TypedDocumentString(`
    fragment LedgerRow on Event {
  ...EventRow
  hash
  policyHash
  memories(first: 3) {
    totalCount
    nodes {
      id
    }
  }
}
    fragment EventRow on Event {
  position
  type
  at
  actor
  actorName
  space
  data
}`, {"fragmentName":"LedgerRow"}) as unknown as TypedDocumentString<LedgerRowFragment, unknown>;
export const MemoryLineFragmentDoc = new TypedDocumentString(`
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}
    `, {"fragmentName":"MemoryLine"}) as unknown as TypedDocumentString<MemoryLineFragment, unknown>;
export const ChangeRowFragmentDoc = new TypedDocumentString(`
    fragment ChangeRow on Change {
  kind
  why
  before {
    ...MemoryLine
  }
  after {
    ...MemoryLine
  }
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}`, {"fragmentName":"ChangeRow"}) as unknown as TypedDocumentString<ChangeRowFragment, unknown>;
export const ExposureRowFragmentDoc = new TypedDocumentString(`
    fragment ExposureRow on Exposure {
  recall
  at
  actor
  actorName
  showed {
    ...MemoryLine
  }
  replies {
    ...MemoryLine
  }
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}`, {"fragmentName":"ExposureRow"}) as unknown as TypedDocumentString<ExposureRowFragment, unknown>;
export const RecalledFragmentDoc = new TypedDocumentString(`
    fragment Recalled on Recall {
  id
  mode
  context
  items {
    score
    breakdown {
      signal
      value
    }
    memory {
      ...MemoryLine
      triples {
        subject
        relation
        object
        negated
      }
    }
    path {
      __typename
      ... on Memory {
        ...MemoryLine
      }
      ... on Entity {
        id
        name
      }
    }
  }
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}`, {"fragmentName":"Recalled"}) as unknown as TypedDocumentString<RecalledFragment, unknown>;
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
export const AnswerFragmentDoc = new TypedDocumentString(`
    fragment Answer on Chat {
  message
  reply
  modelAnswered
  modelFailure
  observed
  recall {
    ...Recalled
  }
  decisions {
    ...DecisionRow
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
}
fragment Recalled on Recall {
  id
  mode
  context
  items {
    score
    breakdown {
      signal
      value
    }
    memory {
      ...MemoryLine
      triples {
        subject
        relation
        object
        negated
      }
    }
    path {
      __typename
      ... on Memory {
        ...MemoryLine
      }
      ... on Entity {
        id
        name
      }
    }
  }
}`, {"fragmentName":"Answer"}) as unknown as TypedDocumentString<AnswerFragment, unknown>;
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
  kind
  space
  storeFiles {
    state
    detail
  }
}
    `, {"fragmentName":"ErasureRow"}) as unknown as TypedDocumentString<ErasureRowFragment, unknown>;
export const ExcerptsFragmentDoc = new TypedDocumentString(`
    fragment Excerpts on ExcerptConnection {
  totalCount
  nodes {
    part
    text
    echo
    memory {
      id
      status
      verbatim
    }
  }
}
    `, {"fragmentName":"Excerpts"}) as unknown as TypedDocumentString<ExcerptsFragment, unknown>;
export const NamedFragmentDoc = new TypedDocumentString(`
    fragment Named on Entity {
  id
  name
  aliases
}
    `, {"fragmentName":"Named"}) as unknown as TypedDocumentString<NamedFragment, unknown>;
export const EdgeFragmentDoc = new TypedDocumentString(`
    fragment Edge on Relation {
  subject {
    ...Named
  }
  relation
  object {
    ...Named
  }
  negated
  memory {
    id
    at
    validFrom
  }
}
    fragment Named on Entity {
  id
  name
  aliases
}`, {"fragmentName":"Edge"}) as unknown as TypedDocumentString<EdgeFragment, unknown>;
export const StepFragmentDoc = new TypedDocumentString(`
    fragment Step on RunStep {
  name
  durationMs
  detail
}
    `, {"fragmentName":"Step"}) as unknown as TypedDocumentString<StepFragment, unknown>;
export const CheckedFragmentDoc = new TypedDocumentString(`
    fragment Checked on Memory {
  imageCheck {
    checker
    support
  }
}
    `, {"fragmentName":"Checked"}) as unknown as TypedDocumentString<CheckedFragment, unknown>;
export const PicturedFragmentDoc = new TypedDocumentString(`
    fragment Pictured on Source {
  image {
    id
    width
    height
    captioner
    hidden
  }
}
    `, {"fragmentName":"Pictured"}) as unknown as TypedDocumentString<PicturedFragment, unknown>;
export const CitedFragmentDoc = new TypedDocumentString(`
    fragment Cited on Memory {
  id
  status
  verbatim
  ...Checked
  evidence(first: 5) {
    totalCount
    nodes {
      quote
      source {
        id
        ...Pictured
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
}
fragment Pictured on Source {
  image {
    id
    width
    height
    captioner
    hidden
  }
}
fragment Checked on Memory {
  imageCheck {
    checker
    support
  }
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
  ...Checked
  evidence(first: 5) {
    totalCount
    nodes {
      quote
      source {
        id
        ...Pictured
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
fragment Pictured on Source {
  image {
    id
    width
    height
    captioner
    hidden
  }
}
fragment Checked on Memory {
  imageCheck {
    checker
    support
  }
}`, {"fragmentName":"MemoryDetail"}) as unknown as TypedDocumentString<MemoryDetailFragment, unknown>;
export const LineageFragmentDoc = new TypedDocumentString(`
    fragment Lineage on ProvenanceGraph {
  truncated
  nodes {
    id
    kind
    source {
      id
      ...Pictured
      role
      speaker
      title
      conversation
      at
    }
    memory {
      ...MemoryLine
    }
    entity {
      name
    }
    review {
      kind
      state
    }
    recall {
      at
      actor
      actorName
    }
  }
  edges {
    from
    to
    kind
  }
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}
fragment Pictured on Source {
  image {
    id
    width
    height
    captioner
    hidden
  }
}`, {"fragmentName":"Lineage"}) as unknown as TypedDocumentString<LineageFragment, unknown>;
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
  ...Checked
  evidence(first: 5) {
    totalCount
    nodes {
      quote
      source {
        id
        ...Pictured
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
fragment Pictured on Source {
  image {
    id
    width
    height
    captioner
    hidden
  }
}
fragment Checked on Memory {
  imageCheck {
    checker
    support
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
  ...Checked
  evidence(first: 5) {
    totalCount
    nodes {
      quote
      source {
        id
        ...Pictured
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
fragment Pictured on Source {
  image {
    id
    width
    height
    captioner
    hidden
  }
}
fragment Checked on Memory {
  imageCheck {
    checker
    support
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
export const SpacesDocument = new TypedDocumentString(`
    query Spaces($after: String) {
  page: spaces(after: $after) {
    totalCount
    nodes {
      name
      createdAt
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<SpacesQuery, SpacesQueryVariables>;
export const KeysDocument = new TypedDocumentString(`
    query Keys($after: String) {
  page: keys(after: $after) {
    totalCount
    nodes {
      id
      name
      permissions
      spaces
      createdAt
      expiresAt
      revokedAt
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<KeysQuery, KeysQueryVariables>;
export const CreateKeyDocument = new TypedDocumentString(`
    mutation CreateKey($input: CreateKeyInput!) {
  issued: createKey(input: $input) {
    secret
  }
}
    `) as unknown as TypedDocumentString<CreateKeyMutation, CreateKeyMutationVariables>;
export const RotateKeyDocument = new TypedDocumentString(`
    mutation RotateKey($input: RotateKeyInput!) {
  issued: rotateKey(input: $input) {
    secret
  }
}
    `) as unknown as TypedDocumentString<RotateKeyMutation, RotateKeyMutationVariables>;
export const RevokeKeyDocument = new TypedDocumentString(`
    mutation RevokeKey($id: ID!) {
  revokeKey(input: {id: $id}) {
    id
  }
}
    `) as unknown as TypedDocumentString<RevokeKeyMutation, RevokeKeyMutationVariables>;
export const UsageDocument = new TypedDocumentString(`
    query Usage($space: String, $since: DateTime) {
  usage(space: $space, since: $since) {
    total {
      ...Counts
    }
    days {
      day
      counts {
        ...Counts
      }
    }
  }
}
    fragment Counts on UsageCounts {
  sources
  recalls
  calls
  failures
  inputTokens
  outputTokens
  tokensSaved
}`) as unknown as TypedDocumentString<UsageQuery, UsageQueryVariables>;
export const HoldsDocument = new TypedDocumentString(`
    query Holds($space: String, $includeLifted: Boolean!, $after: String) {
  page: holds(space: $space, includeLifted: $includeLifted, after: $after) {
    totalCount
    nodes {
      id
      space
      reason
      placedAt
      liftedAt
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
}`) as unknown as TypedDocumentString<HoldsQuery, HoldsQueryVariables>;
export const LiftHoldDocument = new TypedDocumentString(`
    mutation LiftHold($id: ID!) {
  liftHold(input: {id: $id}) {
    id
  }
}
    `) as unknown as TypedDocumentString<LiftHoldMutation, LiftHoldMutationVariables>;
export const ErasuresDocument = new TypedDocumentString(`
    query Erasures($space: String, $unfinished: Boolean!, $after: String) {
  page: erasures(
    space: $space
    unfinished: $unfinished
    order: NEWEST_FIRST
    after: $after
  ) {
    totalCount
    nodes {
      ...ErasureRow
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
fragment ErasureRow on Erasure {
  id
  count
  state
  reason
  requestedBy
  requestedAt
  completedAt
  receipt
  kind
  space
  storeFiles {
    state
    detail
  }
}`) as unknown as TypedDocumentString<ErasuresQuery, ErasuresQueryVariables>;
export const ConsentsDocument = new TypedDocumentString(`
    query Consents($space: String, $after: String) {
  page: consents(space: $space, after: $after) {
    totalCount
    nodes {
      id
      purpose
      category
      state
      changedAt
      expiresAt
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ConsentsQuery, ConsentsQueryVariables>;
export const GrantConsentDocument = new TypedDocumentString(`
    mutation GrantConsent($input: GrantConsentInput!) {
  grantConsent(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<GrantConsentMutation, GrantConsentMutationVariables>;
export const WithdrawConsentDocument = new TypedDocumentString(`
    mutation WithdrawConsent($input: WithdrawConsentInput!) {
  withdrawConsent(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<WithdrawConsentMutation, WithdrawConsentMutationVariables>;
export const PolicyDocument = new TypedDocumentString(`
    query Policy {
  policy {
    hash
    yaml
    setAt
  }
}
    `) as unknown as TypedDocumentString<PolicyQuery, PolicyQueryVariables>;
export const PoliciesDocument = new TypedDocumentString(`
    query Policies($after: String) {
  page: policies(first: 20, after: $after) {
    totalCount
    nodes {
      hash
      yaml
      setAt
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<PoliciesQuery, PoliciesQueryVariables>;
export const PolicyPresetDocument = new TypedDocumentString(`
    query PolicyPreset($name: PolicyPreset!) {
  policyPreset(name: $name)
}
    `) as unknown as TypedDocumentString<PolicyPresetQuery, PolicyPresetQueryVariables>;
export const SimulatePolicyDocument = new TypedDocumentString(`
    query SimulatePolicy($yaml: String!) {
  simulatePolicy(yaml: $yaml) {
    examined
    unblocked {
      rule
      count
    }
    differences(first: 100) {
      totalCount
      nodes {
        memory {
          ...MemoryLine
        }
        current {
          ...Treated
        }
        proposed {
          ...Treated
        }
      }
    }
  }
}
    fragment Treated on Treatment {
  action
  rule
  expiresAt
}
fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}`) as unknown as TypedDocumentString<SimulatePolicyQuery, SimulatePolicyQueryVariables>;
export const SetPolicyDocument = new TypedDocumentString(`
    mutation SetPolicy($input: SetPolicyInput!) {
  setPolicy(input: $input) {
    hash
  }
}
    `) as unknown as TypedDocumentString<SetPolicyMutation, SetPolicyMutationVariables>;
export const PassportDocument = new TypedDocumentString(`
    query Passport($space: String, $format: PassportFormat!, $after: String) {
  passport(space: $space, format: $format, after: $after) {
    text
    next
  }
}
    `) as unknown as TypedDocumentString<PassportQuery, PassportQueryVariables>;
export const PlanDocument = new TypedDocumentString(`
    query Plan {
  plan {
    name
    until
    sources {
      used
      limit
    }
    recalls {
      used
      limit
    }
    modelTokens {
      used
      limit
    }
  }
}
    `) as unknown as TypedDocumentString<PlanQuery, PlanQueryVariables>;
export const EventsDocument = new TypedDocumentString(`
    query Events($space: String, $filter: EventFilter, $order: ListOrder!, $after: String) {
  page: events(space: $space, filter: $filter, order: $order, after: $after) {
    nodes {
      ...LedgerRow
    }
    pageInfo {
      ...More
    }
  }
}
    fragment LedgerRow on Event {
  ...EventRow
  hash
  policyHash
  memories(first: 3) {
    totalCount
    nodes {
      id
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
}`) as unknown as TypedDocumentString<EventsQuery, EventsQueryVariables>;
export const EventChangesDocument = new TypedDocumentString(`
    subscription EventChanges($space: String, $filter: EventFilter, $after: Position) {
  entry: events(space: $space, filter: $filter, after: $after) {
    position
  }
}
    `) as unknown as TypedDocumentString<EventChangesSubscription, EventChangesSubscriptionVariables>;
export const PastRecallDocument = new TypedDocumentString(`
    query PastRecall($id: ID!) {
  pastRecall(id: $id) {
    id
    at
    actor
    actorName
    mode
    queryHash
    events {
      position
      space
    }
    shown {
      version
      memory {
        ...MemoryLine
      }
      current {
        status
        version
      }
    }
  }
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}`) as unknown as TypedDocumentString<PastRecallQuery, PastRecallQueryVariables>;
export const VerifyLedgerDocument = new TypedDocumentString(`
    query VerifyLedger($checkpoint: String) {
  verifyLedger(checkpoint: $checkpoint) {
    ok
    size
    checkpoint
    problems
  }
}
    `) as unknown as TypedDocumentString<VerifyLedgerQuery, VerifyLedgerQueryVariables>;
export const PublicKeyDocument = new TypedDocumentString(`
    query PublicKey {
  publicKey {
    id
    pem
  }
}
    `) as unknown as TypedDocumentString<PublicKeyQuery, PublicKeyQueryVariables>;
export const ChangesDocument = new TypedDocumentString(`
    query Changes($space: String, $from: Moment, $to: Moment, $verbatim: Boolean, $after: String) {
  page: changes(
    space: $space
    from: $from
    to: $to
    verbatim: $verbatim
    after: $after
  ) {
    totalCount
    nodes {
      ...ChangeRow
    }
    pageInfo {
      ...More
    }
  }
}
    fragment ChangeRow on Change {
  kind
  why
  before {
    ...MemoryLine
  }
  after {
    ...MemoryLine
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
}`) as unknown as TypedDocumentString<ChangesQuery, ChangesQueryVariables>;
export const PreviewUndoDocument = new TypedDocumentString(`
    query PreviewUndo($target: UndoTarget!, $space: String, $from: Moment, $to: Moment) {
  previewUndo(target: $target, space: $space, from: $from, to: $to) {
    count
    changes(first: 100) {
      totalCount
      nodes {
        ...ChangeRow
      }
    }
    dependents(first: 100) {
      totalCount
      nodes {
        act
        actor
        actorName
        at
        memory {
          ...MemoryLine
        }
      }
    }
    exposure(first: 100) {
      totalCount
      nodes {
        ...ExposureRow
      }
    }
  }
}
    fragment ChangeRow on Change {
  kind
  why
  before {
    ...MemoryLine
  }
  after {
    ...MemoryLine
  }
}
fragment ExposureRow on Exposure {
  recall
  at
  actor
  actorName
  showed {
    ...MemoryLine
  }
  replies {
    ...MemoryLine
  }
}
fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}`) as unknown as TypedDocumentString<PreviewUndoQuery, PreviewUndoQueryVariables>;
export const PreviewReportDocument = new TypedDocumentString(`
    query PreviewReport($target: UndoTarget!, $space: String, $from: Moment, $to: Moment) {
  previewUndo(target: $target, space: $space, from: $from, to: $to) {
    report
  }
}
    `) as unknown as TypedDocumentString<PreviewReportQuery, PreviewReportQueryVariables>;
export const UndoDocument = new TypedDocumentString(`
    mutation Undo($input: UndoInput!) {
  undo(input: $input) {
    id
    count
    state
  }
}
    `) as unknown as TypedDocumentString<UndoMutation, UndoMutationVariables>;
export const UndosDocument = new TypedDocumentString(`
    query Undos($space: String, $after: String) {
  page: undos(space: $space, order: NEWEST_FIRST, after: $after) {
    totalCount
    nodes {
      id
      count
      state
      reason
      requestedBy
      requestedAt
      undoneBy
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<UndosQuery, UndosQueryVariables>;
export const UndoReportDocument = new TypedDocumentString(`
    query UndoReport($id: ID!) {
  pastUndo(id: $id) {
    report
  }
}
    `) as unknown as TypedDocumentString<UndoReportQuery, UndoReportQueryVariables>;
export const ChatDocument = new TypedDocumentString(`
    subscription Chat($input: ChatInput!) {
  chat(input: $input) {
    text
    chat {
      ...Answer
    }
  }
}
    fragment Answer on Chat {
  message
  reply
  modelAnswered
  modelFailure
  observed
  recall {
    ...Recalled
  }
  decisions {
    ...DecisionRow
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
}
fragment Recalled on Recall {
  id
  mode
  context
  items {
    score
    breakdown {
      signal
      value
    }
    memory {
      ...MemoryLine
      triples {
        subject
        relation
        object
        negated
      }
    }
    path {
      __typename
      ... on Memory {
        ...MemoryLine
      }
      ... on Entity {
        id
        name
      }
    }
  }
}`) as unknown as TypedDocumentString<ChatSubscription, ChatSubscriptionVariables>;
export const ConversationDocument = new TypedDocumentString(`
    query Conversation($space: String, $conversation: String, $after: String) {
  memories(
    space: $space
    filter: {conversation: $conversation, verbatim: true}
    first: 500
    after: $after
  ) {
    nodes {
      id
      text
      evidence(first: 1) {
        nodes {
          source {
            role
          }
        }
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
}`) as unknown as TypedDocumentString<ConversationQuery, ConversationQueryVariables>;
export const ObserveImageDocument = new TypedDocumentString(`
    mutation ObserveImage($input: ObserveInput!) {
  observe(input: $input) {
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
}`) as unknown as TypedDocumentString<ObserveImageMutation, ObserveImageMutationVariables>;
export const ConversationsDocument = new TypedDocumentString(`
    query Conversations($space: String, $order: ListOrder!, $after: String) {
  page: conversations(space: $space, order: $order, after: $after) {
    totalCount
    nodes {
      name
      startedAt
      lastAt
      turnCount
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ConversationsQuery, ConversationsQueryVariables>;
export const TurnsDocument = new TypedDocumentString(`
    query Turns($space: String, $name: String!, $after: String) {
  conversation(space: $space, name: $name) {
    turns(first: 200, after: $after) {
      totalCount
      nodes {
        ...MemoryLine
        evidence(first: 1) {
          nodes {
            source {
              role
              speaker
            }
          }
        }
      }
      pageInfo {
        ...More
      }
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
}`) as unknown as TypedDocumentString<TurnsQuery, TurnsQueryVariables>;
export const PositionDocument = new TypedDocumentString(`
    query Position {
  position
}
    `) as unknown as TypedDocumentString<PositionQuery, PositionQueryVariables>;
export const RecallSomethingDocument = new TypedDocumentString(`
    query RecallSomething($space: String!) {
  recall(input: {spaces: [$space], query: "Where do I live?", limit: 3}) {
    context
    items {
      score
      memory {
        id
        text
      }
      breakdown {
        signal
        value
      }
    }
  }
}
    `) as unknown as TypedDocumentString<RecallSomethingQuery, RecallSomethingQueryVariables>;
export const ObserveAMessageDocument = new TypedDocumentString(`
    mutation ObserveAMessage($space: String!) {
  observe(
    input: {space: $space, conversation: "explorer", messages: [{text: "I play the cello."}]}
  ) {
    decisions {
      action
      rule
      memory {
        id
        text
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ObserveAMessageMutation, ObserveAMessageMutationVariables>;
export const AskWhyDocument = new TypedDocumentString(`
    query AskWhy($space: String!) {
  memories(space: $space, filter: {verbatim: false}, first: 3) {
    nodes {
      text
      why
      evidence {
        nodes {
          quote
          source {
            speaker
            at
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<AskWhyQuery, AskWhyQueryVariables>;
export const WalkTheGraphDocument = new TypedDocumentString(`
    query WalkTheGraph($space: String!) {
  relations(space: $space, first: 10) {
    nodes {
      subject {
        name
      }
      relation
      object {
        name
      }
    }
  }
}
    `) as unknown as TypedDocumentString<WalkTheGraphQuery, WalkTheGraphQueryVariables>;
export const ListOpenReviewsDocument = new TypedDocumentString(`
    query ListOpenReviews($space: String!) {
  reviews(space: $space) {
    nodes {
      id
      kind
      reason
      memory {
        text
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ListOpenReviewsQuery, ListOpenReviewsQueryVariables>;
export const PreviewAnErasureDocument = new TypedDocumentString(`
    query PreviewAnErasure($space: String!) {
  previewForget(target: {conversation: {space: $space, name: "explorer"}}) {
    totalCount
    nodes {
      text
    }
  }
}
    `) as unknown as TypedDocumentString<PreviewAnErasureQuery, PreviewAnErasureQueryVariables>;
export const FollowTheLedgerDocument = new TypedDocumentString(`
    subscription FollowTheLedger($space: String!) {
  events(space: $space) {
    position
    type
    actorName
  }
}
    `) as unknown as TypedDocumentString<FollowTheLedgerSubscription, FollowTheLedgerSubscriptionVariables>;
export const CypherExamplesDocument = new TypedDocumentString(`
    query CypherExamples {
  cypherExamples {
    name
    description
    query
  }
}
    `) as unknown as TypedDocumentString<CypherExamplesQuery, CypherExamplesQueryVariables>;
export const CypherDocument = new TypedDocumentString(`
    query Cypher($input: CypherInput!) {
  cypher(input: $input) {
    columns
    rows
    truncated
    milliseconds
  }
}
    `) as unknown as TypedDocumentString<CypherQuery, CypherQueryVariables>;
export const PreviewErasureDocument = new TypedDocumentString(`
    query PreviewErasure($target: ForgetTarget!) {
  previewErasure(target: $target) {
    count
    digest
    spaces
    going {
      ...Excerpts
    }
    staying(first: 20) {
      ...Excerpts
    }
  }
}
    fragment Excerpts on ExcerptConnection {
  totalCount
  nodes {
    part
    text
    echo
    memory {
      id
      status
      verbatim
    }
  }
}`) as unknown as TypedDocumentString<PreviewErasureQuery, PreviewErasureQueryVariables>;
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
  kind
  space
  storeFiles {
    state
    detail
  }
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
  kind
  space
  storeFiles {
    state
    detail
  }
}`) as unknown as TypedDocumentString<ErasureProgressQuery, ErasureProgressQueryVariables>;
export const PlaceHoldDocument = new TypedDocumentString(`
    mutation PlaceHold($input: PlaceHoldInput!) {
  placeHold(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<PlaceHoldMutation, PlaceHoldMutationVariables>;
export const EntityDocument = new TypedDocumentString(`
    query Entity($id: ID!) {
  entity(id: $id) {
    ...Named
  }
}
    fragment Named on Entity {
  id
  name
  aliases
}`) as unknown as TypedDocumentString<EntityQuery, EntityQueryVariables>;
export const RelationsDocument = new TypedDocumentString(`
    query Relations($space: String, $entity: ID, $first: Int!) {
  relations(space: $space, entity: $entity, first: $first) {
    nodes {
      ...Edge
    }
    pageInfo {
      hasNextPage
    }
  }
}
    fragment Named on Entity {
  id
  name
  aliases
}
fragment Edge on Relation {
  subject {
    ...Named
  }
  relation
  object {
    ...Named
  }
  negated
  memory {
    id
    at
    validFrom
  }
}`) as unknown as TypedDocumentString<RelationsQuery, RelationsQueryVariables>;
export const FactsAtDocument = new TypedDocumentString(`
    query FactsAt($space: String, $validAt: DateTime, $first: Int!) {
  memories(
    space: $space
    validAt: $validAt
    filter: {verbatim: false}
    first: $first
  ) {
    nodes {
      id
      triples {
        subject
        relation
        object
        negated
      }
    }
    pageInfo {
      hasNextPage
    }
  }
}
    `) as unknown as TypedDocumentString<FactsAtQuery, FactsAtQueryVariables>;
export const OutdatedFactsDocument = new TypedDocumentString(`
    query OutdatedFacts($space: String) {
  memories(
    space: $space
    filter: {verbatim: false, status: [SUPERSEDED]}
    first: 100
  ) {
    nodes {
      at
      validFrom
    }
  }
}
    `) as unknown as TypedDocumentString<OutdatedFactsQuery, OutdatedFactsQueryVariables>;
export const FindEntitiesDocument = new TypedDocumentString(`
    query FindEntities($space: String, $contains: String) {
  entities(space: $space, contains: $contains, first: 12) {
    nodes {
      ...Named
    }
    pageInfo {
      hasNextPage
    }
  }
}
    fragment Named on Entity {
  id
  name
  aliases
}`) as unknown as TypedDocumentString<FindEntitiesQuery, FindEntitiesQueryVariables>;
export const PathsDocument = new TypedDocumentString(`
    query Paths($from: ID!, $to: ID!) {
  paths(from: $from, to: $to, limit: 3) {
    truncated
    nodes {
      entities {
        id
        name
      }
      relations {
        ...Edge
      }
    }
  }
}
    fragment Named on Entity {
  id
  name
  aliases
}
fragment Edge on Relation {
  subject {
    ...Named
  }
  relation
  object {
    ...Named
  }
  negated
  memory {
    id
    at
    validFrom
  }
}`) as unknown as TypedDocumentString<PathsQuery, PathsQueryVariables>;
export const MergeEntitiesDocument = new TypedDocumentString(`
    mutation MergeEntities($input: MergeEntitiesInput!) {
  mergeEntities(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<MergeEntitiesMutation, MergeEntitiesMutationVariables>;
export const SplitEntityDocument = new TypedDocumentString(`
    mutation SplitEntity($input: SplitEntityInput!) {
  splitEntity(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<SplitEntityMutation, SplitEntityMutationVariables>;
export const LoopsDocument = new TypedDocumentString(`
    query Loops {
  loops {
    name
    purpose
    states
    gates
    fallback
    evidence
  }
}
    `) as unknown as TypedDocumentString<LoopsQuery, LoopsQueryVariables>;
export const LoopRunsDocument = new TypedDocumentString(`
    query LoopRuns($loop: LoopName!, $after: String) {
  page: loopRuns(loop: $loop, first: 20, after: $after) {
    nodes {
      id
      trigger
      position
      actor
      startedAt
      durationMs
      outcome
      steps {
        ...Step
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
fragment Step on RunStep {
  name
  durationMs
  detail
}`) as unknown as TypedDocumentString<LoopRunsQuery, LoopRunsQueryVariables>;
export const JobsDocument = new TypedDocumentString(`
    query Jobs {
  jobs {
    name
    description
    state
    dueAt
    lastStartedAt
    lastRun {
      outcome
    }
  }
}
    `) as unknown as TypedDocumentString<JobsQuery, JobsQueryVariables>;
export const JobRunsDocument = new TypedDocumentString(`
    query JobRuns($job: String, $after: String) {
  page: jobRuns(job: $job, first: 20, after: $after) {
    nodes {
      id
      job
      requested
      outcome
      startedAt
      durationMs
      steps {
        ...Step
      }
      counts {
        name
        count
      }
      findings
      error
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
fragment Step on RunStep {
  name
  durationMs
  detail
}`) as unknown as TypedDocumentString<JobRunsQuery, JobRunsQueryVariables>;
export const RequestJobRunDocument = new TypedDocumentString(`
    mutation RequestJobRun($job: String!) {
  requestJobRun(input: {job: $job}) {
    name
  }
}
    `) as unknown as TypedDocumentString<RequestJobRunMutation, RequestJobRunMutationVariables>;
export const LessonsDocument = new TypedDocumentString(`
    query Lessons {
  lessons {
    policyChanges {
      setting
      from
      to
      approved
      rejected
      yaml
    }
    cases {
      reason
      case
      memory {
        ...MemoryLine
      }
    }
  }
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}`) as unknown as TypedDocumentString<LessonsQuery, LessonsQueryVariables>;
export const MemoriesDocument = new TypedDocumentString(`
    query Memories($space: String, $filter: MemoryFilter, $order: ListOrder!, $after: String) {
  page: memories(space: $space, filter: $filter, order: $order, after: $after) {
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
  memories(space: $space, filter: $filter, order: NEWEST_FIRST, first: 0) {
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
  ...Checked
  evidence(first: 5) {
    totalCount
    nodes {
      quote
      source {
        id
        ...Pictured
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
}
fragment Pictured on Source {
  image {
    id
    width
    height
    captioner
    hidden
  }
}
fragment Checked on Memory {
  imageCheck {
    checker
    support
  }
}`) as unknown as TypedDocumentString<MemoryQuery, MemoryQueryVariables>;
export const MemoryHistoryDocument = new TypedDocumentString(`
    query MemoryHistory($id: ID!, $after: String) {
  page: events(filter: {memory: $id}, order: NEWEST_FIRST, after: $after) {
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
export const ProvenanceDocument = new TypedDocumentString(`
    query Provenance($id: ID!, $limit: Int!) {
  graph: provenance(memory: $id, limit: $limit) {
    ...Lineage
  }
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}
fragment Lineage on ProvenanceGraph {
  truncated
  nodes {
    id
    kind
    source {
      id
      ...Pictured
      role
      speaker
      title
      conversation
      at
    }
    memory {
      ...MemoryLine
    }
    entity {
      name
    }
    review {
      kind
      state
    }
    recall {
      at
      actor
      actorName
    }
  }
  edges {
    from
    to
    kind
  }
}
fragment Pictured on Source {
  image {
    id
    width
    height
    captioner
    hidden
  }
}`) as unknown as TypedDocumentString<ProvenanceQuery, ProvenanceQueryVariables>;
export const InfluenceDocument = new TypedDocumentString(`
    query Influence($id: ID!, $limit: Int!) {
  graph: influence(memory: $id, limit: $limit) {
    ...Lineage
  }
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}
fragment Lineage on ProvenanceGraph {
  truncated
  nodes {
    id
    kind
    source {
      id
      ...Pictured
      role
      speaker
      title
      conversation
      at
    }
    memory {
      ...MemoryLine
    }
    entity {
      name
    }
    review {
      kind
      state
    }
    recall {
      at
      actor
      actorName
    }
  }
  edges {
    from
    to
    kind
  }
}
fragment Pictured on Source {
  image {
    id
    width
    height
    captioner
    hidden
  }
}`) as unknown as TypedDocumentString<InfluenceQuery, InfluenceQueryVariables>;
export const PixelsDocument = new TypedDocumentString(`
    query Pixels($memory: ID!) {
  memory(id: $memory) {
    evidence(first: 5) {
      nodes {
        source {
          image {
            id
            mediaType
            data
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PixelsQuery, PixelsQueryVariables>;
export const FindPersonDocument = new TypedDocumentString(`
    query FindPerson($person: PersonInput!, $after: String) {
  findPerson(person: $person, first: 1000, after: $after) {
    nodes {
      id
      kind
      certainty
      matchedBy
      space
      text
      speaker
      at
      count
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<FindPersonQuery, FindPersonQueryVariables>;
export const ExportPersonDocument = new TypedDocumentString(`
    query ExportPerson($findings: [ID!]!, $after: String) {
  exportPerson(findings: $findings, after: $after) {
    text
    next
  }
}
    `) as unknown as TypedDocumentString<ExportPersonQuery, ExportPersonQueryVariables>;
export const ProfileDocument = new TypedDocumentString(`
    query Profile($input: ProfileInput!) {
  profile(input: $input) {
    text
    complete
    groups {
      name
      facts {
        ...MemoryLine
      }
    }
  }
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}`) as unknown as TypedDocumentString<ProfileQuery, ProfileQueryVariables>;
export const RecallDocument = new TypedDocumentString(`
    query Recall($input: RecallInput!) {
  recall(input: $input) {
    ...Recalled
  }
}
    fragment MemoryLine on Memory {
  id
  text
  status
  verbatim
  at
}
fragment Recalled on Recall {
  id
  mode
  context
  items {
    score
    breakdown {
      signal
      value
    }
    memory {
      ...MemoryLine
      triples {
        subject
        relation
        object
        negated
      }
    }
    path {
      __typename
      ... on Memory {
        ...MemoryLine
      }
      ... on Entity {
        id
        name
      }
    }
  }
}`) as unknown as TypedDocumentString<RecallQuery, RecallQueryVariables>;
export const GiveFeedbackDocument = new TypedDocumentString(`
    mutation GiveFeedback($input: GiveFeedbackInput!) {
  giveFeedback(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<GiveFeedbackMutation, GiveFeedbackMutationVariables>;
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
  ...Checked
  evidence(first: 5) {
    totalCount
    nodes {
      quote
      source {
        id
        ...Pictured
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
fragment Pictured on Source {
  image {
    id
    width
    height
    captioner
    hidden
  }
}
fragment Checked on Memory {
  imageCheck {
    checker
    support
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
  page: reviews(space: $space, state: $state, order: NEWEST_FIRST, after: $after) {
    totalCount
    nodes {
      id
      kind
      state
      note
      decidedAt
      decidedBy
      decidedByName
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
export const PolicyDecisionsDocument = new TypedDocumentString(`
    query PolicyDecisions($space: String, $filter: EventFilter, $order: ListOrder!, $after: String) {
  page: events(space: $space, filter: $filter, order: $order, after: $after) {
    nodes {
      ...EventRow
      memories(first: 1) {
        nodes {
          ...MemoryLine
        }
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
}
fragment EventRow on Event {
  position
  type
  at
  actor
  actorName
  space
  data
}`) as unknown as TypedDocumentString<PolicyDecisionsQuery, PolicyDecisionsQueryVariables>;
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
    type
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
export const KeyNamesDocument = new TypedDocumentString(`
    query KeyNames {
  keys(first: 500) {
    nodes {
      id
      name
    }
  }
}
    `) as unknown as TypedDocumentString<KeyNamesQuery, KeyNamesQueryVariables>;