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
  /** A moment in RFC 3339 form, with its offset: `2026-03-01T09:30:00Z`. */
  DateTime: { input: string; output: string; }
  /** Any JSON value. */
  JSON: { input: unknown; output: unknown; }
  /** A place in a tenant's ledger, as a JSON number: from 1, without gaps. 0 precedes the first event. */
  Position: { input: number; output: number; }
};

export type Action =
  /** Cut out before anything was stored. */
  | 'BLOCK'
  /** The speaker asked to have the memory forgotten. Nothing is erased: confirm with them, then call `forget`. */
  | 'CONFIRM_FORGET'
  /** Nothing to remember. Filler stays in its conversation, and is no hit of its own. */
  | 'DROP_LOW_UTILITY'
  /** Already known: the memory is the one that was there. */
  | 'MERGE_WITH_EXISTING'
  /** Stored, and kept from recall until it is approved. */
  | 'PENDING_APPROVAL'
  /** Stored, and kept from recall until it is approved or confirmed. */
  | 'QUARANTINE'
  /** Stored, and recallable at once. */
  | 'SAVE'
  /** Stored in place of an earlier memory, which stays as history. */
  | 'UPDATE_EXISTING';

export type ArchiveMemoryInput = {
  /** The version that the caller saw. Any other is CONFLICT. */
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
  /** Their full name, email or phone, or a space that was given as theirs. A namesake cannot be told apart. */
  | 'CERTAIN'
  /** It could be someone else. */
  | 'POSSIBLE';

export type ChangeKind =
  /** It is current at both moments, with other words, evidence or standing. */
  | 'CHANGED'
  /** It was replaced, archived, held, undone or erased. */
  | 'DROPPED'
  /** It is new, or was let in. */
  | 'LEARNED'
  /** It had been replaced, archived, withheld or undone, and is back. */
  | 'RESTORED';

export type ChatInput = {
  /** When it was said. Defaults to now. */
  at?: InputMaybe<Scalars['DateTime']['input']>;
  /** As in `recall`. It binds the stored turns too. */
  audience?: InputMaybe<Scalars['String']['input']>;
  /** Cuts recalled passages down to the sentences that bear most on the message. */
  compress?: Scalars['Boolean']['input'];
  /** The caller's name for the conversation, whose recent turns the model is shown. */
  conversation?: InputMaybe<Scalars['String']['input']>;
  /** Leaves drawing facts from the message to `checkpoint` or a worker. */
  defer?: Scalars['Boolean']['input'];
  /** As in `recall`. */
  effort?: Effort;
  /** Makes a retry safe: it stores nothing new, and is answered with the reply that was stored. */
  externalId?: InputMaybe<Scalars['String']['input']>;
  /** Earlier turns, oldest first, in place of the stored ones: a temporary chat has no others. They are not stored. */
  history?: InputMaybe<Array<ChatTurnInput>>;
  /** The application's own instructions to the model. They are not stored. */
  instructions?: InputMaybe<Scalars['String']['input']>;
  /** The most memories to recall. */
  limit?: Scalars['Int']['input'];
  /** The most that the recalled context may take. The recent turns may take as much again. */
  maxTokens?: Scalars['Int']['input'];
  /** What the person said. */
  message: Scalars['String']['input'];
  /** An object of the caller's own, kept with both turns. */
  metadata?: InputMaybe<Scalars['JSON']['input']>;
  /** As in `recall`. */
  purpose?: InputMaybe<Scalars['String']['input']>;
  /** Whose memory. Defaults to the credential's own. */
  space?: InputMaybe<Scalars['String']['input']>;
  /** Who spoke. Defaults to the space's owner. */
  speaker?: InputMaybe<Scalars['String']['input']>;
  /** No memory is read, and nothing is stored. */
  temporary?: Scalars['Boolean']['input'];
};

/** An earlier turn of a conversation. */
export type ChatTurnInput = {
  /** USER or ASSISTANT. */
  role: Role;
  /** What was said. */
  text: Scalars['String']['input'];
};

export type CheckpointInput = {
  /** Defaults to every conversation of the space. */
  conversation?: InputMaybe<Scalars['String']['input']>;
  /** Defaults to the credential's own. */
  space?: InputMaybe<Scalars['String']['input']>;
};

export type ConsentState =
  | 'EXPIRED'
  | 'GRANTED'
  | 'WITHDRAWN';

export type CreateKeyInput = {
  expiresAt?: InputMaybe<Scalars['DateTime']['input']>;
  /** What people call it. */
  name: Scalars['String']['input'];
  permissions: Array<Permission>;
  /** Without it, every space of the tenant. Where it names one, that is the key's own space. */
  spaces?: InputMaybe<Array<Scalars['String']['input']>>;
};

export type CreateTenantInput = {
  name: Scalars['String']['input'];
  /** The Neo4j server that it is to live on, by the name that the operator gave it. Without it, the default one. */
  server?: InputMaybe<Scalars['String']['input']>;
};

export type CreateTokenInput = {
  /** Up to a day. */
  lifetimeSeconds?: Scalars['Int']['input'];
  /** Any of the key's but ADMIN. */
  permissions?: Array<Permission>;
  /** Defaults to the key's own. */
  space?: InputMaybe<Scalars['String']['input']>;
  /** In place of `space`. Each operation then acts in those of them that have the permissions which its fields need. */
  spaces?: InputMaybe<Array<SpaceRightsInput>>;
};

export type CypherInput = {
  /** At most 10,000. */
  maxRows?: Scalars['Int']['input'];
  /** An object with a value for each of the statement's `$parameters`. */
  parameters?: InputMaybe<Scalars['JSON']['input']>;
  /** One statement in Cypher 25. A GDS projection is named `$graph`, which Memtrail supplies, and drops afterwards. */
  query: Scalars['String']['input'];
  /** At most 300. */
  timeoutSeconds?: Scalars['Int']['input'];
};

export type DecideReviewInput = {
  approve: Scalars['Boolean']['input'];
  /** The version of the memory that the reviewer saw. Any other is CONFLICT. */
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
  /** Why. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Approves an admission with these words in place of the fact's own, which are erased from its sources. */
  text?: InputMaybe<Scalars['String']['input']>;
};

export type DecideReviewsInput = {
  approve: Scalars['Boolean']['input'];
  ids: Array<Scalars['ID']['input']>;
  /** Why. */
  note?: InputMaybe<Scalars['String']['input']>;
};

export type DemoteMemoryInput = {
  /** The version that the caller saw. Any other is CONFLICT. */
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
};

export type DependentAct =
  | 'APPROVAL'
  | 'EDIT'
  | 'PROMOTION';

export type DocumentInput = {
  /** When it was written. Defaults to now. */
  at?: InputMaybe<Scalars['DateTime']['input']>;
  /** The same id with other text is a new version, which supersedes the old. */
  externalId?: InputMaybe<Scalars['String']['input']>;
  /** An object of the caller's own, to filter by. */
  metadata?: InputMaybe<Scalars['JSON']['input']>;
  text: Scalars['String']['input'];
  /** What it is about. Its passages are linked to the entity of this name. */
  title?: InputMaybe<Scalars['String']['input']>;
  /** Triples that the caller already has, taken in place of extraction. */
  triples?: InputMaybe<Array<TripleInput>>;
  /** What comes from an untrusted source is quarantined. */
  trusted?: Scalars['Boolean']['input'];
};

export type EditMemoryInput = {
  /** The version that the caller saw. Any other is CONFLICT. */
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
  text: Scalars['String']['input'];
};

export type Effort =
  | 'FAST'
  | 'THOROUGH';

/** Which tenant to erase. */
export type EraseTenantInput = {
  /** The tenant's id. A name will not do. */
  tenant: Scalars['ID']['input'];
};

/** The field of `ForgetTarget` by which an erasure was asked for, or else what caused it. */
export type ErasureKind =
  | 'CONVERSATION'
  | 'ENTITY'
  | 'FINDINGS'
  | 'LABELLED'
  | 'MATCHING'
  | 'MEMORIES'
  /** A reviewer's rejection, which a legal hold put off. */
  | 'REJECTION'
  | 'RETENTION'
  | 'SOURCES'
  | 'SPACE'
  | 'SPEAKER'
  | 'UNDO';

export type ErasureState =
  | 'COMPLETED'
  /** Its target is hidden, and a legal hold keeps it from being erased. */
  | 'HELD'
  /** Its target is hidden, and is being erased. */
  | 'RUNNING';

/** Every field that is given must hold. */
export type EventFilter = {
  /** As `Event.actor` has it. */
  actor?: InputMaybe<Scalars['String']['input']>;
  /** Events that changed, showed or concerned this memory. */
  memory?: InputMaybe<Scalars['ID']['input']>;
  /** At this time or later. */
  since?: InputMaybe<Scalars['DateTime']['input']>;
  /** Whole types such as `review.opened`, or families such as `review.*`. */
  types?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Before this time. */
  until?: InputMaybe<Scalars['DateTime']['input']>;
};

export type ExcerptPart =
  | 'CONVERSATION'
  | 'EXTERNAL_ID'
  | 'METADATA'
  /** A reviewer's note. */
  | 'NOTE'
  | 'SPEAKER'
  | 'TEXT'
  | 'TITLE';

/** As `Memory.extractor` has it. */
export type ExtractorInput = {
  name: Scalars['String']['input'];
  version: Scalars['String']['input'];
};

export type ForgetInput = {
  /** The `totalCount` that `previewForget` gave. Any other count is CONFLICT, and erases nothing. */
  expectedCount?: InputMaybe<Scalars['Int']['input']>;
  /** The `digest` that `previewErasure` gave. If anything else would go by now it is CONFLICT, and erases nothing. */
  expectedDigest?: InputMaybe<Scalars['String']['input']>;
  /** Kept with the erasure, so it should not repeat what is erased. */
  reason: Scalars['String']['input'];
  /** Who asked for it, where that is not the caller. */
  requestedBy?: InputMaybe<Scalars['String']['input']>;
  target: ForgetTarget;
};

export type ForgetTarget =
  /** Every message of a conversation. */
  { conversation: NameInSpace; entity?: never; findings?: never; labelled?: never; matching?: never; memories?: never; sources?: never; space?: never; speaker?: never; undo?: never; }
  |  /** Everything about it: its facts, what it said, a document whose title is its name, and each sentence and title that names it. */
  { conversation?: never; entity: Scalars['ID']['input']; findings?: never; labelled?: never; matching?: never; memories?: never; sources?: never; space?: never; speaker?: never; undo?: never; }
  |  /** The ticked findings of `findPerson`, in any spaces, as one erasure. Needs what that needs too. */
  { conversation?: never; entity?: never; findings: Array<Scalars['ID']['input']>; labelled?: never; matching?: never; memories?: never; sources?: never; space?: never; speaker?: never; undo?: never; }
  |  /** Every source whose metadata passes a filter. A fact that rests on another source too stays. */
  { conversation?: never; entity?: never; findings?: never; labelled: SourceSelection; matching?: never; memories?: never; sources?: never; space?: never; speaker?: never; undo?: never; }
  |  /** The memories that pass a filter, in any status unless it names some. Needs READ too, and `expectedCount` or `expectedDigest`. */
  { conversation?: never; entity?: never; findings?: never; labelled?: never; matching: MemorySelection; memories?: never; sources?: never; space?: never; speaker?: never; undo?: never; }
  |  { conversation?: never; entity?: never; findings?: never; labelled?: never; matching?: never; memories: Array<Scalars['ID']['input']>; sources?: never; space?: never; speaker?: never; undo?: never; }
  |  { conversation?: never; entity?: never; findings?: never; labelled?: never; matching?: never; memories?: never; sources: Array<Scalars['ID']['input']>; space?: never; speaker?: never; undo?: never; }
  |  { conversation?: never; entity?: never; findings?: never; labelled?: never; matching?: never; memories?: never; sources?: never; space: Scalars['String']['input']; speaker?: never; undo?: never; }
  |  /** Everything that a speaker said. */
  { conversation?: never; entity?: never; findings?: never; labelled?: never; matching?: never; memories?: never; sources?: never; space?: never; speaker: NameInSpace; undo?: never; }
  |  /** The sources that an undo took back. */
  { conversation?: never; entity?: never; findings?: never; labelled?: never; matching?: never; memories?: never; sources?: never; space?: never; speaker?: never; undo: Scalars['ID']['input']; };

export type GateCheckInput = {
  /** How long it took. */
  durationMs: Scalars['Float']['input'];
  /** Whether it passed. */
  passed: Scalars['Boolean']['input'];
};

/** Names a recall, a memory, or one memory of a recall. Given again for a recall, it replaces what was said before. */
export type GiveFeedbackInput = {
  helpful?: InputMaybe<Scalars['Boolean']['input']>;
  memory?: InputMaybe<Scalars['ID']['input']>;
  /** How the task that it informed went. */
  outcome?: InputMaybe<Outcome>;
  recall?: InputMaybe<Scalars['ID']['input']>;
};

export type GrantConsentInput = {
  /** One of the policy's categories, such as `health`. Without it, all of the space's memory. */
  category?: InputMaybe<Scalars['String']['input']>;
  expiresAt?: InputMaybe<Scalars['DateTime']['input']>;
  /** What a recall states as its `purpose`. */
  purpose: Scalars['String']['input'];
  /** Defaults to the credential's own. */
  space?: InputMaybe<Scalars['String']['input']>;
};

/** Only the entities that may be seen count. */
export type GraphEntityRelationshipFilters = {
  /** None matches. */
  none?: InputMaybe<GraphEntityWhere>;
  /** At least one matches. With `{}`, there is at least one. */
  some?: InputMaybe<GraphEntityWhere>;
};

export type GraphEntitySort = {
  name?: InputMaybe<SortDirection>;
  /** The order in which they were stored. */
  serial?: InputMaybe<SortDirection>;
};

/** Every field that is given must hold. */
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

/** Only the triples of active facts count. */
export type GraphRelationRelationshipFilters = {
  /** None matches. */
  none?: InputMaybe<GraphRelationWhere>;
  /** At least one matches. With `{}`, there is at least one. */
  some?: InputMaybe<GraphRelationWhere>;
};

export type GraphRelationSort = {
  relation?: InputMaybe<SortDirection>;
  /** The order in which they were stored. */
  serial?: InputMaybe<SortDirection>;
};

/** Every field that is given must hold. */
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
  /** Generated, with other relations and habits than those of training. */
  | 'GENERATED'
  /** The tenant's own. The rules leave a conflict to a person, which counts as a miss. */
  | 'REVIEWS'
  /** Generated, told in sentences, and read by the rule-based extractor. */
  | 'WORDED';

export type HoldTarget =
  { memory: Scalars['ID']['input']; space?: never; }
  |  { memory?: never; space: Scalars['String']['input']; };

export type IdScalarFilters = {
  eq?: InputMaybe<Scalars['ID']['input']>;
  in?: InputMaybe<Array<Scalars['ID']['input']>>;
};

/** A picture that is sent with a message. */
export type ImageInput = {
  /** What it shows. Used where the server has no captioner or that fails, and checked against the image like any caption. */
  caption?: InputMaybe<Scalars['String']['input']>;
  /** The file in base64, or a `data:` URL of it: JPEG, PNG, WebP, GIF or AVIF, up to 20 MB. No other URL is fetched. */
  data: Scalars['String']['input'];
};

export type ImportPassportInput = {
  /** The first item of the passport's `@graph`. */
  header: Scalars['JSON']['input'];
  /** Any id of the caller's for an import, by which `undo` takes back all that was sent with it. */
  importId?: InputMaybe<Scalars['ID']['input']>;
  /** Up to 200 of the items after it. Send them all, in the passport's order. */
  records: Array<Scalars['JSON']['input']>;
  /** Defaults to the credential's own. */
  space?: InputMaybe<Scalars['String']['input']>;
};

export type IngestInput = {
  documents: Array<DocumentInput>;
  /** Any id of the caller's for an import, by which `undo` takes back all that was sent with it. */
  importId?: InputMaybe<Scalars['ID']['input']>;
  /** Defaults to the credential's own. */
  space?: InputMaybe<Scalars['String']['input']>;
};

/** How a run of a job ended. */
export type JobOutcome =
  /** Its worker died or stalled, and another took over. */
  | 'ABANDONED'
  /** An error ended it. What it had committed stands. */
  | 'FAILED'
  /** It ran, and has `findings`. */
  | 'FINDINGS'
  /** It did all that was due. */
  | 'SUCCEEDED';

/** Where a job stands. */
export type JobState =
  /** It is due, and no worker has taken it yet. */
  | 'DUE'
  /** Nothing is due. */
  | 'IDLE'
  /** Its last run did not succeed, and it will be tried again at `dueAt`. */
  | 'RETRYING'
  /** A worker holds its lease. */
  | 'RUNNING'
  /** Its tries are used up. Mend the cause, then `requestJobRun`. */
  | 'WAITING';

export type LiftHoldInput = {
  id: Scalars['ID']['input'];
};

/** The order in which things were stored, or its reverse. `after` goes on from its cursor in the order asked for. */
export type ListOrder =
  | 'NEWEST_FIRST'
  | 'OLDEST_FIRST';

/** One of the six loops. */
export type LoopName =
  /** Checks that recall finds what is stored, erasures held, and the ledger only grew. */
  | 'EVALUATION'
  /** Reviews, erasures, holds, consent and policy. */
  | 'GOVERNANCE'
  /** From people's decisions to proposed cases and policy. */
  | 'LEARNING'
  /** From a question to a context. */
  | 'READ'
  /** Checks on a change to Memtrail itself. */
  | 'RELEASE_GATE'
  /** From a message to a memory. */
  | 'WRITE';

/** How a run of a loop stands. */
export type LoopOutcome =
  /** It went all the way. */
  | 'COMPLETED'
  /** It went all the way, on its fallback. */
  | 'DEGRADED'
  /** A check or a step failed. */
  | 'FAILED'
  /** A gate or a person stopped it, as they should. */
  | 'STOPPED'
  /** It waits for a person, or for a legal hold to lift. */
  | 'WAITING';

/** Every field that is given must hold. */
export type MemoryFilter = {
  /** Text that it contains, in any letter case. */
  contains?: InputMaybe<Scalars['String']['input']>;
  /** A conversation that one of its sources belongs to. */
  conversation?: InputMaybe<Scalars['String']['input']>;
  /** Whether it goes into every context. */
  core?: InputMaybe<Scalars['Boolean']['input']>;
  kind?: InputMaybe<Array<MemoryKind>>;
  /**
   * Keys and values that a source's metadata has. A value may be a test, with `eq`, `ne`, `in`, `nin`, `gt`, `gte`, `lt`,
   * `lte`, `exists` or `not`, and filters join with `and`, `or` and `not`: `{"or": [{"team": {"in": ["a", "b"]}}, {"rank": {"gte": 3}}]}`.
   */
  metadata?: InputMaybe<Scalars['JSON']['input']>;
  minConfidence?: InputMaybe<Scalars['Float']['input']>;
  minImportance?: InputMaybe<Scalars['Float']['input']>;
  pinned?: InputMaybe<Scalars['Boolean']['input']>;
  sensitivity?: InputMaybe<Array<Sensitivity>>;
  /** Said at this time or later. */
  since?: InputMaybe<Scalars['DateTime']['input']>;
  /** Defaults to ACTIVE. A recall also finds SUPERSEDED memories by default, marked as outdated. */
  status?: InputMaybe<Array<MemoryStatus>>;
  /** Said before this time. */
  until?: InputMaybe<Scalars['DateTime']['input']>;
  verbatim?: InputMaybe<Scalars['Boolean']['input']>;
};

export type MemoryKind =
  /** Something that was said or happened. */
  | 'EPISODIC'
  /** What a document says. */
  | 'KNOWLEDGE'
  /** How the person wants things done. */
  | 'PROCEDURAL'
  /** The state of a piece of work. */
  | 'PROJECT'
  /** What is so about a person or thing. */
  | 'SEMANTIC'
  /** Set by an admin. */
  | 'SYSTEM';

export type MemorySelection = {
  filter: MemoryFilter;
  /** Defaults to the credential's own. */
  space?: InputMaybe<Scalars['String']['input']>;
};

export type MemoryStatus =
  | 'ACTIVE'
  /** Kept out of recall until it is restored. */
  | 'ARCHIVED'
  /** Erased. */
  | 'FORGOTTEN'
  /** Waits for approval. */
  | 'PENDING'
  /** Waits for approval or confirmation. */
  | 'QUARANTINED'
  /** Turned down in a review, and erased. */
  | 'REJECTED'
  /** No longer holds, and is kept as history. */
  | 'SUPERSEDED'
  /** Taken back by `undo`, and kept out of every recall. Its content needs REVIEW. */
  | 'UNDONE'
  /** Hidden from everyone, because an erasure of it is waiting or consent for it was withdrawn. */
  | 'WITHHELD';

export type MergeEntitiesInput = {
  /** The entity that becomes an alias. */
  id: Scalars['ID']['input'];
  /** The entity that keeps its name. */
  into: Scalars['ID']['input'];
};

export type MessageInput = {
  /**
   * When it was said. Defaults to now. 'Yesterday' counts from here, in the day of its offset; with `Z`, in that of the
   * space's time zone.
   */
  at?: InputMaybe<Scalars['DateTime']['input']>;
  /** Says that `speaker` is the space's owner. The source keeps the name, and its facts are the user's. */
  byOwner?: InputMaybe<Scalars['Boolean']['input']>;
  /**
   * The caller's id for it within the conversation, which makes a retry safe: sending it again stores nothing
   * new, even after it was forgotten. The same id with other text is CONFLICT, unless it was erased. If you make
   * it from the text, put `digest:` in it, and only a keyed hash of it is kept. The same goes for a conversation's name.
   */
  externalId?: InputMaybe<Scalars['String']['input']>;
  /** A picture that came with it, which is captioned and kept as a source of its own. */
  image?: InputMaybe<ImageInput>;
  /** An object of the caller's own, to filter by. It never changes how the message is treated. */
  metadata?: InputMaybe<Scalars['JSON']['input']>;
  /** For an ASSISTANT message, the recall that informed it: forgetting a memory shown there erases its echo here. */
  recallId?: InputMaybe<Scalars['ID']['input']>;
  /** Only a USER's words become facts about them. */
  role?: Role;
  /** Who spoke, where a conversation has several people. Without it, a USER message is the space's owner's. */
  speaker?: InputMaybe<Scalars['String']['input']>;
  /** What was said. It may be empty where there is an image. */
  text: Scalars['String']['input'];
};

/** Why no language model answered. */
export type ModelFailure =
  /** Its answer could not be read. */
  | 'MALFORMED'
  /** The server has none. */
  | 'NOT_CONFIGURED'
  /** The provider answered 429. */
  | 'RATE_LIMITED'
  /** It declined, or gave an empty answer. */
  | 'REFUSED'
  /** It did not answer in time. */
  | 'TIMEOUT'
  /** The provider failed, or the caller's credential could not be checked. */
  | 'UNAVAILABLE';

/** A place in the ledger. A time is when the ledger recorded something, and not when it was said. */
export type Moment =
  { at: Scalars['DateTime']['input']; position?: never; }
  |  { at?: never; position: Scalars['Position']['input']; };

export type NameInSpace = {
  name: Scalars['String']['input'];
  /** Defaults to the credential's own. */
  space?: InputMaybe<Scalars['String']['input']>;
};

export type ObserveInput = {
  /** The caller's name for the conversation. Messages of one conversation give each other context in recall. */
  conversation?: InputMaybe<Scalars['String']['input']>;
  /** Keeps and screens the messages now, and leaves drawing facts from them to `checkpoint` or a worker. */
  defer?: Scalars['Boolean']['input'];
  /** Any id of the caller's for an import, by which `undo` takes back all that was sent with it. */
  importId?: InputMaybe<Scalars['ID']['input']>;
  /** In the order in which they were said. */
  messages: Array<MessageInput>;
  /** Whose memory: one person, team or project. Made on first use. Defaults to the credential's own. */
  space?: InputMaybe<Scalars['String']['input']>;
  /** Nothing is stored. */
  temporary?: Scalars['Boolean']['input'];
};

export type Outcome =
  | 'FAILURE'
  | 'SUCCESS';

export type PassportFormat =
  /** For programs and for `importPassport`, with provenance in W3C PROV terms. */
  | 'JSON_LD'
  /** For people. */
  | 'MARKDOWN';

export type Permission =
  /** Manage keys and policy. */
  | 'ADMIN'
  /** Read and verify the ledger. */
  | 'AUDIT'
  /** Erase. */
  | 'FORGET'
  /** Recall, and read content. */
  | 'READ'
  /** See and decide what is pending or quarantined. */
  | 'REVIEW'
  /** Send messages, documents and statements. */
  | 'WRITE';

export type PersonClue =
  /** One that was given, or one that their entity was merged with. */
  | 'ALIAS'
  | 'EMAIL'
  | 'FIRST_NAME'
  | 'FULL_NAME'
  | 'LAST_NAME'
  | 'PHONE'
  /** It goes on from a sentence that names them. */
  | 'PRONOUN'
  /** It is, or is in, a space of theirs. */
  | 'SPACE';

export type PersonFindingKind =
  /** The name of a message's conversation. */
  | 'CONVERSATION'
  | 'EXTERNAL_ID'
  /** A fact that names them though its sentence does not. */
  | 'FACT'
  | 'METADATA'
  /** A reviewer's note. */
  | 'NOTE'
  | 'SENTENCE'
  /** All of a space. */
  | 'SPACE'
  /** All that one speaker said in a space. */
  | 'SPEAKER'
  | 'TITLE';

/** What is known of a person. Letter case, accents and a number's punctuation make no difference. */
export type PersonInput = {
  /** Nicknames, former names and handles. */
  aliases?: InputMaybe<Array<Scalars['String']['input']>>;
  emails?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Their full name. */
  name: Scalars['String']['input'];
  phones?: InputMaybe<Array<Scalars['String']['input']>>;
  /** The spaces that are theirs. One that is named after them is found anyway. */
  spaces?: InputMaybe<Array<Scalars['String']['input']>>;
};

export type PinMemoryInput = {
  /** The version that the caller saw. Any other is CONFLICT. */
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
};

export type PlaceHoldInput = {
  reason: Scalars['String']['input'];
  target: HoldTarget;
};

/** In order of rank. */
export type PlanSetter =
  /** The file's default. */
  | 'DEFAULT'
  /** With `setPlan`. */
  | 'OPERATOR'
  /** A subscription pays for it. */
  | 'STRIPE';

export type PolicyPreset =
  | 'DEFAULT'
  /** For one's own assistant: nothing is held but planted instructions. */
  | 'PERSONAL'
  /** Every new fact is quarantined until a second conversation confirms it. */
  | 'STRICT';

export type ProfileInput = {
  /** As in `recall`. */
  audience?: InputMaybe<Scalars['String']['input']>;
  /** An entity's id, or any of its names. Only the facts that name it are kept. */
  entity?: InputMaybe<Scalars['String']['input']>;
  /** The most that `text` may take. The facts that matter most, and then the latest, are kept. */
  maxTokens?: Scalars['Int']['input'];
  /** As in `recall`. */
  purpose?: InputMaybe<Scalars['String']['input']>;
  /** Defaults to the credential's own space. */
  space?: InputMaybe<Scalars['String']['input']>;
};

export type PromoteMemoryInput = {
  /** The version that the caller saw. Any other is CONFLICT. */
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
};

export type ProvenanceEdgeKind =
  /** From a memory to one that was drawn from it. */
  | 'DERIVATION'
  /** From a source to a memory that rests on its words. */
  | 'EVIDENCE'
  /** From a memory to an entity that it names. */
  | 'MENTION'
  /** From a memory to a recall that showed it. */
  | 'RECALL'
  /** From a recall to the assistant's message that it informed. */
  | 'REPLY'
  /** From a review to the memory that it asks about. */
  | 'REVIEW'
  /** From a fact to the one that took its place. The graph goes no further along it. */
  | 'SUPERSESSION';

export type ProvenanceNodeKind =
  | 'ENTITY'
  | 'MEMORY'
  | 'RECALL'
  | 'REVIEW'
  | 'SOURCE';

export type RecallInput = {
  /** The moment of asking; 'last week' in the query counts from here. Defaults to now. */
  at?: InputMaybe<Scalars['DateTime']['input']>;
  /** Who will see the answer: one of the policy's `audiences`, which caps the sensitivity of what is recalled. */
  audience?: InputMaybe<Scalars['String']['input']>;
  /**
   * The conversation that the query is asked in. A follow-up, such as "how much does it cost?", is read in the light of its
   * last turns, and "last time" means the one before it. It narrows nothing: `filter.conversation` does.
   */
  conversation?: InputMaybe<Scalars['String']['input']>;
  /** THOROUGH adds the slower stages, such as reranking. */
  effort?: Effort;
  filter?: InputMaybe<MemoryFilter>;
  /** The last few turns before the query, oldest first, in place of the conversation's stored ones. They are not stored. */
  history?: InputMaybe<Array<ChatTurnInput>>;
  /** The most items to return, up to 200. */
  limit?: Scalars['Int']['input'];
  /** The most that `context` may take. It never shortens `items`. */
  maxTokens?: Scalars['Int']['input'];
  /** What the answer is for. Consent is checked against it; without one, every withdrawal applies and no grant. */
  purpose?: InputMaybe<Scalars['String']['input']>;
  /** A question, or the message to be answered. The ledger keeps only a keyed hash of it. */
  query: Scalars['String']['input'];
  /** Defaults to the credential's own space. */
  spaces?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Nothing is read. */
  temporary?: Scalars['Boolean']['input'];
  /** Recalls only what held in the world at this time. */
  validAt?: InputMaybe<Scalars['DateTime']['input']>;
};

/** FALLBACK: a stage failed and the rest answered. NONE: temporary, or the read could not be audited. */
export type RecallMode =
  | 'FALLBACK'
  | 'HYBRID'
  | 'NONE';

export type ReconcilerChoice =
  /** Keep the new fact beside those that it contradicts. */
  | 'ADD'
  /** Keep both, and ask a person. Only the rules choose this. */
  | 'CONFLICT'
  /** The new fact denies or ends them, so they are retracted. They stay as history. */
  | 'DELETE'
  /** Change nothing that is current. The new fact is kept as history. */
  | 'NOOP'
  /** The new fact supersedes them. */
  | 'UPDATE';

/** Why the weights' choice may not be carried out. */
export type ReconcilerOverruling =
  /** The rules found a conflict, which is a person's to settle. */
  | 'CONFLICT'
  /** A core, pinned or system fact is involved. */
  | 'PROTECTED';

export type ReconcilerUse =
  /** The weights choose, within what policy allows. */
  | 'LEARNED'
  | 'RULES'
  /** The rules choose, and the weights' choice is recorded beside theirs. */
  | 'SHADOW';

export type RememberInput = {
  /** When it was said. Defaults to now. */
  at?: InputMaybe<Scalars['DateTime']['input']>;
  /** Makes a retry safe, as for a message. */
  externalId?: InputMaybe<Scalars['String']['input']>;
  /** Any id of the caller's for an import, by which `undo` takes back all that was sent with it. */
  importId?: InputMaybe<Scalars['ID']['input']>;
  /** Defaults to what the statement suggests. SYSTEM needs ADMIN. */
  kind?: InputMaybe<MemoryKind>;
  /** An object of the caller's own, to filter by. */
  metadata?: InputMaybe<Scalars['JSON']['input']>;
  /** Defaults to the credential's own. */
  space?: InputMaybe<Scalars['String']['input']>;
  /** Whom 'I' means. Defaults to the space's owner. */
  speaker?: InputMaybe<Scalars['String']['input']>;
  /** The statement, which becomes the fact's text. */
  text: Scalars['String']['input'];
};

export type ReportGateRunInput = {
  /** The hash of the commit that was checked. */
  commit: Scalars['String']['input'];
  /** Whether each guarded change came with a test, an eval or a doc. */
  evidence: GateCheckInput;
  /** Whether the released migrations are unchanged. */
  migrations: GateCheckInput;
  /** Whether the schema still serves the released one's clients. */
  schema: GateCheckInput;
};

export type RequestJobRunInput = {
  /** The job's name. */
  job: Scalars['String']['input'];
};

export type RestoreMemoryInput = {
  /** The version that the caller saw. Any other is CONFLICT. */
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
};

export type RetainMemoryInput = {
  /** The version that the caller saw. Any other is CONFLICT. */
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
  /** Without it, the policy decides again. */
  until?: InputMaybe<Scalars['DateTime']['input']>;
};

export type ReviewEventType =
  | 'APPROVED'
  | 'OPENED'
  | 'REJECTED'
  | 'WITHDRAWN';

export type ReviewKind =
  /** Should this be remembered? */
  | 'ADMISSION'
  /** Which of these two is true? */
  | 'CONFLICT'
  /** Should this go into every context? */
  | 'PROMOTION'
  /** Someone edited, approved or promoted this, and what it came from has been undone. Should it stay? */
  | 'UNDO';

export type ReviewState =
  | 'APPROVED'
  | 'OPEN'
  | 'REJECTED'
  /** Closed without a decision, because the memory was confirmed, superseded or erased. */
  | 'WITHDRAWN';

export type RevokeKeyInput = {
  id: Scalars['ID']['input'];
};

export type Role =
  /** The agent. Kept word for word, and never a fact or a confirmation. */
  | 'ASSISTANT'
  /** A tool's output, which is untrusted unless the policy's `admission.trustedTools` names its `speaker`. */
  | 'TOOL'
  /** A person. */
  | 'USER';

export type RotateKeyInput = {
  /** When the new key expires. Defaults to when the old one would have. */
  expiresAt?: InputMaybe<Scalars['DateTime']['input']>;
  /** How long the old key goes on working, up to 30 days. With 0 it is revoked at once. */
  graceSeconds?: Scalars['Int']['input'];
  id: Scalars['ID']['input'];
};

export type Sensitivity =
  | 'NORMAL'
  /** Holds contact details. */
  | 'PERSONAL'
  /** Concerns health, sexuality, religion, politics, immigration, a criminal record or money troubles. */
  | 'SENSITIVE';

export type SetPlanInput = {
  /** A name from the file of plans. Null leaves the plan to Stripe, or else to the default. */
  plan?: InputMaybe<Scalars['String']['input']>;
  /** The tenant's id. */
  tenant: Scalars['ID']['input'];
};

export type SetPolicyInput = {
  /** The hash of the policy that the caller saw. Any other is CONFLICT. */
  expectedHash?: InputMaybe<Scalars['String']['input']>;
  /** The text of a `memory.policy.yaml`. It may give only what differs from its `preset`. */
  yaml: Scalars['String']['input'];
};

export type SetTimeZoneInput = {
  /** Defaults to the credential's own. */
  space?: InputMaybe<Scalars['String']['input']>;
  /** An IANA name, such as `Europe/Lisbon`. Null for none. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

export type SortDirection =
  | 'ASC'
  | 'DESC';

export type SourceSelection = {
  /** As in `MemoryFilter`. It cannot be empty. */
  metadata: Scalars['JSON']['input'];
  /** Defaults to all that the credential may see. */
  spaces?: InputMaybe<Array<Scalars['String']['input']>>;
};

export type SpaceRightsInput = {
  /** Defaults to the token's `permissions`. */
  permissions?: InputMaybe<Array<Permission>>;
  space: Scalars['String']['input'];
};

export type SplitEntityInput = {
  /** One of its `aliases`. */
  alias: Scalars['String']['input'];
  id: Scalars['ID']['input'];
};

export type StoreFilesState =
  /** Its last try failed, and deleted nothing. It tries again, and `memtrail doctor` tells the operator why. */
  | 'BLOCKED'
  | 'CLEARED'
  /** The Neo4j is not Memtrail's own, so this step is up to whoever runs it. */
  | 'LEFT_TO_OPERATOR'
  /** Memtrail clears them by `dueBy`. */
  | 'WAITING';

export type StringScalarFilters = {
  /** The same tests, in any letter case. */
  caseInsensitive?: InputMaybe<CaseInsensitiveStringScalarFilters>;
  contains?: InputMaybe<Scalars['String']['input']>;
  endsWith?: InputMaybe<Scalars['String']['input']>;
  eq?: InputMaybe<Scalars['String']['input']>;
  in?: InputMaybe<Array<Scalars['String']['input']>>;
  startsWith?: InputMaybe<Scalars['String']['input']>;
};

export type TrainReconcilerInput = {
  /** Train and compare, but store nothing. */
  dryRun?: Scalars['Boolean']['input'];
  /** The same seed, steps and reviews give the same weights. */
  seed?: Scalars['Int']['input'];
  /** How many steps of GRPO, from 1 to 1,000. */
  steps?: Scalars['Int']['input'];
};

export type TripleInput = {
  object: Scalars['String']['input'];
  relation: Scalars['String']['input'];
  subject: Scalars['String']['input'];
};

export type UndoInput = {
  /** The `count` that `previewUndo` gave. Any other is CONFLICT, and undoes nothing. */
  expectedCount?: InputMaybe<Scalars['Int']['input']>;
  /** Only what was written after this. */
  from?: InputMaybe<Moment>;
  /** Kept with the undo. */
  reason: Scalars['String']['input'];
  /** Only what was written to this space. Defaults to all that the credential may see. */
  space?: InputMaybe<Scalars['String']['input']>;
  target: UndoTarget;
  /** Only what was written up to this. */
  to?: InputMaybe<Moment>;
};

export type UndoState =
  | 'COMPLETED'
  /** No recall shows its target any more, and the rest is being put right. */
  | 'RUNNING';

export type UndoTarget =
  /** Every message of a conversation. */
  { conversation: NameInSpace; extractor?: never; import?: never; key?: never; sources?: never; undo?: never; }
  |  /** The facts that an extractor drew. Their sources stand. */
  { conversation?: never; extractor: ExtractorInput; import?: never; key?: never; sources?: never; undo?: never; }
  |  /** All that was sent with this `importId`. */
  { conversation?: never; extractor?: never; import: Scalars['ID']['input']; key?: never; sources?: never; undo?: never; }
  |  /** All that a key, or another `Event.actor`, wrote and edited, and its approving, archiving, pinning, promoting and feedback. */
  { conversation?: never; extractor?: never; import?: never; key: Scalars['ID']['input']; sources?: never; undo?: never; }
  |  { conversation?: never; extractor?: never; import?: never; key?: never; sources: Array<Scalars['ID']['input']>; undo?: never; }
  |  /** An earlier undo, which brings back what it took. */
  { conversation?: never; extractor?: never; import?: never; key?: never; sources?: never; undo: Scalars['ID']['input']; };

export type UnpinMemoryInput = {
  /** The version that the caller saw. Any other is CONFLICT. */
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
};

export type WithdrawConsentInput = {
  /** Without it, all of the space's memory. */
  category?: InputMaybe<Scalars['String']['input']>;
  purpose: Scalars['String']['input'];
  /** Defaults to the credential's own. */
  space?: InputMaybe<Scalars['String']['input']>;
};

export type KeyFieldsFragment = { id: string, name: string, permissions: Array<Permission>, spaces: Array<string> | null, createdAt: string, expiresAt: string | null, revokedAt: string | null };

export type KeysQueryVariables = Exact<{
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type KeysQuery = { keys: { nodes: Array<{ id: string, name: string, permissions: Array<Permission>, spaces: Array<string> | null, createdAt: string, expiresAt: string | null, revokedAt: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type RevokeKeyMutationVariables = Exact<{
  input: RevokeKeyInput;
}>;


export type RevokeKeyMutation = { revokeKey: { id: string, name: string, permissions: Array<Permission>, spaces: Array<string> | null, createdAt: string, expiresAt: string | null, revokedAt: string | null } };

export type SpacesQueryVariables = Exact<{
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type SpacesQuery = { spaces: { nodes: Array<{ name: string, createdAt: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type RotateKeyMutationVariables = Exact<{
  input: RotateKeyInput;
}>;


export type RotateKeyMutation = { rotateKey: { id: string, secret: string } };

export type QueuedReviewFragment = { id: string, kind: ReviewKind, state: ReviewState, reason: string, memory: { id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, evidence: { nodes: Array<{ quote: string | null, source: { role: Role | null, speaker: string | null, title: string | null, at: string } }> }, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> }, against: { id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> } | null };

export type ReviewQueueQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  state?: InputMaybe<ReviewState>;
  kind?: InputMaybe<ReviewKind>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ReviewQueueQuery = { reviews: { nodes: Array<{ id: string, kind: ReviewKind, state: ReviewState, reason: string, memory: { id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, evidence: { nodes: Array<{ quote: string | null, source: { role: Role | null, speaker: string | null, title: string | null, at: string } }> }, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> }, against: { id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type DecideReviewsMutationVariables = Exact<{
  input: DecideReviewsInput;
}>;


export type DecideReviewsMutation = { decideReviews: Array<{ id: string, review: { state: ReviewState } | null, refusal: { code: string, message: string } | null }> };

export type CurrentPolicyQueryVariables = Exact<{ [key: string]: never; }>;


export type CurrentPolicyQuery = { policy: { hash: string, yaml: string, setAt: string } };

export type PolicyHistoryQueryVariables = Exact<{
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type PolicyHistoryQuery = { policies: { nodes: Array<{ hash: string, yaml: string, setAt: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type PresetYamlQueryVariables = Exact<{
  name: PolicyPreset;
}>;


export type PresetYamlQuery = { policyPreset: string };

export type SimulatePolicyQueryVariables = Exact<{
  yaml: Scalars['String']['input'];
  space?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
}>;


export type SimulatePolicyQuery = { simulatePolicy: { hash: string, examined: number, unblocked: Array<{ rule: string, count: number }>, differences: { totalCount: number, nodes: Array<{ memory: { id: string, text: string | null }, current: { action: Action, rule: string, expiresAt: string | null }, proposed: { action: Action, rule: string, expiresAt: string | null } }> } } };

export type SetPolicyMutationVariables = Exact<{
  input: SetPolicyInput;
}>;


export type SetPolicyMutation = { setPolicy: { hash: string, setAt: string } };

export type AuditEventFragment = { actorName: string | null, space: string | null, data: unknown, position: number, type: string, at: string, actor: string, policyHash: string, hash: string };

export type AuditEventsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<EventFilter>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type AuditEventsQuery = { events: { nodes: Array<{ actorName: string | null, space: string | null, data: unknown, position: number, type: string, at: string, actor: string, policyHash: string, hash: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type FollowEventsSubscriptionVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<EventFilter>;
  after?: InputMaybe<Scalars['Position']['input']>;
}>;


export type FollowEventsSubscription = { events: { actorName: string | null, space: string | null, data: unknown, position: number, type: string, at: string, actor: string, policyHash: string, hash: string } };

export type ShownInRecallQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type ShownInRecallQuery = { pastRecall: { id: string, at: string, actor: string, actorName: string | null, mode: RecallMode, shown: Array<{ version: number, memory: { id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> } }> } | null };

export type SeenByQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type SeenByQuery = { memory: { seenBy: { nodes: Array<{ actor: string, actorName: string | null, firstAt: string, lastAt: string, recalls: number, reads: number }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null } | null };

export type ErasureFieldsFragment = { id: string, kind: ErasureKind | null, space: string | null, state: ErasureState, count: number, reason: string, requestedBy: string | null, requestedAt: string, completedAt: string | null, storeFiles: { state: StoreFilesState, dueBy: string | null, clearedAt: string | null, detail: string } | null };

export type ErasuresQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  unfinished: Scalars['Boolean']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ErasuresQuery = { erasures: { nodes: Array<{ id: string, kind: ErasureKind | null, space: string | null, state: ErasureState, count: number, reason: string, requestedBy: string | null, requestedAt: string, completedAt: string | null, storeFiles: { state: StoreFilesState, dueBy: string | null, clearedAt: string | null, detail: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ErasureReceiptQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type ErasureReceiptQuery = { erasure: { state: ErasureState, receipt: string | null } | null };

export type HoldFieldsFragment = { id: string, space: string | null, count: number, reason: string, placedAt: string, liftedAt: string | null, memory: { id: string, text: string | null } | null };

export type HoldsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  includeLifted: Scalars['Boolean']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type HoldsQuery = { holds: { nodes: Array<{ id: string, space: string | null, count: number, reason: string, placedAt: string, liftedAt: string | null, memory: { id: string, text: string | null } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type PlaceHoldMutationVariables = Exact<{
  input: PlaceHoldInput;
}>;


export type PlaceHoldMutation = { placeHold: { id: string, space: string | null, count: number, reason: string, placedAt: string, liftedAt: string | null, memory: { id: string, text: string | null } | null } };

export type LiftHoldMutationVariables = Exact<{
  input: LiftHoldInput;
}>;


export type LiftHoldMutation = { liftHold: { id: string, space: string | null, count: number, reason: string, placedAt: string, liftedAt: string | null, memory: { id: string, text: string | null } | null } };

export type ConsentFieldsFragment = { purpose: string, category: string | null, state: ConsentState, changedAt: string, expiresAt: string | null };

export type ConsentsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ConsentsQuery = { consents: { nodes: Array<{ purpose: string, category: string | null, state: ConsentState, changedAt: string, expiresAt: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type GrantConsentMutationVariables = Exact<{
  input: GrantConsentInput;
}>;


export type GrantConsentMutation = { grantConsent: { purpose: string, category: string | null, state: ConsentState, changedAt: string, expiresAt: string | null } };

export type WithdrawConsentMutationVariables = Exact<{
  input: WithdrawConsentInput;
}>;


export type WithdrawConsentMutation = { withdrawConsent: { purpose: string, category: string | null, state: ConsentState, changedAt: string, expiresAt: string | null } };

export type StatsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  read: Scalars['Boolean']['input'];
  review: Scalars['Boolean']['input'];
  usage: Scalars['Boolean']['input'];
}>;


export type StatsQuery = { position: number, facts: { totalCount: number }, verbatim: { totalCount: number }, core: { totalCount: number }, pending: { totalCount: number }, quarantined: { totalCount: number }, superseded: { totalCount: number }, archived: { totalCount: number }, erased: { totalCount: number }, entities?: { totalCount: number }, openReviews?: { totalCount: number }, usage?: { total: { sources: number, recalls: number, calls: number, inputTokens: number, outputTokens: number, tokensSaved: number, failures: number } } };

export type ManagedMemoryFragment = { pinned: boolean, core: boolean, retainUntil: string | null, id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> };

export type EditMemoryMutationVariables = Exact<{
  input: EditMemoryInput;
}>;


export type EditMemoryMutation = { memory: { pinned: boolean, core: boolean, retainUntil: string | null, id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> } };

export type ArchiveMemoryMutationVariables = Exact<{
  input: ArchiveMemoryInput;
}>;


export type ArchiveMemoryMutation = { memory: { pinned: boolean, core: boolean, retainUntil: string | null, id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> } };

export type RestoreMemoryMutationVariables = Exact<{
  input: RestoreMemoryInput;
}>;


export type RestoreMemoryMutation = { memory: { pinned: boolean, core: boolean, retainUntil: string | null, id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> } };

export type PinMemoryMutationVariables = Exact<{
  input: PinMemoryInput;
}>;


export type PinMemoryMutation = { memory: { pinned: boolean, core: boolean, retainUntil: string | null, id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> } };

export type UnpinMemoryMutationVariables = Exact<{
  input: UnpinMemoryInput;
}>;


export type UnpinMemoryMutation = { memory: { pinned: boolean, core: boolean, retainUntil: string | null, id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> } };

export type PromoteMemoryMutationVariables = Exact<{
  input: PromoteMemoryInput;
}>;


export type PromoteMemoryMutation = { memory: { pinned: boolean, core: boolean, retainUntil: string | null, id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> } };

export type DemoteMemoryMutationVariables = Exact<{
  input: DemoteMemoryInput;
}>;


export type DemoteMemoryMutation = { memory: { pinned: boolean, core: boolean, retainUntil: string | null, id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> } };

export type RetainMemoryMutationVariables = Exact<{
  input: RetainMemoryInput;
}>;


export type RetainMemoryMutation = { memory: { pinned: boolean, core: boolean, retainUntil: string | null, id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> } };

export type EntityListQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  contains?: InputMaybe<Scalars['String']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type EntityListQuery = { entities: { nodes: Array<{ id: string, name: string, aliases: Array<string> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type MergeEntitiesMutationVariables = Exact<{
  input: MergeEntitiesInput;
}>;


export type MergeEntitiesMutation = { mergeEntities: { id: string, name: string, aliases: Array<string> } };

export type SplitEntityMutationVariables = Exact<{
  input: SplitEntityInput;
}>;


export type SplitEntityMutation = { splitEntity: { id: string, name: string, aliases: Array<string> } };

export type ChatMutationVariables = Exact<{
  input: ChatInput;
}>;


export type ChatMutation = { chat: { reply: string, modelAnswered: boolean, modelFailure: ModelFailure | null, recall: { id: string | null, items: Array<{ memory: { id: string, text: string | null } }> }, decisions: Array<{ index: number, action: Action, rule: string }> } };

export type PlanFieldsFragment = { name: string, setBy: PlanSetter, since: string, until: string, sources: { used: number, limit: number | null }, recalls: { used: number, limit: number | null }, modelTokens: { used: number, limit: number | null } };

export type PlanQueryVariables = Exact<{ [key: string]: never; }>;


export type PlanQuery = { plan: { name: string, setBy: PlanSetter, since: string, until: string, sources: { used: number, limit: number | null }, recalls: { used: number, limit: number | null }, modelTokens: { used: number, limit: number | null } } | null };

export type PlanOfQueryVariables = Exact<{
  tenant: Scalars['ID']['input'];
}>;


export type PlanOfQuery = { planOf: { name: string, setBy: PlanSetter, since: string, until: string, sources: { used: number, limit: number | null }, recalls: { used: number, limit: number | null }, modelTokens: { used: number, limit: number | null } } | null };

export type SetPlanMutationVariables = Exact<{
  input: SetPlanInput;
}>;


export type SetPlanMutation = { setPlan: { name: string, setBy: PlanSetter, since: string, until: string, sources: { used: number, limit: number | null }, recalls: { used: number, limit: number | null }, modelTokens: { used: number, limit: number | null } } };

export type WeightsFieldsFragment = { hash: string, trainedAt: string, seed: number, rewards: Array<number>, reviewsRead: number, reviewsLearned: number, comparisons: Array<{ set: HeldOutSet, episodes: number, questions: number, rules: number, learned: number }> };

export type TrainReconcilerMutationVariables = Exact<{
  input: TrainReconcilerInput;
}>;


export type TrainReconcilerMutation = { trainReconciler: { hash: string, trainedAt: string, seed: number, rewards: Array<number>, reviewsRead: number, reviewsLearned: number, comparisons: Array<{ set: HeldOutSet, episodes: number, questions: number, rules: number, learned: number }> } };

export type CurrentReconcilerQueryVariables = Exact<{ [key: string]: never; }>;


export type CurrentReconcilerQuery = { reconciler: { use: ReconcilerUse, inEffect: ReconcilerUse, agreed: number, differed: number, weights: { hash: string, trainedAt: string, seed: number, rewards: Array<number>, reviewsRead: number, reviewsLearned: number, comparisons: Array<{ set: HeldOutSet, episodes: number, questions: number, rules: number, learned: number }> } | null } };

export type ReconcilerDifferencesQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  weights?: InputMaybe<Scalars['String']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ReconcilerDifferencesQuery = { reconcilerDifferences: { nodes: Array<{ position: number, at: string, weights: string, use: ReconcilerUse, rules: ReconcilerChoice, learned: ReconcilerChoice, overruled: ReconcilerOverruling | null, memory: { id: string, text: string | null } | null, neighbours: { nodes: Array<{ id: string, text: string | null }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type PublicKeyQueryVariables = Exact<{ [key: string]: never; }>;


export type PublicKeyQuery = { publicKey: { pem: string } };

export type ImportDecisionsFragment = { decisions: Array<{ index: number, action: Action, reason: string, memory: { id: string } | null }> };

export type ImportMessagesMutationVariables = Exact<{
  input: ObserveInput;
}>;


export type ImportMessagesMutation = { capture: { decisions: Array<{ index: number, action: Action, reason: string, memory: { id: string } | null }> } };

export type ImportDocumentsMutationVariables = Exact<{
  input: IngestInput;
}>;


export type ImportDocumentsMutation = { capture: { decisions: Array<{ index: number, action: Action, reason: string, memory: { id: string } | null }> } };

export type ImportFactMutationVariables = Exact<{
  input: RememberInput;
}>;


export type ImportFactMutation = { capture: { decisions: Array<{ index: number, action: Action, reason: string, memory: { id: string } | null }> } };

export type ImportPassportMutationVariables = Exact<{
  input: ImportPassportInput;
}>;


export type ImportPassportMutation = { capture: { decisions: Array<{ index: number, action: Action, reason: string, memory: { id: string } | null }> } };

export type GraphEntitiesQueryVariables = Exact<{
  space: Scalars['String']['input'];
  contains?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
}>;


export type GraphEntitiesQuery = { entities: { nodes: Array<{ id: string, name: string, aliases: Array<string> }>, pageInfo: { hasNextPage: boolean } } };

export type GraphRelationsQueryVariables = Exact<{
  space: Scalars['String']['input'];
  entity?: InputMaybe<Scalars['ID']['input']>;
  first: Scalars['Int']['input'];
}>;


export type GraphRelationsQuery = { relations: { nodes: Array<{ relation: string, negated: boolean, subject: { name: string }, object: { name: string }, memory: { id: string } }>, pageInfo: { hasNextPage: boolean } } };

export type Mem0SourcesFragment = { evidence: { nodes: Array<{ source: { role: Role | null, at: string, metadata: unknown | null } }> } };

export type Mem0MemoryFragment = { id: string, space: string | null, status: MemoryStatus, text: string | null, verbatim: boolean, categories: Array<string>, at: string, supersededBy: { evidence: { nodes: Array<{ source: { role: Role | null, at: string, metadata: unknown | null } }> } } | null, evidence: { nodes: Array<{ source: { role: Role | null, at: string, metadata: unknown | null } }> } };

export type Mem0GetQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type Mem0GetQuery = { memory: { id: string, space: string | null, status: MemoryStatus, text: string | null, verbatim: boolean, categories: Array<string>, at: string, supersededBy: { evidence: { nodes: Array<{ source: { role: Role | null, at: string, metadata: unknown | null } }> } } | null, evidence: { nodes: Array<{ source: { role: Role | null, at: string, metadata: unknown | null } }> } } | null };

export type Mem0ListQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<MemoryFilter>;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type Mem0ListQuery = { memories: { nodes: Array<{ id: string, space: string | null, status: MemoryStatus, text: string | null, verbatim: boolean, categories: Array<string>, at: string, supersededBy: { evidence: { nodes: Array<{ source: { role: Role | null, at: string, metadata: unknown | null } }> } } | null, evidence: { nodes: Array<{ source: { role: Role | null, at: string, metadata: unknown | null } }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type Mem0CountQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<MemoryFilter>;
}>;


export type Mem0CountQuery = { memories: { totalCount: number } };

export type Mem0SkimQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<MemoryFilter>;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type Mem0SkimQuery = { memories: { nodes: Array<{ id: string, space: string | null, supersededBy: { id: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type Mem0HitsFragment = { mode: RecallMode, items: Array<{ score: number, memory: { id: string, space: string | null, status: MemoryStatus, text: string | null, verbatim: boolean, categories: Array<string>, at: string, origins: { nodes: Array<{ quote: string | null, source: { id: string } }> }, supersededBy: { evidence: { nodes: Array<{ source: { role: Role | null, at: string, metadata: unknown | null } }> } } | null, evidence: { nodes: Array<{ source: { role: Role | null, at: string, metadata: unknown | null } }> } } }> };

export type Mem0SearchQueryVariables = Exact<{
  all: RecallInput;
  facts: RecallInput;
}>;


export type Mem0SearchQuery = { all: { mode: RecallMode, items: Array<{ score: number, memory: { id: string, space: string | null, status: MemoryStatus, text: string | null, verbatim: boolean, categories: Array<string>, at: string, origins: { nodes: Array<{ quote: string | null, source: { id: string } }> }, supersededBy: { evidence: { nodes: Array<{ source: { role: Role | null, at: string, metadata: unknown | null } }> } } | null, evidence: { nodes: Array<{ source: { role: Role | null, at: string, metadata: unknown | null } }> } } }> }, facts: { mode: RecallMode, items: Array<{ score: number, memory: { id: string, space: string | null, status: MemoryStatus, text: string | null, verbatim: boolean, categories: Array<string>, at: string, origins: { nodes: Array<{ quote: string | null, source: { id: string } }> }, supersededBy: { evidence: { nodes: Array<{ source: { role: Role | null, at: string, metadata: unknown | null } }> } } | null, evidence: { nodes: Array<{ source: { role: Role | null, at: string, metadata: unknown | null } }> } } }> } };

export type Mem0ChangesQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type Mem0ChangesQuery = { events: { nodes: Array<{ position: number, type: string, at: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type Mem0TextAtQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  position: Scalars['Position']['input'];
}>;


export type Mem0TextAtQuery = { memory: { text: string | null } | null };

export type Mem0SpacesQueryVariables = Exact<{
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type Mem0SpacesQuery = { spaces: { nodes: Array<{ name: string, createdAt: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type Mem0EditMutationVariables = Exact<{
  input: EditMemoryInput;
}>;


export type Mem0EditMutation = { editMemory: { id: string, space: string | null, status: MemoryStatus, text: string | null, verbatim: boolean, categories: Array<string>, at: string, supersededBy: { evidence: { nodes: Array<{ source: { role: Role | null, at: string, metadata: unknown | null } }> } } | null, evidence: { nodes: Array<{ source: { role: Role | null, at: string, metadata: unknown | null } }> } } };

export type Mem0FeedbackMutationVariables = Exact<{
  input: GiveFeedbackInput;
}>;


export type Mem0FeedbackMutation = { giveFeedback: Array<{ id: string }> };

export type MemoryFieldsFragment = { id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> };

export type SourcedMemoryFragment = { id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, evidence: { nodes: Array<{ source: { id: string, externalId: string | null, conversation: string | null, role: Role | null, speaker: string | null, title: string | null, at: string, metadata: unknown | null } }> }, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> };

export type CaptureFieldsFragment = { decisions: Array<{ index: number, action: Action, rule: string, reason: string, memory: { id: string, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, version: number } | null }> };

export type ReviewFieldsFragment = { id: string, kind: ReviewKind, state: ReviewState, reason: string, openedAt: string, decidedAt: string | null, decidedBy: string | null, note: string | null, memory: { id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> }, against: { id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> } | null };

export type EventFieldsFragment = { position: number, type: string, at: string, actor: string, policyHash: string, hash: string };

export type PageFragment = { hasNextPage: boolean, endCursor: string | null };

export type ObserveMutationVariables = Exact<{
  input: ObserveInput;
}>;


export type ObserveMutation = { observe: { decisions: Array<{ index: number, action: Action, rule: string, reason: string, memory: { id: string, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, version: number } | null }> } };

export type IngestMutationVariables = Exact<{
  input: IngestInput;
}>;


export type IngestMutation = { ingest: { decisions: Array<{ index: number, action: Action, rule: string, reason: string, memory: { id: string, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, version: number } | null }> } };

export type RememberMutationVariables = Exact<{
  input: RememberInput;
}>;


export type RememberMutation = { remember: { decisions: Array<{ index: number, action: Action, rule: string, reason: string, memory: { id: string, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, version: number } | null }> } };

export type CheckpointMutationVariables = Exact<{
  input: CheckpointInput;
}>;


export type CheckpointMutation = { checkpoint: { decisions: Array<{ index: number, action: Action, rule: string, reason: string, memory: { id: string, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, version: number } | null }> } };

export type RecallQueryVariables = Exact<{
  input: RecallInput;
}>;


export type RecallQuery = { recall: { id: string | null, mode: RecallMode, context: string, items: Array<{ score: number, breakdown: Array<{ signal: string, value: number }>, memory: { id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, evidence: { nodes: Array<{ source: { id: string, externalId: string | null, conversation: string | null, role: Role | null, speaker: string | null, title: string | null, at: string, metadata: unknown | null } }> }, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> } }> } };

export type ContextQueryVariables = Exact<{
  input: RecallInput;
}>;


export type ContextQuery = { recall: { id: string | null, mode: RecallMode, context: string } };

export type MemoryQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type MemoryQuery = { memory: { rule: string, why: string, id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, supersededBy: { id: string } | null, evidence: { nodes: Array<{ quote: string | null, source: { id: string, externalId: string | null, conversation: string | null, role: Role | null, speaker: string | null, title: string | null, at: string, metadata: unknown | null } }> }, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> } | null };

export type ProfileQueryVariables = Exact<{
  input: ProfileInput;
}>;


export type ProfileQuery = { profile: { id: string, text: string, complete: boolean, groups: Array<{ name: string, facts: Array<{ id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, evidence: { nodes: Array<{ source: { id: string, externalId: string | null, conversation: string | null, role: Role | null, speaker: string | null, title: string | null, at: string, metadata: unknown | null } }> }, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> }> }> } };

export type ConversationsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  order?: ListOrder;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ConversationsQuery = { conversations: { nodes: Array<{ name: string, startedAt: string, lastAt: string, turnCount: number }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type TurnsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  conversation: Scalars['String']['input'];
  order?: ListOrder;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type TurnsQuery = { conversation: { turns: { nodes: Array<{ id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, evidence: { nodes: Array<{ source: { id: string, externalId: string | null, conversation: string | null, role: Role | null, speaker: string | null, title: string | null, at: string, metadata: unknown | null } }> }, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type MemoriesQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<MemoryFilter>;
  asOf?: InputMaybe<Scalars['Position']['input']>;
  validAt?: InputMaybe<Scalars['DateTime']['input']>;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type MemoriesQuery = { memories: { nodes: Array<{ id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, evidence: { nodes: Array<{ source: { id: string, externalId: string | null, conversation: string | null, role: Role | null, speaker: string | null, title: string | null, at: string, metadata: unknown | null } }> }, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type PreviewForgetQueryVariables = Exact<{
  target: ForgetTarget;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type PreviewForgetQuery = { previewForget: { totalCount: number, nodes: Array<{ id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ForgetMutationVariables = Exact<{
  input: ForgetInput;
}>;


export type ForgetMutation = { forget: { id: string, count: number, receipt: string | null, storeFiles: { state: StoreFilesState, dueBy: string | null, clearedAt: string | null, detail: string } | null } };

export type StoreFilesFieldsFragment = { state: StoreFilesState, dueBy: string | null, clearedAt: string | null, detail: string };

export type ReviewsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  state?: InputMaybe<ReviewState>;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ReviewsQuery = { reviews: { nodes: Array<{ id: string, kind: ReviewKind, state: ReviewState, reason: string, openedAt: string, decidedAt: string | null, decidedBy: string | null, note: string | null, memory: { id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> }, against: { id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type DecideReviewMutationVariables = Exact<{
  input: DecideReviewInput;
}>;


export type DecideReviewMutation = { decideReview: { id: string, kind: ReviewKind, state: ReviewState, reason: string, openedAt: string, decidedAt: string | null, decidedBy: string | null, note: string | null, memory: { id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> }, against: { id: string, space: string | null, kind: MemoryKind, status: MemoryStatus, text: string | null, verbatim: boolean, validFrom: string | null, validTo: string | null, at: string, createdAt: string, version: number, confidence: number, sensitivity: Sensitivity, triples: Array<{ subject: string, relation: string, object: string, negated: boolean }> } | null } };

export type EventsQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<EventFilter>;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type EventsQuery = { events: { nodes: Array<{ position: number, type: string, at: string, actor: string, policyHash: string, hash: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type WatchSubscriptionVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<EventFilter>;
  after?: InputMaybe<Scalars['Position']['input']>;
}>;


export type WatchSubscription = { events: { position: number, type: string, at: string, actor: string, policyHash: string, hash: string } };

export type PositionQueryVariables = Exact<{ [key: string]: never; }>;


export type PositionQuery = { position: number };

export type ViewerQueryVariables = Exact<{ [key: string]: never; }>;


export type ViewerQuery = { viewer: { actor: string, tenant: string, permissions: Array<Permission>, spaces: Array<string> | null } };

export type VerifyLedgerQueryVariables = Exact<{
  checkpoint?: InputMaybe<Scalars['String']['input']>;
}>;


export type VerifyLedgerQuery = { verifyLedger: { ok: boolean, size: number, checkpoint: string | null, problems: Array<string> } };

export type CreateKeyMutationVariables = Exact<{
  input: CreateKeyInput;
}>;


export type CreateKeyMutation = { createKey: { id: string, secret: string, tenant: string } };

export type CreateTokenMutationVariables = Exact<{
  input: CreateTokenInput;
}>;


export type CreateTokenMutation = { createToken: { token: string, expiresAt: string } };

export type CreateTenantMutationVariables = Exact<{
  input: CreateTenantInput;
}>;


export type CreateTenantMutation = { createTenant: { id: string, secret: string, tenant: string } };

export type PassportQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  format?: PassportFormat;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type PassportQuery = { passport: { text: string, next: string | null } };

export type ExcerptFieldsFragment = { part: ExcerptPart, text: string | null, whole: boolean, start: number | null, end: number | null, echo: boolean, memory: { id: string, space: string | null, verbatim: boolean } };

export type ExcerptPageFragment = { nodes: Array<{ part: ExcerptPart, text: string | null, whole: boolean, start: number | null, end: number | null, echo: boolean, memory: { id: string, space: string | null, verbatim: boolean } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } };

export type PreviewErasureQueryVariables = Exact<{
  target: ForgetTarget;
  going?: InputMaybe<Scalars['String']['input']>;
  staying?: InputMaybe<Scalars['String']['input']>;
}>;


export type PreviewErasureQuery = { previewErasure: { count: number, digest: string, spaces: Array<string>, going: { nodes: Array<{ part: ExcerptPart, text: string | null, whole: boolean, start: number | null, end: number | null, echo: boolean, memory: { id: string, space: string | null, verbatim: boolean } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, staying: { nodes: Array<{ part: ExcerptPart, text: string | null, whole: boolean, start: number | null, end: number | null, echo: boolean, memory: { id: string, space: string | null, verbatim: boolean } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } };

export type FindingFieldsFragment = { id: string, kind: PersonFindingKind, certainty: Certainty, matchedBy: PersonClue, space: string, text: string, speaker: string | null, at: string | null, count: number | null };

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

export type ChangeFieldsFragment = { kind: ChangeKind, why: string, position: number | null, before: { status: MemoryStatus, text: string | null } | null, after: { id: string, status: MemoryStatus, text: string | null, verbatim: boolean } };

export type UndoFieldsFragment = { id: string, count: number, state: UndoState, reason: string, requestedAt: string, lifts: string | null, undoneBy: string | null };

export type PreviewUndoQueryVariables = Exact<{
  target: UndoTarget;
  space?: InputMaybe<Scalars['String']['input']>;
  from?: InputMaybe<Moment>;
  to?: InputMaybe<Moment>;
  first?: Scalars['Int']['input'];
}>;


export type PreviewUndoQuery = { previewUndo: { count: number, position: number, changes: { totalCount: number, nodes: Array<{ kind: ChangeKind, why: string, position: number | null, before: { status: MemoryStatus, text: string | null } | null, after: { id: string, status: MemoryStatus, text: string | null, verbatim: boolean } }> }, dependents: { totalCount: number, nodes: Array<{ act: DependentAct, actor: string, actorName: string | null, at: string, memory: { id: string, text: string | null } }> }, exposure: { totalCount: number, nodes: Array<{ recall: string, at: string, actor: string, actorName: string | null, showed: Array<{ id: string }>, replies: Array<{ id: string, text: string | null }> }> } } };

export type PreviewUndoReportQueryVariables = Exact<{
  target: UndoTarget;
  space?: InputMaybe<Scalars['String']['input']>;
  from?: InputMaybe<Moment>;
  to?: InputMaybe<Moment>;
}>;


export type PreviewUndoReportQuery = { previewUndo: { report: string } };

export type UndoReportQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type UndoReportQuery = { pastUndo: { report: string } | null };

export type PastUndoQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type PastUndoQuery = { pastUndo: { id: string, count: number, state: UndoState, reason: string, requestedAt: string, lifts: string | null, undoneBy: string | null } | null };

export type UndosQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  order?: ListOrder;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type UndosQuery = { undos: { nodes: Array<{ id: string, count: number, state: UndoState, reason: string, requestedAt: string, lifts: string | null, undoneBy: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ChangesQueryVariables = Exact<{
  space?: InputMaybe<Scalars['String']['input']>;
  from?: InputMaybe<Moment>;
  to?: InputMaybe<Moment>;
  verbatim?: InputMaybe<Scalars['Boolean']['input']>;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ChangesQuery = { changes: { nodes: Array<{ kind: ChangeKind, why: string, position: number | null, before: { status: MemoryStatus, text: string | null } | null, after: { id: string, status: MemoryStatus, text: string | null, verbatim: boolean } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type UndoMutationVariables = Exact<{
  input: UndoInput;
}>;


export type UndoMutation = { undo: { id: string, count: number, state: UndoState, reason: string, requestedAt: string, lifts: string | null, undoneBy: string | null } };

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
export const KeyFieldsFragmentDoc = new TypedDocumentString(`
    fragment KeyFields on Key {
  id
  name
  permissions
  spaces
  createdAt
  expiresAt
  revokedAt
}
    `, {"fragmentName":"KeyFields"}) as unknown as TypedDocumentString<KeyFieldsFragment, unknown>;
export const MemoryFieldsFragmentDoc = new TypedDocumentString(`
    fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}
    `, {"fragmentName":"MemoryFields"}) as unknown as TypedDocumentString<MemoryFieldsFragment, unknown>;
export const QueuedReviewFragmentDoc = new TypedDocumentString(`
    fragment QueuedReview on Review {
  id
  kind
  state
  reason
  memory {
    ...MemoryFields
    evidence(first: 3) {
      nodes {
        quote
        source {
          role
          speaker
          title
          at
        }
      }
    }
  }
  against {
    ...MemoryFields
  }
}
    fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}`, {"fragmentName":"QueuedReview"}) as unknown as TypedDocumentString<QueuedReviewFragment, unknown>;
export const EventFieldsFragmentDoc = new TypedDocumentString(`
    fragment EventFields on Event {
  position
  type
  at
  actor
  policyHash
  hash
}
    `, {"fragmentName":"EventFields"}) as unknown as TypedDocumentString<EventFieldsFragment, unknown>;
export const AuditEventFragmentDoc = new TypedDocumentString(`
    fragment AuditEvent on Event {
  ...EventFields
  actorName
  space
  data
}
    fragment EventFields on Event {
  position
  type
  at
  actor
  policyHash
  hash
}`, {"fragmentName":"AuditEvent"}) as unknown as TypedDocumentString<AuditEventFragment, unknown>;
export const StoreFilesFieldsFragmentDoc = new TypedDocumentString(`
    fragment StoreFilesFields on StoreFiles {
  state
  dueBy
  clearedAt
  detail
}
    `, {"fragmentName":"StoreFilesFields"}) as unknown as TypedDocumentString<StoreFilesFieldsFragment, unknown>;
export const ErasureFieldsFragmentDoc = new TypedDocumentString(`
    fragment ErasureFields on Erasure {
  id
  kind
  space
  state
  count
  reason
  requestedBy
  requestedAt
  completedAt
  storeFiles {
    ...StoreFilesFields
  }
}
    fragment StoreFilesFields on StoreFiles {
  state
  dueBy
  clearedAt
  detail
}`, {"fragmentName":"ErasureFields"}) as unknown as TypedDocumentString<ErasureFieldsFragment, unknown>;
export const HoldFieldsFragmentDoc = new TypedDocumentString(`
    fragment HoldFields on Hold {
  id
  space
  memory {
    id
    text
  }
  count
  reason
  placedAt
  liftedAt
}
    `, {"fragmentName":"HoldFields"}) as unknown as TypedDocumentString<HoldFieldsFragment, unknown>;
export const ConsentFieldsFragmentDoc = new TypedDocumentString(`
    fragment ConsentFields on Consent {
  purpose
  category
  state
  changedAt
  expiresAt
}
    `, {"fragmentName":"ConsentFields"}) as unknown as TypedDocumentString<ConsentFieldsFragment, unknown>;
export const ManagedMemoryFragmentDoc = new TypedDocumentString(`
    fragment ManagedMemory on Memory {
  ...MemoryFields
  pinned
  core
  retainUntil
}
    fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}`, {"fragmentName":"ManagedMemory"}) as unknown as TypedDocumentString<ManagedMemoryFragment, unknown>;
export const PlanFieldsFragmentDoc = new TypedDocumentString(`
    fragment PlanFields on Plan {
  name
  setBy
  since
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
    `, {"fragmentName":"PlanFields"}) as unknown as TypedDocumentString<PlanFieldsFragment, unknown>;
export const WeightsFieldsFragmentDoc = new TypedDocumentString(`
    fragment WeightsFields on ReconcilerWeights {
  hash
  trainedAt
  seed
  rewards
  reviewsRead
  reviewsLearned
  comparisons {
    set
    episodes
    questions
    rules
    learned
  }
}
    `, {"fragmentName":"WeightsFields"}) as unknown as TypedDocumentString<WeightsFieldsFragment, unknown>;
export const ImportDecisionsFragmentDoc = new TypedDocumentString(`
    fragment ImportDecisions on Capture {
  decisions {
    index
    action
    reason
    memory {
      id
    }
  }
}
    `, {"fragmentName":"ImportDecisions"}) as unknown as TypedDocumentString<ImportDecisionsFragment, unknown>;
export const Mem0SourcesFragmentDoc = new TypedDocumentString(`
    fragment Mem0Sources on Memory {
  evidence(first: 10) {
    nodes {
      source {
        role
        at
        metadata
      }
    }
  }
}
    `, {"fragmentName":"Mem0Sources"}) as unknown as TypedDocumentString<Mem0SourcesFragment, unknown>;
export const Mem0MemoryFragmentDoc = new TypedDocumentString(`
    fragment Mem0Memory on Memory {
  id
  space
  status
  text
  verbatim
  categories
  at
  ...Mem0Sources
  supersededBy {
    ...Mem0Sources
  }
}
    fragment Mem0Sources on Memory {
  evidence(first: 10) {
    nodes {
      source {
        role
        at
        metadata
      }
    }
  }
}`, {"fragmentName":"Mem0Memory"}) as unknown as TypedDocumentString<Mem0MemoryFragment, unknown>;
export const Mem0HitsFragmentDoc = new TypedDocumentString(`
    fragment Mem0Hits on Recall {
  mode
  items {
    score
    memory {
      ...Mem0Memory
      origins: evidence(first: 10) {
        nodes {
          quote
          source {
            id
          }
        }
      }
    }
  }
}
    fragment Mem0Sources on Memory {
  evidence(first: 10) {
    nodes {
      source {
        role
        at
        metadata
      }
    }
  }
}
fragment Mem0Memory on Memory {
  id
  space
  status
  text
  verbatim
  categories
  at
  ...Mem0Sources
  supersededBy {
    ...Mem0Sources
  }
}`, {"fragmentName":"Mem0Hits"}) as unknown as TypedDocumentString<Mem0HitsFragment, unknown>;
export const SourcedMemoryFragmentDoc = new TypedDocumentString(`
    fragment SourcedMemory on Memory {
  ...MemoryFields
  evidence(first: 1) {
    nodes {
      source {
        id
        externalId
        conversation
        role
        speaker
        title
        at
        metadata
      }
    }
  }
}
    fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}`, {"fragmentName":"SourcedMemory"}) as unknown as TypedDocumentString<SourcedMemoryFragment, unknown>;
export const CaptureFieldsFragmentDoc = new TypedDocumentString(`
    fragment CaptureFields on Capture {
  decisions {
    index
    action
    rule
    reason
    memory {
      id
      kind
      status
      text
      verbatim
      version
    }
  }
}
    `, {"fragmentName":"CaptureFields"}) as unknown as TypedDocumentString<CaptureFieldsFragment, unknown>;
export const ReviewFieldsFragmentDoc = new TypedDocumentString(`
    fragment ReviewFields on Review {
  id
  kind
  state
  reason
  openedAt
  decidedAt
  decidedBy
  note
  memory {
    ...MemoryFields
  }
  against {
    ...MemoryFields
  }
}
    fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}`, {"fragmentName":"ReviewFields"}) as unknown as TypedDocumentString<ReviewFieldsFragment, unknown>;
export const ExcerptFieldsFragmentDoc = new TypedDocumentString(`
    fragment ExcerptFields on Excerpt {
  memory {
    id
    space
    verbatim
  }
  part
  text
  whole
  start
  end
  echo
}
    `, {"fragmentName":"ExcerptFields"}) as unknown as TypedDocumentString<ExcerptFieldsFragment, unknown>;
export const PageFragmentDoc = new TypedDocumentString(`
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}
    `, {"fragmentName":"Page"}) as unknown as TypedDocumentString<PageFragment, unknown>;
export const ExcerptPageFragmentDoc = new TypedDocumentString(`
    fragment ExcerptPage on ExcerptConnection {
  nodes {
    ...ExcerptFields
  }
  pageInfo {
    ...Page
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}
fragment ExcerptFields on Excerpt {
  memory {
    id
    space
    verbatim
  }
  part
  text
  whole
  start
  end
  echo
}`, {"fragmentName":"ExcerptPage"}) as unknown as TypedDocumentString<ExcerptPageFragment, unknown>;
export const FindingFieldsFragmentDoc = new TypedDocumentString(`
    fragment FindingFields on PersonFinding {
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
    `, {"fragmentName":"FindingFields"}) as unknown as TypedDocumentString<FindingFieldsFragment, unknown>;
export const ChangeFieldsFragmentDoc = new TypedDocumentString(`
    fragment ChangeFields on Change {
  kind
  why
  position
  before {
    status
    text
  }
  after {
    id
    status
    text
    verbatim
  }
}
    `, {"fragmentName":"ChangeFields"}) as unknown as TypedDocumentString<ChangeFieldsFragment, unknown>;
export const UndoFieldsFragmentDoc = new TypedDocumentString(`
    fragment UndoFields on Undo {
  id
  count
  state
  reason
  requestedAt
  lifts
  undoneBy
}
    `, {"fragmentName":"UndoFields"}) as unknown as TypedDocumentString<UndoFieldsFragment, unknown>;
export const KeysDocument = new TypedDocumentString(`
    query Keys($after: String) {
  keys(first: 100, after: $after) {
    nodes {
      ...KeyFields
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment KeyFields on Key {
  id
  name
  permissions
  spaces
  createdAt
  expiresAt
  revokedAt
}
fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<KeysQuery, KeysQueryVariables>;
export const RevokeKeyDocument = new TypedDocumentString(`
    mutation RevokeKey($input: RevokeKeyInput!) {
  revokeKey(input: $input) {
    ...KeyFields
  }
}
    fragment KeyFields on Key {
  id
  name
  permissions
  spaces
  createdAt
  expiresAt
  revokedAt
}`) as unknown as TypedDocumentString<RevokeKeyMutation, RevokeKeyMutationVariables>;
export const SpacesDocument = new TypedDocumentString(`
    query Spaces($after: String) {
  spaces(first: 100, after: $after) {
    nodes {
      name
      createdAt
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<SpacesQuery, SpacesQueryVariables>;
export const RotateKeyDocument = new TypedDocumentString(`
    mutation RotateKey($input: RotateKeyInput!) {
  rotateKey(input: $input) {
    id
    secret
  }
}
    `) as unknown as TypedDocumentString<RotateKeyMutation, RotateKeyMutationVariables>;
export const ReviewQueueDocument = new TypedDocumentString(`
    query ReviewQueue($space: String, $state: ReviewState, $kind: ReviewKind, $after: String) {
  reviews(space: $space, state: $state, kind: $kind, first: 100, after: $after) {
    nodes {
      ...QueuedReview
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment QueuedReview on Review {
  id
  kind
  state
  reason
  memory {
    ...MemoryFields
    evidence(first: 3) {
      nodes {
        quote
        source {
          role
          speaker
          title
          at
        }
      }
    }
  }
  against {
    ...MemoryFields
  }
}
fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}
fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ReviewQueueQuery, ReviewQueueQueryVariables>;
export const DecideReviewsDocument = new TypedDocumentString(`
    mutation DecideReviews($input: DecideReviewsInput!) {
  decideReviews(input: $input) {
    id
    review {
      state
    }
    refusal {
      code
      message
    }
  }
}
    `) as unknown as TypedDocumentString<DecideReviewsMutation, DecideReviewsMutationVariables>;
export const CurrentPolicyDocument = new TypedDocumentString(`
    query CurrentPolicy {
  policy {
    hash
    yaml
    setAt
  }
}
    `) as unknown as TypedDocumentString<CurrentPolicyQuery, CurrentPolicyQueryVariables>;
export const PolicyHistoryDocument = new TypedDocumentString(`
    query PolicyHistory($after: String) {
  policies(first: 100, after: $after) {
    nodes {
      hash
      yaml
      setAt
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<PolicyHistoryQuery, PolicyHistoryQueryVariables>;
export const PresetYamlDocument = new TypedDocumentString(`
    query PresetYaml($name: PolicyPreset!) {
  policyPreset(name: $name)
}
    `) as unknown as TypedDocumentString<PresetYamlQuery, PresetYamlQueryVariables>;
export const SimulatePolicyDocument = new TypedDocumentString(`
    query SimulatePolicy($yaml: String!, $space: String, $first: Int!) {
  simulatePolicy(yaml: $yaml, space: $space) {
    hash
    examined
    unblocked {
      rule
      count
    }
    differences(first: $first) {
      totalCount
      nodes {
        memory {
          id
          text
        }
        current {
          action
          rule
          expiresAt
        }
        proposed {
          action
          rule
          expiresAt
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<SimulatePolicyQuery, SimulatePolicyQueryVariables>;
export const SetPolicyDocument = new TypedDocumentString(`
    mutation SetPolicy($input: SetPolicyInput!) {
  setPolicy(input: $input) {
    hash
    setAt
  }
}
    `) as unknown as TypedDocumentString<SetPolicyMutation, SetPolicyMutationVariables>;
export const AuditEventsDocument = new TypedDocumentString(`
    query AuditEvents($space: String, $filter: EventFilter, $after: String) {
  events(space: $space, filter: $filter, first: 500, after: $after) {
    nodes {
      ...AuditEvent
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment AuditEvent on Event {
  ...EventFields
  actorName
  space
  data
}
fragment EventFields on Event {
  position
  type
  at
  actor
  policyHash
  hash
}
fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<AuditEventsQuery, AuditEventsQueryVariables>;
export const FollowEventsDocument = new TypedDocumentString(`
    subscription FollowEvents($space: String, $filter: EventFilter, $after: Position) {
  events(space: $space, filter: $filter, after: $after) {
    ...AuditEvent
  }
}
    fragment AuditEvent on Event {
  ...EventFields
  actorName
  space
  data
}
fragment EventFields on Event {
  position
  type
  at
  actor
  policyHash
  hash
}`) as unknown as TypedDocumentString<FollowEventsSubscription, FollowEventsSubscriptionVariables>;
export const ShownInRecallDocument = new TypedDocumentString(`
    query ShownInRecall($id: ID!) {
  pastRecall(id: $id) {
    id
    at
    actor
    actorName
    mode
    shown {
      version
      memory {
        ...MemoryFields
      }
    }
  }
}
    fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}`) as unknown as TypedDocumentString<ShownInRecallQuery, ShownInRecallQueryVariables>;
export const SeenByDocument = new TypedDocumentString(`
    query SeenBy($id: ID!, $after: String) {
  memory(id: $id) {
    seenBy(first: 100, after: $after) {
      nodes {
        actor
        actorName
        firstAt
        lastAt
        recalls
        reads
      }
      pageInfo {
        ...Page
      }
    }
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<SeenByQuery, SeenByQueryVariables>;
export const ErasuresDocument = new TypedDocumentString(`
    query Erasures($space: String, $unfinished: Boolean!, $after: String) {
  erasures(space: $space, unfinished: $unfinished, first: 100, after: $after) {
    nodes {
      ...ErasureFields
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment ErasureFields on Erasure {
  id
  kind
  space
  state
  count
  reason
  requestedBy
  requestedAt
  completedAt
  storeFiles {
    ...StoreFilesFields
  }
}
fragment Page on PageInfo {
  hasNextPage
  endCursor
}
fragment StoreFilesFields on StoreFiles {
  state
  dueBy
  clearedAt
  detail
}`) as unknown as TypedDocumentString<ErasuresQuery, ErasuresQueryVariables>;
export const ErasureReceiptDocument = new TypedDocumentString(`
    query ErasureReceipt($id: ID!) {
  erasure(id: $id) {
    state
    receipt
  }
}
    `) as unknown as TypedDocumentString<ErasureReceiptQuery, ErasureReceiptQueryVariables>;
export const HoldsDocument = new TypedDocumentString(`
    query Holds($space: String, $includeLifted: Boolean!, $after: String) {
  holds(space: $space, includeLifted: $includeLifted, first: 100, after: $after) {
    nodes {
      ...HoldFields
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment HoldFields on Hold {
  id
  space
  memory {
    id
    text
  }
  count
  reason
  placedAt
  liftedAt
}
fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<HoldsQuery, HoldsQueryVariables>;
export const PlaceHoldDocument = new TypedDocumentString(`
    mutation PlaceHold($input: PlaceHoldInput!) {
  placeHold(input: $input) {
    ...HoldFields
  }
}
    fragment HoldFields on Hold {
  id
  space
  memory {
    id
    text
  }
  count
  reason
  placedAt
  liftedAt
}`) as unknown as TypedDocumentString<PlaceHoldMutation, PlaceHoldMutationVariables>;
export const LiftHoldDocument = new TypedDocumentString(`
    mutation LiftHold($input: LiftHoldInput!) {
  liftHold(input: $input) {
    ...HoldFields
  }
}
    fragment HoldFields on Hold {
  id
  space
  memory {
    id
    text
  }
  count
  reason
  placedAt
  liftedAt
}`) as unknown as TypedDocumentString<LiftHoldMutation, LiftHoldMutationVariables>;
export const ConsentsDocument = new TypedDocumentString(`
    query Consents($space: String, $after: String) {
  consents(space: $space, first: 100, after: $after) {
    nodes {
      ...ConsentFields
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment ConsentFields on Consent {
  purpose
  category
  state
  changedAt
  expiresAt
}
fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ConsentsQuery, ConsentsQueryVariables>;
export const GrantConsentDocument = new TypedDocumentString(`
    mutation GrantConsent($input: GrantConsentInput!) {
  grantConsent(input: $input) {
    ...ConsentFields
  }
}
    fragment ConsentFields on Consent {
  purpose
  category
  state
  changedAt
  expiresAt
}`) as unknown as TypedDocumentString<GrantConsentMutation, GrantConsentMutationVariables>;
export const WithdrawConsentDocument = new TypedDocumentString(`
    mutation WithdrawConsent($input: WithdrawConsentInput!) {
  withdrawConsent(input: $input) {
    ...ConsentFields
  }
}
    fragment ConsentFields on Consent {
  purpose
  category
  state
  changedAt
  expiresAt
}`) as unknown as TypedDocumentString<WithdrawConsentMutation, WithdrawConsentMutationVariables>;
export const StatsDocument = new TypedDocumentString(`
    query Stats($space: String, $read: Boolean!, $review: Boolean!, $usage: Boolean!) {
  position
  facts: memories(space: $space, filter: {verbatim: false}, first: 0) {
    totalCount
  }
  verbatim: memories(space: $space, filter: {verbatim: true}, first: 0) {
    totalCount
  }
  core: memories(space: $space, filter: {core: true}, first: 0) {
    totalCount
  }
  pending: memories(space: $space, filter: {status: [PENDING]}, first: 0) {
    totalCount
  }
  quarantined: memories(space: $space, filter: {status: [QUARANTINED]}, first: 0) {
    totalCount
  }
  superseded: memories(space: $space, filter: {status: [SUPERSEDED]}, first: 0) {
    totalCount
  }
  archived: memories(space: $space, filter: {status: [ARCHIVED]}, first: 0) {
    totalCount
  }
  erased: memories(
    space: $space
    filter: {status: [FORGOTTEN, REJECTED]}
    first: 0
  ) {
    totalCount
  }
  entities(space: $space, first: 0) @include(if: $read) {
    totalCount
  }
  openReviews: reviews(space: $space, first: 0) @include(if: $review) {
    totalCount
  }
  usage(space: $space) @include(if: $usage) {
    total {
      sources
      recalls
      calls
      inputTokens
      outputTokens
      tokensSaved
      failures
    }
  }
}
    `) as unknown as TypedDocumentString<StatsQuery, StatsQueryVariables>;
export const EditMemoryDocument = new TypedDocumentString(`
    mutation EditMemory($input: EditMemoryInput!) {
  memory: editMemory(input: $input) {
    ...ManagedMemory
  }
}
    fragment ManagedMemory on Memory {
  ...MemoryFields
  pinned
  core
  retainUntil
}
fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}`) as unknown as TypedDocumentString<EditMemoryMutation, EditMemoryMutationVariables>;
export const ArchiveMemoryDocument = new TypedDocumentString(`
    mutation ArchiveMemory($input: ArchiveMemoryInput!) {
  memory: archiveMemory(input: $input) {
    ...ManagedMemory
  }
}
    fragment ManagedMemory on Memory {
  ...MemoryFields
  pinned
  core
  retainUntil
}
fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}`) as unknown as TypedDocumentString<ArchiveMemoryMutation, ArchiveMemoryMutationVariables>;
export const RestoreMemoryDocument = new TypedDocumentString(`
    mutation RestoreMemory($input: RestoreMemoryInput!) {
  memory: restoreMemory(input: $input) {
    ...ManagedMemory
  }
}
    fragment ManagedMemory on Memory {
  ...MemoryFields
  pinned
  core
  retainUntil
}
fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}`) as unknown as TypedDocumentString<RestoreMemoryMutation, RestoreMemoryMutationVariables>;
export const PinMemoryDocument = new TypedDocumentString(`
    mutation PinMemory($input: PinMemoryInput!) {
  memory: pinMemory(input: $input) {
    ...ManagedMemory
  }
}
    fragment ManagedMemory on Memory {
  ...MemoryFields
  pinned
  core
  retainUntil
}
fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}`) as unknown as TypedDocumentString<PinMemoryMutation, PinMemoryMutationVariables>;
export const UnpinMemoryDocument = new TypedDocumentString(`
    mutation UnpinMemory($input: UnpinMemoryInput!) {
  memory: unpinMemory(input: $input) {
    ...ManagedMemory
  }
}
    fragment ManagedMemory on Memory {
  ...MemoryFields
  pinned
  core
  retainUntil
}
fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}`) as unknown as TypedDocumentString<UnpinMemoryMutation, UnpinMemoryMutationVariables>;
export const PromoteMemoryDocument = new TypedDocumentString(`
    mutation PromoteMemory($input: PromoteMemoryInput!) {
  memory: promoteMemory(input: $input) {
    ...ManagedMemory
  }
}
    fragment ManagedMemory on Memory {
  ...MemoryFields
  pinned
  core
  retainUntil
}
fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}`) as unknown as TypedDocumentString<PromoteMemoryMutation, PromoteMemoryMutationVariables>;
export const DemoteMemoryDocument = new TypedDocumentString(`
    mutation DemoteMemory($input: DemoteMemoryInput!) {
  memory: demoteMemory(input: $input) {
    ...ManagedMemory
  }
}
    fragment ManagedMemory on Memory {
  ...MemoryFields
  pinned
  core
  retainUntil
}
fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}`) as unknown as TypedDocumentString<DemoteMemoryMutation, DemoteMemoryMutationVariables>;
export const RetainMemoryDocument = new TypedDocumentString(`
    mutation RetainMemory($input: RetainMemoryInput!) {
  memory: retainMemory(input: $input) {
    ...ManagedMemory
  }
}
    fragment ManagedMemory on Memory {
  ...MemoryFields
  pinned
  core
  retainUntil
}
fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}`) as unknown as TypedDocumentString<RetainMemoryMutation, RetainMemoryMutationVariables>;
export const EntityListDocument = new TypedDocumentString(`
    query EntityList($space: String, $contains: String, $after: String) {
  entities(space: $space, contains: $contains, first: 500, after: $after) {
    nodes {
      id
      name
      aliases
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<EntityListQuery, EntityListQueryVariables>;
export const MergeEntitiesDocument = new TypedDocumentString(`
    mutation MergeEntities($input: MergeEntitiesInput!) {
  mergeEntities(input: $input) {
    id
    name
    aliases
  }
}
    `) as unknown as TypedDocumentString<MergeEntitiesMutation, MergeEntitiesMutationVariables>;
export const SplitEntityDocument = new TypedDocumentString(`
    mutation SplitEntity($input: SplitEntityInput!) {
  splitEntity(input: $input) {
    id
    name
    aliases
  }
}
    `) as unknown as TypedDocumentString<SplitEntityMutation, SplitEntityMutationVariables>;
export const ChatDocument = new TypedDocumentString(`
    mutation Chat($input: ChatInput!) {
  chat(input: $input) {
    reply
    modelAnswered
    modelFailure
    recall {
      id
      items {
        memory {
          id
          text
        }
      }
    }
    decisions {
      index
      action
      rule
    }
  }
}
    `) as unknown as TypedDocumentString<ChatMutation, ChatMutationVariables>;
export const PlanDocument = new TypedDocumentString(`
    query Plan {
  plan {
    ...PlanFields
  }
}
    fragment PlanFields on Plan {
  name
  setBy
  since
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
}`) as unknown as TypedDocumentString<PlanQuery, PlanQueryVariables>;
export const PlanOfDocument = new TypedDocumentString(`
    query PlanOf($tenant: ID!) {
  planOf(tenant: $tenant) {
    ...PlanFields
  }
}
    fragment PlanFields on Plan {
  name
  setBy
  since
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
}`) as unknown as TypedDocumentString<PlanOfQuery, PlanOfQueryVariables>;
export const SetPlanDocument = new TypedDocumentString(`
    mutation SetPlan($input: SetPlanInput!) {
  setPlan(input: $input) {
    ...PlanFields
  }
}
    fragment PlanFields on Plan {
  name
  setBy
  since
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
}`) as unknown as TypedDocumentString<SetPlanMutation, SetPlanMutationVariables>;
export const TrainReconcilerDocument = new TypedDocumentString(`
    mutation TrainReconciler($input: TrainReconcilerInput!) {
  trainReconciler(input: $input) {
    ...WeightsFields
  }
}
    fragment WeightsFields on ReconcilerWeights {
  hash
  trainedAt
  seed
  rewards
  reviewsRead
  reviewsLearned
  comparisons {
    set
    episodes
    questions
    rules
    learned
  }
}`) as unknown as TypedDocumentString<TrainReconcilerMutation, TrainReconcilerMutationVariables>;
export const CurrentReconcilerDocument = new TypedDocumentString(`
    query CurrentReconciler {
  reconciler {
    use
    inEffect
    agreed
    differed
    weights {
      ...WeightsFields
    }
  }
}
    fragment WeightsFields on ReconcilerWeights {
  hash
  trainedAt
  seed
  rewards
  reviewsRead
  reviewsLearned
  comparisons {
    set
    episodes
    questions
    rules
    learned
  }
}`) as unknown as TypedDocumentString<CurrentReconcilerQuery, CurrentReconcilerQueryVariables>;
export const ReconcilerDifferencesDocument = new TypedDocumentString(`
    query ReconcilerDifferences($space: String, $weights: String, $after: String) {
  reconcilerDifferences(
    space: $space
    weights: $weights
    first: 100
    after: $after
  ) {
    nodes {
      position
      at
      weights
      use
      rules
      learned
      overruled
      memory {
        id
        text
      }
      neighbours(first: 5) {
        nodes {
          id
          text
        }
      }
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ReconcilerDifferencesQuery, ReconcilerDifferencesQueryVariables>;
export const PublicKeyDocument = new TypedDocumentString(`
    query PublicKey {
  publicKey {
    pem
  }
}
    `) as unknown as TypedDocumentString<PublicKeyQuery, PublicKeyQueryVariables>;
export const ImportMessagesDocument = new TypedDocumentString(`
    mutation ImportMessages($input: ObserveInput!) {
  capture: observe(input: $input) {
    ...ImportDecisions
  }
}
    fragment ImportDecisions on Capture {
  decisions {
    index
    action
    reason
    memory {
      id
    }
  }
}`) as unknown as TypedDocumentString<ImportMessagesMutation, ImportMessagesMutationVariables>;
export const ImportDocumentsDocument = new TypedDocumentString(`
    mutation ImportDocuments($input: IngestInput!) {
  capture: ingest(input: $input) {
    ...ImportDecisions
  }
}
    fragment ImportDecisions on Capture {
  decisions {
    index
    action
    reason
    memory {
      id
    }
  }
}`) as unknown as TypedDocumentString<ImportDocumentsMutation, ImportDocumentsMutationVariables>;
export const ImportFactDocument = new TypedDocumentString(`
    mutation ImportFact($input: RememberInput!) {
  capture: remember(input: $input) {
    ...ImportDecisions
  }
}
    fragment ImportDecisions on Capture {
  decisions {
    index
    action
    reason
    memory {
      id
    }
  }
}`) as unknown as TypedDocumentString<ImportFactMutation, ImportFactMutationVariables>;
export const ImportPassportDocument = new TypedDocumentString(`
    mutation ImportPassport($input: ImportPassportInput!) {
  capture: importPassport(input: $input) {
    ...ImportDecisions
  }
}
    fragment ImportDecisions on Capture {
  decisions {
    index
    action
    reason
    memory {
      id
    }
  }
}`) as unknown as TypedDocumentString<ImportPassportMutation, ImportPassportMutationVariables>;
export const GraphEntitiesDocument = new TypedDocumentString(`
    query GraphEntities($space: String!, $contains: String, $first: Int!) {
  entities(space: $space, contains: $contains, first: $first) {
    nodes {
      id
      name
      aliases
    }
    pageInfo {
      hasNextPage
    }
  }
}
    `) as unknown as TypedDocumentString<GraphEntitiesQuery, GraphEntitiesQueryVariables>;
export const GraphRelationsDocument = new TypedDocumentString(`
    query GraphRelations($space: String!, $entity: ID, $first: Int!) {
  relations(space: $space, entity: $entity, first: $first) {
    nodes {
      subject {
        name
      }
      relation
      object {
        name
      }
      negated
      memory {
        id
      }
    }
    pageInfo {
      hasNextPage
    }
  }
}
    `) as unknown as TypedDocumentString<GraphRelationsQuery, GraphRelationsQueryVariables>;
export const Mem0GetDocument = new TypedDocumentString(`
    query Mem0Get($id: ID!) {
  memory(id: $id) {
    ...Mem0Memory
  }
}
    fragment Mem0Sources on Memory {
  evidence(first: 10) {
    nodes {
      source {
        role
        at
        metadata
      }
    }
  }
}
fragment Mem0Memory on Memory {
  id
  space
  status
  text
  verbatim
  categories
  at
  ...Mem0Sources
  supersededBy {
    ...Mem0Sources
  }
}`) as unknown as TypedDocumentString<Mem0GetQuery, Mem0GetQueryVariables>;
export const Mem0ListDocument = new TypedDocumentString(`
    query Mem0List($space: String, $filter: MemoryFilter, $first: Int!, $after: String) {
  memories(
    space: $space
    filter: $filter
    order: NEWEST_FIRST
    first: $first
    after: $after
  ) {
    nodes {
      ...Mem0Memory
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment Mem0Sources on Memory {
  evidence(first: 10) {
    nodes {
      source {
        role
        at
        metadata
      }
    }
  }
}
fragment Mem0Memory on Memory {
  id
  space
  status
  text
  verbatim
  categories
  at
  ...Mem0Sources
  supersededBy {
    ...Mem0Sources
  }
}
fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<Mem0ListQuery, Mem0ListQueryVariables>;
export const Mem0CountDocument = new TypedDocumentString(`
    query Mem0Count($space: String, $filter: MemoryFilter) {
  memories(space: $space, filter: $filter, first: 0) {
    totalCount
  }
}
    `) as unknown as TypedDocumentString<Mem0CountQuery, Mem0CountQueryVariables>;
export const Mem0SkimDocument = new TypedDocumentString(`
    query Mem0Skim($space: String, $filter: MemoryFilter, $first: Int!, $after: String) {
  memories(
    space: $space
    filter: $filter
    order: NEWEST_FIRST
    first: $first
    after: $after
  ) {
    nodes {
      id
      space
      supersededBy {
        id
      }
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<Mem0SkimQuery, Mem0SkimQueryVariables>;
export const Mem0SearchDocument = new TypedDocumentString(`
    query Mem0Search($all: RecallInput!, $facts: RecallInput!) {
  all: recall(input: $all) {
    ...Mem0Hits
  }
  facts: recall(input: $facts) {
    ...Mem0Hits
  }
}
    fragment Mem0Sources on Memory {
  evidence(first: 10) {
    nodes {
      source {
        role
        at
        metadata
      }
    }
  }
}
fragment Mem0Memory on Memory {
  id
  space
  status
  text
  verbatim
  categories
  at
  ...Mem0Sources
  supersededBy {
    ...Mem0Sources
  }
}
fragment Mem0Hits on Recall {
  mode
  items {
    score
    memory {
      ...Mem0Memory
      origins: evidence(first: 10) {
        nodes {
          quote
          source {
            id
          }
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<Mem0SearchQuery, Mem0SearchQueryVariables>;
export const Mem0ChangesDocument = new TypedDocumentString(`
    query Mem0Changes($id: ID!, $after: String) {
  events(filter: {memory: $id, types: ["memory.*"]}, first: 1000, after: $after) {
    nodes {
      position
      type
      at
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<Mem0ChangesQuery, Mem0ChangesQueryVariables>;
export const Mem0TextAtDocument = new TypedDocumentString(`
    query Mem0TextAt($id: ID!, $position: Position!) {
  memory(id: $id, asOf: $position) {
    text
  }
}
    `) as unknown as TypedDocumentString<Mem0TextAtQuery, Mem0TextAtQueryVariables>;
export const Mem0SpacesDocument = new TypedDocumentString(`
    query Mem0Spaces($after: String) {
  spaces(first: 1000, after: $after) {
    nodes {
      name
      createdAt
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<Mem0SpacesQuery, Mem0SpacesQueryVariables>;
export const Mem0EditDocument = new TypedDocumentString(`
    mutation Mem0Edit($input: EditMemoryInput!) {
  editMemory(input: $input) {
    ...Mem0Memory
  }
}
    fragment Mem0Sources on Memory {
  evidence(first: 10) {
    nodes {
      source {
        role
        at
        metadata
      }
    }
  }
}
fragment Mem0Memory on Memory {
  id
  space
  status
  text
  verbatim
  categories
  at
  ...Mem0Sources
  supersededBy {
    ...Mem0Sources
  }
}`) as unknown as TypedDocumentString<Mem0EditMutation, Mem0EditMutationVariables>;
export const Mem0FeedbackDocument = new TypedDocumentString(`
    mutation Mem0Feedback($input: GiveFeedbackInput!) {
  giveFeedback(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<Mem0FeedbackMutation, Mem0FeedbackMutationVariables>;
export const ObserveDocument = new TypedDocumentString(`
    mutation Observe($input: ObserveInput!) {
  observe(input: $input) {
    ...CaptureFields
  }
}
    fragment CaptureFields on Capture {
  decisions {
    index
    action
    rule
    reason
    memory {
      id
      kind
      status
      text
      verbatim
      version
    }
  }
}`) as unknown as TypedDocumentString<ObserveMutation, ObserveMutationVariables>;
export const IngestDocument = new TypedDocumentString(`
    mutation Ingest($input: IngestInput!) {
  ingest(input: $input) {
    ...CaptureFields
  }
}
    fragment CaptureFields on Capture {
  decisions {
    index
    action
    rule
    reason
    memory {
      id
      kind
      status
      text
      verbatim
      version
    }
  }
}`) as unknown as TypedDocumentString<IngestMutation, IngestMutationVariables>;
export const RememberDocument = new TypedDocumentString(`
    mutation Remember($input: RememberInput!) {
  remember(input: $input) {
    ...CaptureFields
  }
}
    fragment CaptureFields on Capture {
  decisions {
    index
    action
    rule
    reason
    memory {
      id
      kind
      status
      text
      verbatim
      version
    }
  }
}`) as unknown as TypedDocumentString<RememberMutation, RememberMutationVariables>;
export const CheckpointDocument = new TypedDocumentString(`
    mutation Checkpoint($input: CheckpointInput!) {
  checkpoint(input: $input) {
    ...CaptureFields
  }
}
    fragment CaptureFields on Capture {
  decisions {
    index
    action
    rule
    reason
    memory {
      id
      kind
      status
      text
      verbatim
      version
    }
  }
}`) as unknown as TypedDocumentString<CheckpointMutation, CheckpointMutationVariables>;
export const RecallDocument = new TypedDocumentString(`
    query Recall($input: RecallInput!) {
  recall(input: $input) {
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
        ...SourcedMemory
      }
    }
  }
}
    fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}
fragment SourcedMemory on Memory {
  ...MemoryFields
  evidence(first: 1) {
    nodes {
      source {
        id
        externalId
        conversation
        role
        speaker
        title
        at
        metadata
      }
    }
  }
}`) as unknown as TypedDocumentString<RecallQuery, RecallQueryVariables>;
export const ContextDocument = new TypedDocumentString(`
    query Context($input: RecallInput!) {
  recall(input: $input) {
    id
    mode
    context
  }
}
    `) as unknown as TypedDocumentString<ContextQuery, ContextQueryVariables>;
export const MemoryDocument = new TypedDocumentString(`
    query Memory($id: ID!) {
  memory(id: $id) {
    ...MemoryFields
    rule
    why
    supersededBy {
      id
    }
    evidence {
      nodes {
        quote
        source {
          id
          externalId
          conversation
          role
          speaker
          title
          at
          metadata
        }
      }
    }
  }
}
    fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}`) as unknown as TypedDocumentString<MemoryQuery, MemoryQueryVariables>;
export const ProfileDocument = new TypedDocumentString(`
    query Profile($input: ProfileInput!) {
  profile(input: $input) {
    id
    text
    complete
    groups {
      name
      facts {
        ...SourcedMemory
      }
    }
  }
}
    fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}
fragment SourcedMemory on Memory {
  ...MemoryFields
  evidence(first: 1) {
    nodes {
      source {
        id
        externalId
        conversation
        role
        speaker
        title
        at
        metadata
      }
    }
  }
}`) as unknown as TypedDocumentString<ProfileQuery, ProfileQueryVariables>;
export const ConversationsDocument = new TypedDocumentString(`
    query Conversations($space: String, $order: ListOrder! = OLDEST_FIRST, $first: Int! = 100, $after: String) {
  conversations(space: $space, order: $order, first: $first, after: $after) {
    nodes {
      name
      startedAt
      lastAt
      turnCount
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ConversationsQuery, ConversationsQueryVariables>;
export const TurnsDocument = new TypedDocumentString(`
    query Turns($space: String, $conversation: String!, $order: ListOrder! = OLDEST_FIRST, $first: Int! = 100, $after: String) {
  conversation(space: $space, name: $conversation) {
    turns(order: $order, first: $first, after: $after) {
      nodes {
        ...SourcedMemory
      }
      pageInfo {
        ...Page
      }
    }
  }
}
    fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}
fragment SourcedMemory on Memory {
  ...MemoryFields
  evidence(first: 1) {
    nodes {
      source {
        id
        externalId
        conversation
        role
        speaker
        title
        at
        metadata
      }
    }
  }
}
fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<TurnsQuery, TurnsQueryVariables>;
export const MemoriesDocument = new TypedDocumentString(`
    query Memories($space: String, $filter: MemoryFilter, $asOf: Position, $validAt: DateTime, $first: Int! = 100, $after: String) {
  memories(
    space: $space
    filter: $filter
    asOf: $asOf
    validAt: $validAt
    first: $first
    after: $after
  ) {
    nodes {
      ...SourcedMemory
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}
fragment SourcedMemory on Memory {
  ...MemoryFields
  evidence(first: 1) {
    nodes {
      source {
        id
        externalId
        conversation
        role
        speaker
        title
        at
        metadata
      }
    }
  }
}
fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<MemoriesQuery, MemoriesQueryVariables>;
export const PreviewForgetDocument = new TypedDocumentString(`
    query PreviewForget($target: ForgetTarget!, $first: Int! = 100, $after: String) {
  previewForget(target: $target, first: $first, after: $after) {
    nodes {
      ...MemoryFields
    }
    pageInfo {
      ...Page
    }
    totalCount
  }
}
    fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}
fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<PreviewForgetQuery, PreviewForgetQueryVariables>;
export const ForgetDocument = new TypedDocumentString(`
    mutation Forget($input: ForgetInput!) {
  forget(input: $input) {
    id
    count
    receipt
    storeFiles {
      ...StoreFilesFields
    }
  }
}
    fragment StoreFilesFields on StoreFiles {
  state
  dueBy
  clearedAt
  detail
}`) as unknown as TypedDocumentString<ForgetMutation, ForgetMutationVariables>;
export const ReviewsDocument = new TypedDocumentString(`
    query Reviews($space: String, $state: ReviewState = OPEN, $first: Int! = 100, $after: String) {
  reviews(space: $space, state: $state, first: $first, after: $after) {
    nodes {
      ...ReviewFields
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}
fragment ReviewFields on Review {
  id
  kind
  state
  reason
  openedAt
  decidedAt
  decidedBy
  note
  memory {
    ...MemoryFields
  }
  against {
    ...MemoryFields
  }
}
fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ReviewsQuery, ReviewsQueryVariables>;
export const DecideReviewDocument = new TypedDocumentString(`
    mutation DecideReview($input: DecideReviewInput!) {
  decideReview(input: $input) {
    ...ReviewFields
  }
}
    fragment MemoryFields on Memory {
  id
  space
  kind
  status
  text
  verbatim
  triples {
    subject
    relation
    object
    negated
  }
  validFrom
  validTo
  at
  createdAt
  version
  confidence
  sensitivity
}
fragment ReviewFields on Review {
  id
  kind
  state
  reason
  openedAt
  decidedAt
  decidedBy
  note
  memory {
    ...MemoryFields
  }
  against {
    ...MemoryFields
  }
}`) as unknown as TypedDocumentString<DecideReviewMutation, DecideReviewMutationVariables>;
export const EventsDocument = new TypedDocumentString(`
    query Events($space: String, $filter: EventFilter, $first: Int! = 100, $after: String) {
  events(space: $space, filter: $filter, first: $first, after: $after) {
    nodes {
      ...EventFields
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment EventFields on Event {
  position
  type
  at
  actor
  policyHash
  hash
}
fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<EventsQuery, EventsQueryVariables>;
export const WatchDocument = new TypedDocumentString(`
    subscription Watch($space: String, $filter: EventFilter, $after: Position) {
  events(space: $space, filter: $filter, after: $after) {
    ...EventFields
  }
}
    fragment EventFields on Event {
  position
  type
  at
  actor
  policyHash
  hash
}`) as unknown as TypedDocumentString<WatchSubscription, WatchSubscriptionVariables>;
export const PositionDocument = new TypedDocumentString(`
    query Position {
  position
}
    `) as unknown as TypedDocumentString<PositionQuery, PositionQueryVariables>;
export const ViewerDocument = new TypedDocumentString(`
    query Viewer {
  viewer {
    actor
    tenant
    permissions
    spaces
  }
}
    `) as unknown as TypedDocumentString<ViewerQuery, ViewerQueryVariables>;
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
export const CreateKeyDocument = new TypedDocumentString(`
    mutation CreateKey($input: CreateKeyInput!) {
  createKey(input: $input) {
    id
    secret
    tenant
  }
}
    `) as unknown as TypedDocumentString<CreateKeyMutation, CreateKeyMutationVariables>;
export const CreateTokenDocument = new TypedDocumentString(`
    mutation CreateToken($input: CreateTokenInput!) {
  createToken(input: $input) {
    token
    expiresAt
  }
}
    `) as unknown as TypedDocumentString<CreateTokenMutation, CreateTokenMutationVariables>;
export const CreateTenantDocument = new TypedDocumentString(`
    mutation CreateTenant($input: CreateTenantInput!) {
  createTenant(input: $input) {
    id
    secret
    tenant
  }
}
    `) as unknown as TypedDocumentString<CreateTenantMutation, CreateTenantMutationVariables>;
export const PassportDocument = new TypedDocumentString(`
    query Passport($space: String, $format: PassportFormat! = JSON_LD, $after: String) {
  passport(space: $space, format: $format, after: $after) {
    text
    next
  }
}
    `) as unknown as TypedDocumentString<PassportQuery, PassportQueryVariables>;
export const PreviewErasureDocument = new TypedDocumentString(`
    query PreviewErasure($target: ForgetTarget!, $going: String, $staying: String) {
  previewErasure(target: $target) {
    count
    digest
    spaces
    going(first: 1000, after: $going) {
      ...ExcerptPage
    }
    staying(first: 1000, after: $staying) {
      ...ExcerptPage
    }
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}
fragment ExcerptFields on Excerpt {
  memory {
    id
    space
    verbatim
  }
  part
  text
  whole
  start
  end
  echo
}
fragment ExcerptPage on ExcerptConnection {
  nodes {
    ...ExcerptFields
  }
  pageInfo {
    ...Page
  }
}`) as unknown as TypedDocumentString<PreviewErasureQuery, PreviewErasureQueryVariables>;
export const FindPersonDocument = new TypedDocumentString(`
    query FindPerson($person: PersonInput!, $after: String) {
  findPerson(person: $person, first: 1000, after: $after) {
    nodes {
      ...FindingFields
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}
fragment FindingFields on PersonFinding {
  id
  kind
  certainty
  matchedBy
  space
  text
  speaker
  at
  count
}`) as unknown as TypedDocumentString<FindPersonQuery, FindPersonQueryVariables>;
export const ExportPersonDocument = new TypedDocumentString(`
    query ExportPerson($findings: [ID!]!, $after: String) {
  exportPerson(findings: $findings, after: $after) {
    text
    next
  }
}
    `) as unknown as TypedDocumentString<ExportPersonQuery, ExportPersonQueryVariables>;
export const PreviewUndoDocument = new TypedDocumentString(`
    query PreviewUndo($target: UndoTarget!, $space: String, $from: Moment, $to: Moment, $first: Int! = 100) {
  previewUndo(target: $target, space: $space, from: $from, to: $to) {
    count
    position
    changes(first: $first) {
      nodes {
        ...ChangeFields
      }
      totalCount
    }
    dependents(first: $first) {
      nodes {
        act
        actor
        actorName
        at
        memory {
          id
          text
        }
      }
      totalCount
    }
    exposure(first: $first) {
      nodes {
        recall
        at
        actor
        actorName
        showed {
          id
        }
        replies {
          id
          text
        }
      }
      totalCount
    }
  }
}
    fragment ChangeFields on Change {
  kind
  why
  position
  before {
    status
    text
  }
  after {
    id
    status
    text
    verbatim
  }
}`) as unknown as TypedDocumentString<PreviewUndoQuery, PreviewUndoQueryVariables>;
export const PreviewUndoReportDocument = new TypedDocumentString(`
    query PreviewUndoReport($target: UndoTarget!, $space: String, $from: Moment, $to: Moment) {
  previewUndo(target: $target, space: $space, from: $from, to: $to) {
    report
  }
}
    `) as unknown as TypedDocumentString<PreviewUndoReportQuery, PreviewUndoReportQueryVariables>;
export const UndoReportDocument = new TypedDocumentString(`
    query UndoReport($id: ID!) {
  pastUndo(id: $id) {
    report
  }
}
    `) as unknown as TypedDocumentString<UndoReportQuery, UndoReportQueryVariables>;
export const PastUndoDocument = new TypedDocumentString(`
    query PastUndo($id: ID!) {
  pastUndo(id: $id) {
    ...UndoFields
  }
}
    fragment UndoFields on Undo {
  id
  count
  state
  reason
  requestedAt
  lifts
  undoneBy
}`) as unknown as TypedDocumentString<PastUndoQuery, PastUndoQueryVariables>;
export const UndosDocument = new TypedDocumentString(`
    query Undos($space: String, $order: ListOrder! = OLDEST_FIRST, $first: Int! = 100, $after: String) {
  undos(space: $space, order: $order, first: $first, after: $after) {
    nodes {
      ...UndoFields
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}
fragment UndoFields on Undo {
  id
  count
  state
  reason
  requestedAt
  lifts
  undoneBy
}`) as unknown as TypedDocumentString<UndosQuery, UndosQueryVariables>;
export const ChangesDocument = new TypedDocumentString(`
    query Changes($space: String, $from: Moment, $to: Moment, $verbatim: Boolean, $first: Int! = 200, $after: String) {
  changes(
    space: $space
    from: $from
    to: $to
    verbatim: $verbatim
    first: $first
    after: $after
  ) {
    nodes {
      ...ChangeFields
    }
    pageInfo {
      ...Page
    }
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}
fragment ChangeFields on Change {
  kind
  why
  position
  before {
    status
    text
  }
  after {
    id
    status
    text
    verbatim
  }
}`) as unknown as TypedDocumentString<ChangesQuery, ChangesQueryVariables>;
export const UndoDocument = new TypedDocumentString(`
    mutation Undo($input: UndoInput!) {
  undo(input: $input) {
    ...UndoFields
  }
}
    fragment UndoFields on Undo {
  id
  count
  state
  reason
  requestedAt
  lifts
  undoneBy
}`) as unknown as TypedDocumentString<UndoMutation, UndoMutationVariables>;