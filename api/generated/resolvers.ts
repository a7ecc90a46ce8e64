import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { Memory as MemoryModel, Review as ReviewModel, Erasure as ErasureModel, Undo as UndoModel, Hold as HoldModel, Consent as ConsentModel, PolicyVersion as PolicyVersionModel, Key as KeyModel, Space as SpaceModel } from '../../core/base/records.ts';
import type { SourceView as SourceViewModel, Citation as CitationModel } from '../../core/queries/memories/evidence.ts';
import type { UndoPreview as UndoPreviewModel } from '../../core/commands/undo/undo.ts';
import type { Change as ChangeModel } from '../../core/queries/changes.ts';
import type { Dependent as DependentModel } from '../../core/rules/undo/reviews.ts';
import type { Exposure as ExposureModel } from '../../core/queries/undo/exposure.ts';
import type { Page as PageModel } from '../../core/base/pages.ts';
import type { EntityView as EntityViewModel, RelationView as RelationViewModel } from '../../core/queries/entities.ts';
import type { EntityPath as EntityPathModel } from '../../core/queries/graph/web.ts';
import type { ExploredEntity as ExploredEntityModel, ExploredRelation as ExploredRelationModel } from '../explore/index.ts';
import type { ProvenanceNode as ProvenanceNodeModel } from '../../core/queries/graph/provenance.ts';
import type { ErasurePreview as ErasurePreviewModel } from '../../core/queries/preview-forget.ts';
import type { Excerpt as ExcerptModel } from '../../core/queries/erasure-plan.ts';
import type { Finding as FindingModel } from '../../core/commands/find-person.ts';
import type { Simulation as SimulationModel, PolicyDifference as PolicyDifferenceModel } from '../../core/queries/policy/simulate.ts';
import type { EventView as EventViewModel } from '../../core/queries/audit/events.ts';
import type { PastRecall as PastRecallModel, Reader as ReaderModel } from '../../core/queries/audit/seen.ts';
import type { Conversation as ConversationModel } from '../../core/queries/conversations.ts';
import type { RecallItem as RecallItemModel } from '../../core/commands/recall/recall.ts';
import type { Scope as ScopeModel } from '../../core/base/scope.ts';
import type { ReconcilerView as ReconcilerViewModel } from '../../core/queries/reconciler/weights.ts';
import type { WeightsState as WeightsStateModel } from '../../core/base/reconciler.ts';
import type { Difference as DifferenceModel } from '../../core/queries/reconciler/differences.ts';
import type { Context } from '../context.ts';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };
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

/** What became of a request. */
export type Capture = {
  decisions: Array<Decision>;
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

/** How one memory differs between two moments. */
export type Change = {
  after: Memory;
  /** Null where it did not exist yet. What has been erased since stays erased. */
  before?: Maybe<Memory>;
  kind: ChangeKind;
  /** Of the event that is why. Null in a preview. */
  position?: Maybe<Scalars['Position']['output']>;
  why: Scalars['String']['output'];
};

export type ChangeConnection = {
  edges: Array<ChangeEdge>;
  nodes: Array<Change>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type ChangeEdge = {
  cursor: Scalars['String']['output'];
  node: Change;
};

export type ChangeKind =
  /** It is current at both moments, with other words, evidence or standing. */
  | 'CHANGED'
  /** It was replaced, archived, held, undone or erased. */
  | 'DROPPED'
  /** It is new, or was let in. */
  | 'LEARNED'
  /** It had been replaced, archived, withheld or undone, and is back. */
  | 'RESTORED';

/** A reply, with what went into it and what was kept of it. */
export type Chat = {
  /** The recalled context as the model was given it, after any compression. */
  context: Scalars['String']['output'];
  /** Index 0 is the message, and 1 the reply. */
  decisions: Array<Decision>;
  /** The message as it was taken in, with any secret cut out. Null where the credential could not be checked. */
  message?: Maybe<Scalars['String']['output']>;
  /** Whether a language model wrote the reply. */
  modelAnswered: Scalars['Boolean']['output'];
  /** Why none did. */
  modelFailure?: Maybe<ModelFailure>;
  /** Whether the message was observed. False for a temporary chat, and while the database is down: send it again. */
  observed: Scalars['Boolean']['output'];
  /** The memories that were used. */
  recall: Recall;
  /** Where no model answered, it says so and lists what was recalled. */
  reply: Scalars['String']['output'];
  /** How many tokens shorter `context` is than the recall's own. */
  tokensSaved: Scalars['Int']['output'];
};

export type ChatInput = {
  /** When it was said. Defaults to now. */
  at?: InputMaybe<Scalars['DateTime']['input']>;
  /** As in `recall`. It binds the stored turns too. */
  audience?: InputMaybe<Scalars['String']['input']>;
  /** Cuts recalled passages down to the sentences that bear most on the message. */
  compress: Scalars['Boolean']['input'];
  /** The caller's name for the conversation, whose recent turns the model is shown. */
  conversation?: InputMaybe<Scalars['String']['input']>;
  /** Leaves drawing facts from the message to `checkpoint` or a worker. */
  defer: Scalars['Boolean']['input'];
  /** As in `recall`. */
  effort: Effort;
  /** Makes a retry safe: it stores nothing new, and is answered with the reply that was stored. */
  externalId?: InputMaybe<Scalars['String']['input']>;
  /** Earlier turns, oldest first, in place of the stored ones: a temporary chat has no others. They are not stored. */
  history?: InputMaybe<Array<ChatTurnInput>>;
  /** The application's own instructions to the model. They are not stored. */
  instructions?: InputMaybe<Scalars['String']['input']>;
  /** The most memories to recall. */
  limit: Scalars['Int']['input'];
  /** The most that the recalled context may take. The recent turns may take as much again. */
  maxTokens: Scalars['Int']['input'];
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
  temporary: Scalars['Boolean']['input'];
};

/** An earlier turn of a conversation. */
export type ChatTurnInput = {
  /** USER or ASSISTANT. */
  role: Role;
  /** What was said. */
  text: Scalars['String']['input'];
};

/** One step of a streamed chat. */
export type ChatUpdate = {
  /** In the last update alone. Where the model failed part-way, its `reply` replaces the pieces. */
  chat?: Maybe<Chat>;
  /** The next piece of the reply. Empty in the last update. */
  text: Scalars['String']['output'];
};

export type CheckpointInput = {
  /** Defaults to every conversation of the space. */
  conversation?: InputMaybe<Scalars['String']['input']>;
  /** Defaults to the credential's own. */
  space?: InputMaybe<Scalars['String']['input']>;
};

export type Consent = {
  /** Null for all of the space's memory. */
  category?: Maybe<Scalars['String']['output']>;
  changedAt: Scalars['DateTime']['output'];
  expiresAt?: Maybe<Scalars['DateTime']['output']>;
  id: Scalars['ID']['output'];
  purpose: Scalars['String']['output'];
  state: ConsentState;
};

export type ConsentConnection = {
  edges: Array<ConsentEdge>;
  nodes: Array<Consent>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type ConsentEdge = {
  cursor: Scalars['String']['output'];
  node: Consent;
};

/** `consent.*` */
export type ConsentEvent = GovernanceEvent & {
  actor: Scalars['String']['output'];
  actorName?: Maybe<Scalars['String']['output']>;
  at: Scalars['DateTime']['output'];
  /** As it stands now. Null once it is erased. */
  consent?: Maybe<Consent>;
  data: Scalars['JSON']['output'];
  position: Scalars['Position']['output'];
  space?: Maybe<Scalars['String']['output']>;
  type: Scalars['String']['output'];
};

export type ConsentState =
  | 'EXPIRED'
  | 'GRANTED'
  | 'WITHDRAWN';

/** The messages that were observed under one name. Those that are held or erased are left out, here and from its figures. */
export type Conversation = {
  /** When its latest turn was said. */
  lastAt: Scalars['DateTime']['output'];
  name: Scalars['String']['output'];
  /** When its earliest turn was said. */
  startedAt: Scalars['DateTime']['output'];
  turnCount: Scalars['Int']['output'];
  /** Its messages in order, each with its speaker and role under `evidence`. A very long one takes several turns. */
  turns: MemoryConnection;
};


/** The messages that were observed under one name. Those that are held or erased are left out, here and from its figures. */
export type ConversationTurnsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
  order: ListOrder;
};

export type ConversationConnection = {
  edges: Array<ConversationEdge>;
  nodes: Array<Conversation>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type ConversationEdge = {
  cursor: Scalars['String']['output'];
  node: Conversation;
};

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
  lifetimeSeconds: Scalars['Int']['input'];
  /** Any of the key's but ADMIN. */
  permissions: Array<Permission>;
  /** Defaults to the key's own. */
  space?: InputMaybe<Scalars['String']['input']>;
  /** In place of `space`. Each operation then acts in those of them that have the permissions which its fields need. */
  spaces?: InputMaybe<Array<SpaceRightsInput>>;
};

export type CypherExample = {
  /** The question that it answers. */
  description: Scalars['String']['output'];
  /** As `memtrail cypher --example` takes it. */
  name: Scalars['String']['output'];
  query: Scalars['String']['output'];
};

export type CypherInput = {
  /** At most 10,000. */
  maxRows: Scalars['Int']['input'];
  /** An object with a value for each of the statement's `$parameters`. */
  parameters?: InputMaybe<Scalars['JSON']['input']>;
  /** One statement in Cypher 25. A GDS projection is named `$graph`, which Memtrail supplies, and drops afterwards. */
  query: Scalars['String']['input'];
  /** At most 300. */
  timeoutSeconds: Scalars['Int']['input'];
};

export type CypherResult = {
  columns: Array<Scalars['String']['output']>;
  /** How long the statement took. */
  milliseconds: Scalars['Int']['output'];
  /**
   * Each row has a value for each column. A node is `{elementId, labels, properties}`, a relationship
   * `{elementId, type, from, to, properties}` and a path `{nodes, relationships}`. Times, and numbers that JSON cannot
   * hold, are strings.
   */
  rows: Array<Array<Maybe<Scalars['JSON']['output']>>>;
  /** Whether rows were left out, for `maxRows` or because the answer had reached 8 MB. */
  truncated: Scalars['Boolean']['output'];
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

/** One thing that policy decided. */
export type Decision = {
  action: Action;
  /** Which of the request's messages or documents it concerns, from 0. One may yield several decisions. */
  index: Scalars['Int']['output'];
  /** Null where nothing was stored. */
  memory?: Maybe<Memory>;
  /** Why, in a sentence that repeats no secret. */
  reason: Scalars['String']['output'];
  /** The policy rule that decided. */
  rule: Scalars['String']['output'];
  /** For a fact, the hash of the learned reconciler's weights, while policy uses or shadows them. */
  weights?: Maybe<Scalars['String']['output']>;
};

export type DemoteMemoryInput = {
  /** The version that the caller saw. Any other is CONFLICT. */
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
};

/** What someone did to a memory on the strength of a write that is to be undone. */
export type Dependent = {
  act: DependentAct;
  actor: Scalars['String']['output'];
  /** The name of the key. Null for any other actor. */
  actorName?: Maybe<Scalars['String']['output']>;
  at: Scalars['DateTime']['output'];
  /** As the undo would leave it. */
  memory: Memory;
};

export type DependentAct =
  | 'APPROVAL'
  | 'EDIT'
  | 'PROMOTION';

export type DependentConnection = {
  edges: Array<DependentEdge>;
  nodes: Array<Dependent>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type DependentEdge = {
  cursor: Scalars['String']['output'];
  node: Dependent;
};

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
  trusted: Scalars['Boolean']['input'];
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

/** A person or thing in one space. */
export type Entity = Node & {
  /** Its other names. */
  aliases: Array<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  /** Null once the space is erased. */
  space?: Maybe<Scalars['String']['output']>;
};

export type EntityConnection = {
  edges: Array<EntityEdge>;
  nodes: Array<Entity>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type EntityEdge = {
  cursor: Scalars['String']['output'];
  node: Entity;
};

export type EntityPath = {
  /** In order, from `from` to `to`. */
  entities: Array<Entity>;
  /** Each joins the entity at its place to the next, in either direction. */
  relations: Array<Relation>;
};

export type EntityPathList = {
  nodes: Array<EntityPath>;
  /** Whether the search stopped at its limit of work, so that longer paths may be missing. */
  truncated: Scalars['Boolean']['output'];
};

/** Which tenant to erase. */
export type EraseTenantInput = {
  /** The tenant's id. A name will not do. */
  tenant: Scalars['ID']['input'];
};

export type Erasure = Node & {
  completedAt?: Maybe<Scalars['DateTime']['output']>;
  /** How many memories were erased, the derived ones included, or were cut for naming its target. */
  count: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  /** Null for one that was made before this was recorded. */
  kind?: Maybe<ErasureKind>;
  /** Those that it has erased or taken words from, or hides meanwhile. */
  memories: MemoryConnection;
  /** Empty once its space has been erased. */
  reason: Scalars['String']['output'];
  /** Signed, free of content, checkable without the server. A large erasure hides all at once, and has none until it ends. */
  receipt?: Maybe<Scalars['String']['output']>;
  requestedAt: Scalars['DateTime']['output'];
  requestedBy?: Maybe<Scalars['String']['output']>;
  /** Null where it spans several, and once the space is erased. */
  space?: Maybe<Scalars['String']['output']>;
  state: ErasureState;
  /** What has become of its bytes in the database's files. Null until it ends. */
  storeFiles?: Maybe<StoreFiles>;
};


export type ErasureMemoriesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};

export type ErasureConnection = {
  edges: Array<ErasureEdge>;
  nodes: Array<Erasure>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type ErasureEdge = {
  cursor: Scalars['String']['output'];
  node: Erasure;
};

/** `erasure.*` */
export type ErasureEvent = GovernanceEvent & {
  actor: Scalars['String']['output'];
  actorName?: Maybe<Scalars['String']['output']>;
  at: Scalars['DateTime']['output'];
  data: Scalars['JSON']['output'];
  /** As it stands now. Null where it reaches beyond the credential's spaces. */
  erasure?: Maybe<Erasure>;
  position: Scalars['Position']['output'];
  space?: Maybe<Scalars['String']['output']>;
  type: Scalars['String']['output'];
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

/** What an erasure would do. */
export type ErasurePreview = {
  /** As the erasure will count. */
  count: Scalars['Int']['output'];
  /** Pass it as `expectedDigest` to erase exactly this. */
  digest: Scalars['String']['output'];
  /** All that goes, the assistant's echoes too. */
  going: ExcerptConnection;
  /** The spaces that go whole. */
  spaces: Array<Scalars['String']['output']>;
  /**
   * What says the same and stays, in the spaces that lose words, as far as the caller may read: sentences with most of the
   * same words or the same name or number, and those that may or may not name an entity.
   */
  staying: ExcerptConnection;
};


/** What an erasure would do. */
export type ErasurePreviewGoingArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};


/** What an erasure would do. */
export type ErasurePreviewStayingArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};

export type ErasureState =
  | 'COMPLETED'
  /** Its target is hidden, and a legal hold keeps it from being erased. */
  | 'HELD'
  /** Its target is hidden, and is being erased. */
  | 'RUNNING';

/** An entry in the ledger. It holds no content. */
export type Event = {
  /** The id of the key that acted, `oidc:` and a hash of a token's subject, `operator`, or `worker:` and a job's name. */
  actor: Scalars['String']['output'];
  /** The name of the key that acted. Null for any other actor. */
  actorName?: Maybe<Scalars['String']['output']>;
  at: Scalars['DateTime']['output'];
  /** The event that led to this one. */
  cause?: Maybe<Event>;
  /** Ids, rules and counts, by type: a `recall.served` has the id that `pastRecall` takes as `recall`. Never content. */
  data: Scalars['JSON']['output'];
  /** The hash of its envelope, which the next event repeats. */
  hash: Scalars['String']['output'];
  /** The memories that it changed, showed or concerned. */
  memories: MemoryConnection;
  /** The hash of the policy that was in force. */
  policyHash: Scalars['String']['output'];
  position: Scalars['Position']['output'];
  /** Null for what concerns the whole tenant, and once the space is erased. */
  space?: Maybe<Scalars['String']['output']>;
  /** Such as `memory.saved`, `review.opened`, `recall.served`, `memory.forgotten`. */
  type: Scalars['String']['output'];
};


/** An entry in the ledger. It holds no content. */
export type EventMemoriesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};

export type EventConnection = {
  edges: Array<EventEdge>;
  nodes: Array<Event>;
  pageInfo: PageInfo;
};

export type EventEdge = {
  cursor: Scalars['String']['output'];
  node: Event;
};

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

/** The span of a source that a memory rests on. */
export type Evidence = {
  /** Null once erased. */
  quote?: Maybe<Scalars['String']['output']>;
  source: Source;
};

export type EvidenceConnection = {
  edges: Array<EvidenceEdge>;
  nodes: Array<Evidence>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type EvidenceEdge = {
  cursor: Scalars['String']['output'];
  node: Evidence;
};

/** Some words of a memory, or something that is written on it. */
export type Excerpt = {
  /** Whether the assistant repeated the target here. */
  echo: Scalars['Boolean']['output'];
  end?: Maybe<Scalars['Int']['output']>;
  memory: Memory;
  part: ExcerptPart;
  /** Where it lies in the text as it was stored, in UTF-16 code units. Null where it is whole. */
  start?: Maybe<Scalars['Int']['output']>;
  /** Null where the caller may not read it. */
  text?: Maybe<Scalars['String']['output']>;
  /** Whether it is all of its part. A memory whose whole text goes is erased. */
  whole: Scalars['Boolean']['output'];
};

export type ExcerptConnection = {
  edges: Array<ExcerptEdge>;
  nodes: Array<Excerpt>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type ExcerptEdge = {
  cursor: Scalars['String']['output'];
  node: Excerpt;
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

/** A recall that showed something which an undo takes back. */
export type Exposure = {
  /** Who asked. */
  actor: Scalars['String']['output'];
  /** The name of the key that asked. Null for any other actor. */
  actorName?: Maybe<Scalars['String']['output']>;
  at: Scalars['DateTime']['output'];
  /** The `id` of the `Recall`. */
  recall: Scalars['ID']['output'];
  /** The assistant's messages that carried its `recallId`. */
  replies: Array<Memory>;
  /** Those of its memories that the undo takes back, as they stand now. */
  showed: Array<Memory>;
};

export type ExposureConnection = {
  edges: Array<ExposureEdge>;
  nodes: Array<Exposure>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type ExposureEdge = {
  cursor: Scalars['String']['output'];
  node: Exposure;
};

export type Extractor = {
  /** `rules`, `caller`, or a provider and model. */
  name: Scalars['String']['output'];
  /** The version of the rules or of the prompt. */
  version: Scalars['String']['output'];
};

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

/** A change to how the tenant is governed. More types may come to implement it. */
export type GovernanceEvent = {
  actor: Scalars['String']['output'];
  /** The name of the key that acted. Null for any other actor. */
  actorName?: Maybe<Scalars['String']['output']>;
  at: Scalars['DateTime']['output'];
  /** Ids, rules and counts, by type. Never content. */
  data: Scalars['JSON']['output'];
  position: Scalars['Position']['output'];
  /** Null for what concerns the whole tenant, and once the space is erased. */
  space?: Maybe<Scalars['String']['output']>;
  /** Such as `policy.set`, `erasure.completed`, `key.revoked`. */
  type: Scalars['String']['output'];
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

/** One name of a person or thing. */
export type GraphEntity = {
  /** The person or thing, with all its names. */
  entity: Entity;
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  /** The relations that lead to it. */
  objectOf: Array<GraphRelation>;
  /** Its aliases; for an alias, the entity that it is another name for. */
  sameAs: Array<GraphEntity>;
  /** The relations that lead from it. */
  subjectOf: Array<GraphRelation>;
};


/** One name of a person or thing. */
export type GraphEntityObjectOfArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
  sort?: InputMaybe<Array<GraphRelationSort>>;
  where?: InputMaybe<GraphRelationWhere>;
};


/** One name of a person or thing. */
export type GraphEntitySameAsArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
  sort?: InputMaybe<Array<GraphEntitySort>>;
  where?: InputMaybe<GraphEntityWhere>;
};


/** One name of a person or thing. */
export type GraphEntitySubjectOfArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
  sort?: InputMaybe<Array<GraphRelationSort>>;
  where?: InputMaybe<GraphRelationWhere>;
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

/** A triple of an active fact. */
export type GraphRelation = {
  /** The fact that states it. */
  memory: Memory;
  negated: Scalars['Boolean']['output'];
  object: GraphEntity;
  relation: Scalars['String']['output'];
  subject: GraphEntity;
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

/** A legal hold. */
export type Hold = Node & {
  /** How many memories it covers now. */
  count: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  liftedAt?: Maybe<Scalars['DateTime']['output']>;
  liftedBy?: Maybe<Scalars['String']['output']>;
  /** Null where it covers the whole space. */
  memory?: Maybe<Memory>;
  placedAt: Scalars['DateTime']['output'];
  placedBy: Scalars['String']['output'];
  reason: Scalars['String']['output'];
  /** Null once the space is erased. */
  space?: Maybe<Scalars['String']['output']>;
};

export type HoldConnection = {
  edges: Array<HoldEdge>;
  nodes: Array<Hold>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type HoldEdge = {
  cursor: Scalars['String']['output'];
  node: Hold;
};

/** `hold.*` */
export type HoldEvent = GovernanceEvent & {
  actor: Scalars['String']['output'];
  actorName?: Maybe<Scalars['String']['output']>;
  at: Scalars['DateTime']['output'];
  data: Scalars['JSON']['output'];
  /** As it stands now. Null once it is erased. */
  hold?: Maybe<Hold>;
  position: Scalars['Position']['output'];
  space?: Maybe<Scalars['String']['output']>;
  type: Scalars['String']['output'];
};

export type HoldTarget =
  { memory: Scalars['ID']['input']; space?: never; }
  |  { memory?: never; space: Scalars['String']['input']; };

export type IdScalarFilters = {
  eq?: InputMaybe<Scalars['ID']['input']>;
  in?: InputMaybe<Array<Scalars['ID']['input']>>;
};

/** A picture as it is kept: upright, without its metadata, and of at most two megapixels. */
export type Image = {
  /** The model that captioned it. Null where the caller did, or nobody. */
  captioner?: Maybe<Scalars['String']['output']>;
  /** The file in base64. Null while it is hidden. One request may read 50. */
  data?: Maybe<Scalars['String']['output']>;
  /** In pixels. */
  height: Scalars['Int']['output'];
  /**
   * True while words of its caption or its message are withheld, or are held and it was not reached through a memory
   * that is held.
   */
  hidden: Scalars['Boolean']['output'];
  /** The id of its source, which `forget` takes. */
  id: Scalars['ID']['output'];
  /** Such as `image/jpeg`. */
  mediaType: Scalars['String']['output'];
  /** In pixels. */
  width: Scalars['Int']['output'];
};

/** The check of one claim against an image. */
export type ImageCheck = {
  /** The model that was asked. */
  checker: Scalars['String']['output'];
  /** From 0 to 1, where 0.5 is undecided. Null where the check could not run. */
  support?: Maybe<Scalars['Float']['output']>;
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

export type IssuedKey = {
  id: Scalars['ID']['output'];
  /** Shown once. A new tenant's first key has every permission. */
  secret: Scalars['String']['output'];
  /** The id of the tenant that it opens. */
  tenant: Scalars['ID']['output'];
};

export type IssuedToken = {
  expiresAt: Scalars['DateTime']['output'];
  /** Sent like a key: `Authorization: Bearer …`. */
  token: Scalars['String']['output'];
};

/** Work that Memtrail does on its own. */
export type Job = {
  /** What it does. */
  description: Scalars['String']['output'];
  /** When it is next due. Null while it runs, while it waits for a person, and until something happens that concerns it. */
  dueAt?: Maybe<Scalars['DateTime']['output']>;
  /** How many runs in a row have not succeeded. */
  failures: Scalars['Int']['output'];
  /** The newest run that is kept. */
  lastRun?: Maybe<JobRun>;
  /** When it last started, whether or not there was anything to do. */
  lastStartedAt?: Maybe<Scalars['DateTime']['output']>;
  /** Such as `decay`. Its events have the actor `worker:decay`. */
  name: Scalars['String']['output'];
  /** Where it stands. */
  state: JobState;
};

/** How many things a run did something to. */
export type JobCount = {
  /** To how many. */
  count: Scalars['Int']['output'];
  /** What it did. */
  name: Scalars['String']['output'];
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

/** One run of a job. It holds ids and counts, never content. */
export type JobRun = {
  /** What it did, such as `archived: 12`. */
  counts: Array<JobCount>;
  /** How long it took. Null where it was abandoned. */
  durationMs?: Maybe<Scalars['Float']['output']>;
  /** The kind of error that ended it. The worker's log has the stack, under the run's id. */
  error?: Maybe<Scalars['String']['output']>;
  /** What a check found wrong, or could not check. At most 100. */
  findings: Array<Scalars['String']['output']>;
  /** Its id. */
  id: Scalars['ID']['output'];
  /** The job's name. */
  job: Scalars['String']['output'];
  /** How it ended. */
  outcome: JobOutcome;
  /** Whether a person asked for it. */
  requested: Scalars['Boolean']['output'];
  /** When it began. */
  startedAt: Scalars['DateTime']['output'];
  /** Where its time went. */
  steps: Array<RunStep>;
};

/** A page of runs of jobs. */
export type JobRunConnection = {
  /** The runs, with their cursors. */
  edges: Array<JobRunEdge>;
  /** The runs. */
  nodes: Array<JobRun>;
  /** Where the page stands. */
  pageInfo: PageInfo;
};

/** A run of a job, with its place in the list. */
export type JobRunEdge = {
  /** Pass it as `after` for the runs before this one. */
  cursor: Scalars['String']['output'];
  /** The run. */
  node: JobRun;
};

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

export type Key = Node & {
  createdAt: Scalars['DateTime']['output'];
  expiresAt?: Maybe<Scalars['DateTime']['output']>;
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  permissions: Array<Permission>;
  revokedAt?: Maybe<Scalars['DateTime']['output']>;
  /** Null for every space of the tenant. */
  spaces?: Maybe<Array<Scalars['String']['output']>>;
};

export type KeyConnection = {
  edges: Array<KeyEdge>;
  nodes: Array<Key>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type KeyEdge = {
  cursor: Scalars['String']['output'];
  node: Key;
};

/** `key.*` */
export type KeyEvent = GovernanceEvent & {
  actor: Scalars['String']['output'];
  actorName?: Maybe<Scalars['String']['output']>;
  at: Scalars['DateTime']['output'];
  data: Scalars['JSON']['output'];
  /** As it stands now. Null unless `keys` would list it. */
  key?: Maybe<Key>;
  /** The key that was made, replaced or revoked. */
  keyId: Scalars['ID']['output'];
  position: Scalars['Position']['output'];
  space?: Maybe<Scalars['String']['output']>;
  type: Scalars['String']['output'];
};

/** What the learning loop proposes. */
export type Lessons = {
  /** Cases that would catch a change for the worse. At most 100, newest first. */
  cases: Array<ProposedCase>;
  /** Settings that reviewers' decisions keep going against. */
  policyChanges: Array<ProposedPolicyChange>;
};

export type LiftHoldInput = {
  id: Scalars['ID']['input'];
};

/** The order in which things were stored, or its reverse. `after` goes on from its cursor in the order asked for. */
export type ListOrder =
  | 'NEWEST_FIRST'
  | 'OLDEST_FIRST';

/** A loop's definition. */
export type Loop = {
  /** What a run must leave behind. */
  evidence: Array<Scalars['String']['output']>;
  /** What happens when a part of it fails. */
  fallback: Scalars['String']['output'];
  /** What must hold for a run to go on. */
  gates: Array<Scalars['String']['output']>;
  /** Which it is. */
  name: LoopName;
  /** What it is for. */
  purpose: Scalars['String']['output'];
  /** What a run passes through, in order. */
  states: Array<Scalars['String']['output']>;
};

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

/** One pass through a loop. It holds no content. */
export type LoopRun = {
  /** Who began it. */
  actor: Scalars['String']['output'];
  /** How long it took. Null while it waits, or where that was not measured. */
  durationMs?: Maybe<Scalars['Float']['output']>;
  /** Its id. */
  id: Scalars['ID']['output'];
  /** Its loop. */
  loop: LoopName;
  /** How it ended, or that it has not. */
  outcome: LoopOutcome;
  /** That event's position. Null for a job's run. */
  position?: Maybe<Scalars['Position']['output']>;
  /** When it began. */
  startedAt: Scalars['DateTime']['output'];
  /** What it passed through, in order. */
  steps: Array<RunStep>;
  /** The type of the event that began it, or the name of its job. */
  trigger: Scalars['String']['output'];
};

/** A page of runs of a loop. */
export type LoopRunConnection = {
  /** The runs, with their cursors. */
  edges: Array<LoopRunEdge>;
  /** The runs. */
  nodes: Array<LoopRun>;
  /** Where the page stands. */
  pageInfo: PageInfo;
};

/** A run of a loop, with its place in the list. */
export type LoopRunEdge = {
  /** Pass it as `after` for the runs before this one. */
  cursor: Scalars['String']['output'];
  /** The run. */
  node: LoopRun;
};

/**
 * What can be recalled. Its content needs READ, or REVIEW while it is pending or quarantined; without that, a content
 * field is null, or empty where it can't be null.
 */
export type Memory = Node & {
  /** When it was said or written; for a fact, most recently. */
  at: Scalars['DateTime']['output'];
  /** The policy's categories that it falls in, such as `health` or `email`. */
  categories: Array<Scalars['String']['output']>;
  /** How sure the extractor was, from 0 to 1. */
  confidence: Scalars['Float']['output'];
  /** Whether it goes into every context. */
  core: Scalars['Boolean']['output'];
  /** When the ledger learned it. */
  createdAt: Scalars['DateTime']['output'];
  /** Whether it has gone unused for long enough to rank lower. */
  decayed: Scalars['Boolean']['output'];
  /** The memories that it was drawn from. */
  derivedFrom: MemoryConnection;
  /** Where it came from, the first source first. Never empty. */
  evidence: EvidenceConnection;
  /** What drew this fact from its source. Null for a verbatim memory. */
  extractor?: Maybe<Extractor>;
  /** Every event that changed, showed or concerned it. Needs AUDIT. */
  history?: Maybe<EventConnection>;
  id: Scalars['ID']['output'];
  /** For a fact that was drawn from a caption, how it fared against the image. */
  imageCheck?: Maybe<ImageCheck>;
  /** What its feedback, outcomes, recalls and conversations add up to under the policy's weights. */
  impact: Scalars['Float']['output'];
  /** How much it is likely to matter, from 0 to 1. */
  importance: Scalars['Float']['output'];
  kind: MemoryKind;
  /** Whether it is exempt from decay and archiving. */
  pinned: Scalars['Boolean']['output'];
  /** The time of its erasure, where one was set for it. */
  retainUntil?: Maybe<Scalars['DateTime']['output']>;
  /** The policy rule that let it in or holds it. */
  rule: Scalars['String']['output'];
  /** Who has been shown it, or for a fact its sentence, the earliest first. Needs AUDIT. */
  seenBy?: Maybe<ReaderConnection>;
  sensitivity: Sensitivity;
  /** Null once the space is erased. */
  space?: Maybe<Scalars['String']['output']>;
  status: MemoryStatus;
  /** What took its place. */
  supersededBy?: Maybe<Memory>;
  /** Null once erased. Words that are held, erased or outdated appear as `[held]`, `[erased]` and `[outdated: …]`. */
  text?: Maybe<Scalars['String']['output']>;
  triples: Array<Triple>;
  /** When it began to hold in the world, where known. */
  validFrom?: Maybe<Scalars['DateTime']['output']>;
  /** When it stopped holding, where known. */
  validTo?: Maybe<Scalars['DateTime']['output']>;
  /** True for a message or passage kept word for word, false for a fact. */
  verbatim: Scalars['Boolean']['output'];
  /** Rises with every change; mutations take it as `expectedVersion`. */
  version: Scalars['Int']['output'];
  /** The provenance chain as text: source words, extractor, policy rule, approvals, changes. */
  why: Scalars['String']['output'];
};


/**
 * What can be recalled. Its content needs READ, or REVIEW while it is pending or quarantined; without that, a content
 * field is null, or empty where it can't be null.
 */
export type MemoryDerivedFromArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};


/**
 * What can be recalled. Its content needs READ, or REVIEW while it is pending or quarantined; without that, a content
 * field is null, or empty where it can't be null.
 */
export type MemoryEvidenceArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};


/**
 * What can be recalled. Its content needs READ, or REVIEW while it is pending or quarantined; without that, a content
 * field is null, or empty where it can't be null.
 */
export type MemoryHistoryArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};


/**
 * What can be recalled. Its content needs READ, or REVIEW while it is pending or quarantined; without that, a content
 * field is null, or empty where it can't be null.
 */
export type MemorySeenByArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};

export type MemoryConnection = {
  edges: Array<MemoryEdge>;
  nodes: Array<Memory>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type MemoryEdge = {
  cursor: Scalars['String']['output'];
  node: Memory;
};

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
  role: Role;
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

export type Mutation = {
  /** Keeps an active memory out of recall. Needs WRITE. */
  archiveMemory: Memory;
  /** Answers a message with the help of memory, and observes both turns. Needs READ and WRITE. */
  chat: Chat;
  /** Draws facts from messages whose extraction was deferred, oldest first. Needs WRITE. */
  checkpoint: Capture;
  /** A key grants no more than its maker holds, and expires no later. Needs ADMIN. */
  createKey: IssuedKey;
  /** For the operator's key alone. */
  createTenant: IssuedKey;
  /**
   * A short-lived token for some spaces, which a backend hands to its frontend. It acts as the key that asked for it, holds
   * no more, and ends when that key does. Only a key may ask.
   */
  createToken: IssuedToken;
  /** Rejecting an admission erases the memory and its words. A review that is no longer open is CONFLICT. Needs REVIEW. */
  decideReview: Review;
  /** Decides many alike. Each is decided or refused on its own. Needs REVIEW. */
  decideReviews: Array<ReviewResult>;
  /** Makes a core fact an ordinary one. Needs ADMIN or REVIEW. */
  demoteMemory: Memory;
  /** Rewords an active fact. The new text is screened and judged, and the old stays in its history. Needs READ and WRITE. */
  editMemory: Memory;
  /**
   * Erases a tenant with its ledger, keys and spaces, and destroys the keys of its backups. It cannot be undone. Asking
   * again gives the same answer. Needs the operator's key.
   */
  eraseTenant: TenantErasure;
  /**
   * Erases the target, its words in the sources that it came from, and all that derives from it. Under a legal hold it
   * is LEGAL_HOLD, but the request is recorded: the target is hidden at once and erased when the hold lifts. A target
   * that matches nothing is NOT_FOUND. Needs FORGET.
   */
  forget: Erasure;
  /** Feeds the impact of the memories concerned, and returns them. Needs WRITE. */
  giveFeedback: Array<Memory>;
  /** Needs WRITE or ADMIN. */
  grantConsent: Consent;
  /**
   * Takes in records of a JSON-LD passport, through policy. What the space has, or had and erased, is not stored again.
   * A decision's `index` counts `records`. Needs WRITE.
   */
  importPassport: Capture;
  /**
   * Takes in documents, split into passages. A large request is stored a few documents at a time, each whole or not at all,
   * so give them an `externalId` to send it again safely. Needs WRITE.
   */
  ingest: Capture;
  /** The erasures that it put off run at once. Needs ADMIN. */
  liftHold: Hold;
  /** Makes one entity another name for a second, in the same space. Needs READ and WRITE. */
  mergeEntities: Entity;
  /** Takes in messages of a conversation. Once it answers, they are durable and recallable. Needs WRITE. */
  observe: Capture;
  /** Exempts a memory from decay and archiving. Needs WRITE. */
  pinMemory: Memory;
  /** Blocks every erasure of a space or memory, retention's too. Needs ADMIN. */
  placeHold: Hold;
  /** Makes an active fact a core fact, without a review. Needs ADMIN. */
  promoteMemory: Memory;
  /** Takes in one statement as a fact. Policy judges it like any other. Needs WRITE. */
  remember: Capture;
  /** Records a run of the release gate, as `npm run gate -- --report` does. Needs ADMIN, for the whole tenant. */
  reportGateRun: LoopRun;
  /** Has the next free worker run a job, also one that is WAITING. Needs ADMIN, for the whole tenant. */
  requestJobRun: Job;
  /** Makes an archived memory active again. Needs WRITE. */
  restoreMemory: Memory;
  /** Sets when a memory is erased, in place of the policy's retention rules. Needs FORGET. */
  retainMemory: Memory;
  /** Takes effect at once. Needs ADMIN. */
  revokeKey: Key;
  /** Replaces a key with a new one of the same name and grants. Needs ADMIN. */
  rotateKey: IssuedKey;
  /** Stores a statement and, unless policy holds it, makes it a core fact. Needs ADMIN and WRITE. */
  seedCoreFact: Capture;
  /** Puts a tenant on a plan, whatever it pays Stripe for. Needs the operator's key. */
  setPlan: Plan;
  /** Rules what is decided from now on. A wrong file is BAD_USER_INPUT, with its line and cause. Needs ADMIN, for all spaces. */
  setPolicy: Policy;
  /** Sets the day that 'yesterday' counts from, for what is said from now on with no offset in its `at`. Needs WRITE. */
  setTimeZone: Space;
  /** Makes an alias an entity of its own again, with all that was said under that name, and returns it. Needs READ and WRITE. */
  splitEntity: Entity;
  /**
   * Trains weights on generated episodes and the tenant's decided reviews, compares them with the rules, and stores them in
   * the place of any earlier ones. Policy's `reconciler.use` says whether they are used. It answers once it has finished.
   * A server trains one at a time, and is RATE_LIMITED meanwhile. Needs ADMIN, for all spaces.
   */
  trainReconciler: ReconcilerWeights;
  /**
   * Leaves memory as if the target had never been written, and destroys nothing: what it replaced is current again, and
   * what it confirmed is held again. A legal hold does not block it. Needs REVIEW.
   */
  undo: Undo;
  /** Needs WRITE. */
  unpinMemory: Memory;
  /**
   * Takes effect at once. Where no consent for the category is left, its memories are withheld from every reader and new
   * ones are blocked, until one is granted again. Needs WRITE or ADMIN.
   */
  withdrawConsent: Consent;
};


export type MutationArchiveMemoryArgs = {
  input: ArchiveMemoryInput;
};


export type MutationChatArgs = {
  input: ChatInput;
};


export type MutationCheckpointArgs = {
  input: CheckpointInput;
};


export type MutationCreateKeyArgs = {
  input: CreateKeyInput;
};


export type MutationCreateTenantArgs = {
  input: CreateTenantInput;
};


export type MutationCreateTokenArgs = {
  input: CreateTokenInput;
};


export type MutationDecideReviewArgs = {
  input: DecideReviewInput;
};


export type MutationDecideReviewsArgs = {
  input: DecideReviewsInput;
};


export type MutationDemoteMemoryArgs = {
  input: DemoteMemoryInput;
};


export type MutationEditMemoryArgs = {
  input: EditMemoryInput;
};


export type MutationEraseTenantArgs = {
  input: EraseTenantInput;
};


export type MutationForgetArgs = {
  input: ForgetInput;
};


export type MutationGiveFeedbackArgs = {
  input: GiveFeedbackInput;
};


export type MutationGrantConsentArgs = {
  input: GrantConsentInput;
};


export type MutationImportPassportArgs = {
  input: ImportPassportInput;
};


export type MutationIngestArgs = {
  input: IngestInput;
};


export type MutationLiftHoldArgs = {
  input: LiftHoldInput;
};


export type MutationMergeEntitiesArgs = {
  input: MergeEntitiesInput;
};


export type MutationObserveArgs = {
  input: ObserveInput;
};


export type MutationPinMemoryArgs = {
  input: PinMemoryInput;
};


export type MutationPlaceHoldArgs = {
  input: PlaceHoldInput;
};


export type MutationPromoteMemoryArgs = {
  input: PromoteMemoryInput;
};


export type MutationRememberArgs = {
  input: RememberInput;
};


export type MutationReportGateRunArgs = {
  input: ReportGateRunInput;
};


export type MutationRequestJobRunArgs = {
  input: RequestJobRunInput;
};


export type MutationRestoreMemoryArgs = {
  input: RestoreMemoryInput;
};


export type MutationRetainMemoryArgs = {
  input: RetainMemoryInput;
};


export type MutationRevokeKeyArgs = {
  input: RevokeKeyInput;
};


export type MutationRotateKeyArgs = {
  input: RotateKeyInput;
};


export type MutationSeedCoreFactArgs = {
  input: RememberInput;
};


export type MutationSetPlanArgs = {
  input: SetPlanInput;
};


export type MutationSetPolicyArgs = {
  input: SetPolicyInput;
};


export type MutationSetTimeZoneArgs = {
  input: SetTimeZoneInput;
};


export type MutationSplitEntityArgs = {
  input: SplitEntityInput;
};


export type MutationTrainReconcilerArgs = {
  input: TrainReconcilerInput;
};


export type MutationUndoArgs = {
  input: UndoInput;
};


export type MutationUnpinMemoryArgs = {
  input: UnpinMemoryInput;
};


export type MutationWithdrawConsentArgs = {
  input: WithdrawConsentInput;
};

export type NameInSpace = {
  name: Scalars['String']['input'];
  /** Defaults to the credential's own. */
  space?: InputMaybe<Scalars['String']['input']>;
};

/** What can be fetched again by its id alone, as Relay asks. */
export type Node = {
  id: Scalars['ID']['output'];
};

export type ObserveInput = {
  /** The caller's name for the conversation. Messages of one conversation give each other context in recall. */
  conversation?: InputMaybe<Scalars['String']['input']>;
  /** Keeps and screens the messages now, and leaves drawing facts from them to `checkpoint` or a worker. */
  defer: Scalars['Boolean']['input'];
  /** Any id of the caller's for an import, by which `undo` takes back all that was sent with it. */
  importId?: InputMaybe<Scalars['ID']['input']>;
  /** In the order in which they were said. */
  messages: Array<MessageInput>;
  /** Whose memory: one person, team or project. Made on first use. Defaults to the credential's own. */
  space?: InputMaybe<Scalars['String']['input']>;
  /** Nothing is stored. */
  temporary: Scalars['Boolean']['input'];
};

export type Outcome =
  | 'FAILURE'
  | 'SUCCESS';

/**
 * Where a page stands in its connection. `first` and `after` page forward. `last` and `before` page backward, and then
 * `first` is not read.
 */
export type PageInfo = {
  /** Pass it as `after` for the next page. */
  endCursor?: Maybe<Scalars['String']['output']>;
  /** Whether more follows `endCursor`. With `last`, whether the page was asked for before a cursor. */
  hasNextPage: Scalars['Boolean']['output'];
  /** With `last`, whether more precedes `startCursor`. Otherwise, whether the page was asked for after a cursor. */
  hasPreviousPage: Scalars['Boolean']['output'];
  /** Pass it as `before` for the page before. */
  startCursor?: Maybe<Scalars['String']['output']>;
};

export type PassportFormat =
  /** For programs and for `importPassport`, with provenance in W3C PROV terms. */
  | 'JSON_LD'
  /** For people. */
  | 'MARKDOWN';

/** A piece of a passport's file, which ends at the end of a line. */
export type PassportPart = {
  /** Pass it as `after` for the next part. Null after the last. */
  next?: Maybe<Scalars['String']['output']>;
  text: Scalars['String']['output'];
};

/** The ledger's record of a recall. */
export type PastRecall = {
  /** Who asked. */
  actor: Scalars['String']['output'];
  /** The name of the key that asked. Null for any other actor. */
  actorName?: Maybe<Scalars['String']['output']>;
  at: Scalars['DateTime']['output'];
  /** Its `recall.served` events, one for each space that it read. */
  events: Array<Event>;
  /** The `id` of the `Recall`. */
  id: Scalars['ID']['output'];
  mode: RecallMode;
  /** A keyed hash of the query: the same for the same words. The words are not kept. */
  queryHash: Scalars['String']['output'];
  /** Space by space: the items, best first, and then the core facts. */
  shown: Array<ShownMemory>;
};

export type PathStep = Entity | Memory;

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

/** The parts, joined in order, are the file. */
export type PersonExportPart = {
  /** Null for the last. */
  next?: Maybe<Scalars['String']['output']>;
  text: Scalars['String']['output'];
};

/** One place that may be about the person. */
export type PersonFinding = {
  at?: Maybe<Scalars['DateTime']['output']>;
  certainty: Certainty;
  /** For a space, its memories; for a speaker, their messages. */
  count?: Maybe<Scalars['Int']['output']>;
  id: Scalars['ID']['output'];
  kind: PersonFindingKind;
  matchedBy: PersonClue;
  space: Scalars['String']['output'];
  /** Who said them. */
  speaker?: Maybe<Scalars['String']['output']>;
  /** The words found: a sentence, a label, or the name of the space or the speaker. */
  text: Scalars['String']['output'];
};

export type PersonFindingConnection = {
  edges: Array<PersonFindingEdge>;
  nodes: Array<PersonFinding>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type PersonFindingEdge = {
  cursor: Scalars['String']['output'];
  node: PersonFinding;
};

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

/** What a tenant may use in a calendar month in UTC. Past a quota, what would add to it is refused with QUOTA_EXCEEDED. */
export type Plan = {
  /** Tokens sent to the language model and received from it. */
  modelTokens: Quota;
  /** As the operator's file has it. */
  name: Scalars['String']['output'];
  /** Recalls served, those of chats included. */
  recalls: Quota;
  /** Why the tenant is on it. */
  setBy: PlanSetter;
  /** When this month began. */
  since: Scalars['DateTime']['output'];
  /** Messages, documents and statements stored. */
  sources: Quota;
  /** When the counts start again. */
  until: Scalars['DateTime']['output'];
};

/** In order of rank. */
export type PlanSetter =
  /** The file's default. */
  | 'DEFAULT'
  /** With `setPlan`. */
  | 'OPERATOR'
  /** A subscription pays for it. */
  | 'STRIPE';

/** One version of a tenant's policy. */
export type Policy = {
  /** What events name as their `policyHash`. Comments and layout do not change it. */
  hash: Scalars['String']['output'];
  setAt: Scalars['DateTime']['output'];
  yaml: Scalars['String']['output'];
};

export type PolicyConnection = {
  edges: Array<PolicyEdge>;
  nodes: Array<Policy>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type PolicyDifference = {
  current: Treatment;
  memory: Memory;
  proposed: Treatment;
};

export type PolicyDifferenceConnection = {
  edges: Array<PolicyDifferenceEdge>;
  nodes: Array<PolicyDifference>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type PolicyDifferenceEdge = {
  cursor: Scalars['String']['output'];
  node: PolicyDifference;
};

export type PolicyEdge = {
  cursor: Scalars['String']['output'];
  node: Policy;
};

/** `policy.*` */
export type PolicyEvent = GovernanceEvent & {
  actor: Scalars['String']['output'];
  actorName?: Maybe<Scalars['String']['output']>;
  at: Scalars['DateTime']['output'];
  data: Scalars['JSON']['output'];
  /** The hash of the policy that is in force after it. */
  policyHash: Scalars['String']['output'];
  position: Scalars['Position']['output'];
  space?: Maybe<Scalars['String']['output']>;
  type: Scalars['String']['output'];
};

export type PolicyPreset =
  | 'DEFAULT'
  /** For one's own assistant: nothing is held but planted instructions. */
  | 'PERSONAL'
  /** Every new fact is quarantined until a second conversation confirms it. */
  | 'STRICT';

export type PolicySimulation = {
  /** Those that it would have admitted differently, or would erase at another time. */
  differences: PolicyDifferenceConnection;
  /** How many stored memories were judged. */
  examined: Scalars['Int']['output'];
  /** The hash that the proposed policy would have. */
  hash: Scalars['String']['output'];
  /** Past decisions to block text that it would not have made. That text was never stored. */
  unblocked: Array<RuleCount>;
};


export type PolicySimulationDifferencesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};

export type Profile = {
  /** False where `maxTokens` may have left some facts out. */
  complete: Scalars['Boolean']['output'];
  /** The same facts as in `text`. */
  groups: Array<ProfileGroup>;
  /** The recall that it is recorded as. */
  id: Scalars['ID']['output'];
  /** The groups, dated and attributed, ready for a prompt. Empty where nothing is known. */
  text: Scalars['String']['output'];
};

export type ProfileGroup = {
  /** In the order in which they were learned. Each has its `evidence`. */
  facts: Array<Memory>;
  /** Its heading, such as `About Ida` or `Projects`. */
  name: Scalars['String']['output'];
};

export type ProfileInput = {
  /** As in `recall`. */
  audience?: InputMaybe<Scalars['String']['input']>;
  /** An entity's id, or any of its names. Only the facts that name it are kept. */
  entity?: InputMaybe<Scalars['String']['input']>;
  /** The most that `text` may take. The facts that matter most, and then the latest, are kept. */
  maxTokens: Scalars['Int']['input'];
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

/** An eval case drawn from what a person decided. */
export type ProposedCase = {
  /** The case, in the format that `npm run eval` reads. It quotes the memory's source. */
  case: Scalars['JSON']['output'];
  /** The memory that it is about. */
  memory: Memory;
  /** Why it is proposed. */
  reason: Scalars['String']['output'];
};

/** A change to one setting of the policy. */
export type ProposedPolicyChange = {
  /** How many of the reviews that it opened were approved. */
  approved: Scalars['Int']['output'];
  /** Its value now. */
  from: Scalars['String']['output'];
  /** How many were rejected. */
  rejected: Scalars['Int']['output'];
  /** The setting's path, such as `categories.health`. */
  setting: Scalars['String']['output'];
  /** The proposed value. */
  to: Scalars['String']['output'];
  /** The policy in force with this one change, for `simulatePolicy` and `setPolicy`. */
  yaml: Scalars['String']['output'];
};

/** Points the way that influence ran, from the earlier to the later. */
export type ProvenanceEdge = {
  /** A node's id. */
  from: Scalars['ID']['output'];
  kind: ProvenanceEdgeKind;
  /** A node's id. */
  to: Scalars['ID']['output'];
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

/** Entities are part of it only with READ, reviews only with REVIEW, and recalls only with AUDIT. */
export type ProvenanceGraph = {
  edges: Array<ProvenanceEdge>;
  /** What was asked about, and then the others, nearest first. */
  nodes: Array<ProvenanceNode>;
  /** Whether `depth` or `limit` left something out. */
  truncated: Scalars['Boolean']['output'];
};

/** Of `source`, `memory`, `entity`, `review` and `recall`, the one that `kind` names is set. */
export type ProvenanceNode = {
  /** How many steps it is from what was asked about. */
  depth: Scalars['Int']['output'];
  entity?: Maybe<Entity>;
  /** The id of what it stands for. */
  id: Scalars['ID']['output'];
  kind: ProvenanceNodeKind;
  memory?: Maybe<Memory>;
  recall?: Maybe<PastRecall>;
  review?: Maybe<Review>;
  source?: Maybe<Source>;
};

export type ProvenanceNodeKind =
  | 'ENTITY'
  | 'MEMORY'
  | 'RECALL'
  | 'REVIEW'
  | 'SOURCE';

/** An Ed25519 public key. */
export type PublicKey = {
  /** How a receipt or checkpoint names it: the SHA-256 of its 32 bytes, in hexadecimal. */
  id: Scalars['ID']['output'];
  /** As `memtrail verify --public-key` and OpenSSL read it. */
  pem: Scalars['String']['output'];
};

export type Query = {
  /** The actor that events name for this subject of the OIDC provider's tokens. Needs AUDIT. */
  actorOf: Scalars['String']['output'];
  /**
   * What a space learned, changed and dropped after one moment and up to another, oldest memory first. What came and went
   * in between is left out. Needs READ, REVIEW or AUDIT.
   */
  changes: ChangeConnection;
  /** A space's consents, oldest first. Needs READ, AUDIT or ADMIN. */
  consents: ConsentConnection;
  /** Null where it has no readable turn. Needs READ. */
  conversation?: Maybe<Conversation>;
  /** A space's conversations that have a readable turn, in the order in which they were begun. Needs READ. */
  conversations: ConversationConnection;
  /**
   * Runs one read-only Cypher statement on the whole database, past every tenant's permissions, and records in each
   * tenant's ledger that it did. Needs the operator's key.
   */
  cypher: CypherResult;
  /** The analyst's cookbook: queries for `cypher`, each of which takes a tenant's id as `$tenant`. Needs the operator's key. */
  cypherExamples: Array<CypherExample>;
  /** The things that readable memories name, oldest first. Needs READ. */
  entities: EntityConnection;
  /** For an alias, the entity that it is another name for. Null where no readable memory names it. Needs READ. */
  entity?: Maybe<Entity>;
  /** Needs FORGET or AUDIT. */
  erasure?: Maybe<Erasure>;
  /** Oldest first by default. Needs FORGET or AUDIT. */
  erasures: ErasureConnection;
  /** In ledger order by default. Needs AUDIT. */
  events: EventConnection;
  /**
   * One part of a JSON file of all that is held at these findings, in any status, with who was shown what. Of other
   * people's messages it holds only the sentences that are among the findings. Each part is recorded as
   * `person.exported`. Needs REVIEW and AUDIT, over all spaces.
   */
  exportPerson: PersonExportPart;
  /**
   * Every place in the tenant that may be about one person, held and withheld words too, in the order in which they were
   * stored. Pass the `id` of those that are theirs to `exportPerson`, and to `forget` as `findings`. It reads the whole
   * tenant, and is recorded as `person.searched`. Needs REVIEW and AUDIT, over all spaces.
   */
  findPerson: PersonFindingConnection;
  /**
   * The entities that readable memories name, to filter, sort and traverse. An alias is an entity of its own here, with
   * what was said under that name. Ties, and all if there is no `sort`, come oldest first. Needs READ.
   */
  graphEntities: Array<GraphEntity>;
  /** The triples of active facts, like `graphEntities`. Needs READ. */
  graphRelations: Array<GraphRelation>;
  /** Oldest first. Needs ADMIN or AUDIT. */
  holds: HoldConnection;
  /** All that grew from a source or from a memory: give one of the two. Otherwise like `provenance`. */
  influence?: Maybe<ProvenanceGraph>;
  /**
   * Newest first; the last 100 of each job are kept. A scheduled run that found nothing to do is not. Needs ADMIN or
   * AUDIT, for the whole tenant.
   */
  jobRuns: JobRunConnection;
  /** Every background job, and where it stands for this tenant. Needs ADMIN or AUDIT, for the whole tenant. */
  jobs: Array<Job>;
  /** The keys that grant no more than the credential holds, oldest first. Needs ADMIN. */
  keys: KeyConnection;
  /**
   * What the latest reviews and feedback suggest. Nothing is stored or applied, and what was erased suggests no case.
   * Needs REVIEW and READ, for the whole tenant.
   */
  lessons: Lessons;
  /**
   * A loop's runs, newest first, derived from the ledger and the job history. Needs AUDIT or ADMIN; for EVALUATION and
   * LEARNING, for the whole tenant.
   */
  loopRuns: LoopRunConnection;
  /** The six loops that Memtrail is made of. */
  loops: Array<Loop>;
  /**
   * Oldest first by default. `asOf` replays the ledger to that place; what was erased since stays erased. `validAt` keeps
   * what held in the world at that time, superseded facts included. Without `space`, all that the credential may see.
   */
  memories: MemoryConnection;
  /** Null where there is none that the credential may see. */
  memory?: Maybe<Memory>;
  /** Anything that is a `Node`, under the permission that lists it. Null where there is none that the credential may see. */
  node?: Maybe<Node>;
  /**
   * One part of a space's passport. The parts' `text`, joined in order, is the file. It holds nothing that is held,
   * withheld or erased, and each part is an event in the ledger. Needs READ.
   */
  passport: PassportPart;
  /** What a recall showed, and when. Null where there is none that the credential may see. Needs AUDIT. */
  pastRecall?: Maybe<PastRecall>;
  /** Null where there is none that the credential may see. Needs REVIEW or AUDIT. */
  pastUndo?: Maybe<Undo>;
  /**
   * The ways in which active facts connect two entities, shortest first. A relation is followed in either direction, and
   * no path meets an entity twice. `maxHops` is at most 6 and `limit` at most 100. Needs READ.
   */
  paths: EntityPathList;
  /** The tenant's plan, and this month's use of it. Null where the server has no plans. Needs ADMIN or AUDIT, for every space. */
  plan?: Maybe<Plan>;
  /** Any tenant's plan. Null where the server has no plans. Needs the operator's key. */
  planOf?: Maybe<Plan>;
  /** Every version that the tenant has had, oldest first. Needs ADMIN or AUDIT. */
  policies: PolicyConnection;
  /** The policy in force. Needs ADMIN, AUDIT or REVIEW. */
  policy: Policy;
  /** A preset's whole `memory.policy.yaml`, with every setting explained. */
  policyPreset: Scalars['String']['output'];
  /** The ledger's last position. Read it before a listing and subscribe after it, and nothing is missed. */
  position: Scalars['Position']['output'];
  /** Every span that `forget` would take, and the other places that say the same and would stay. Needs FORGET. */
  previewErasure: ErasurePreview;
  /**
   * The memories that `forget` would erase, and the messages and passages that it would cut for naming its target.
   * `previewErasure` has the words. Needs FORGET.
   */
  previewForget: MemoryConnection;
  /**
   * What `undo` would change, what others did on the strength of those writes, and who was shown them. Each request works
   * it out anew: to page through a fixed one, pass its `position` as `to`. Needs REVIEW.
   */
  previewUndo: UndoPreview;
  /**
   * The current facts of a space, or of one entity in it, grouped. It is computed when asked for, with no language model,
   * and recorded and counted as a recall. Needs READ.
   */
  profile: Profile;
  /**
   * Where a memory came from, within `depth` steps (at most 20). `limit` counts nodes, and the nearest are kept. Null
   * where there is no such memory that the credential may see.
   */
  provenance?: Maybe<ProvenanceGraph>;
  /** The key that checks this server's receipts and checkpoints. */
  publicKey: PublicKey;
  /** Finds what bears on a question, and records in the same step what was shown to whom. Needs READ. */
  recall: Recall;
  /** What compares a new fact with known ones, and the weights in force. Needs ADMIN, AUDIT or REVIEW. */
  reconciler: Reconciler;
  /** Where the weights chose otherwise than the rules, in use or in shadow, oldest first. Needs ADMIN, AUDIT or REVIEW. */
  reconcilerDifferences: ReconcilerDifferenceConnection;
  /** The triples of active facts, oldest first; with `entity`, those that it takes part in. Needs READ. */
  relations: RelationConnection;
  /** By when they were opened, oldest first by default. Needs REVIEW. */
  reviews: ReviewConnection;
  /** What a policy would treat differently from the one in force. It changes nothing. Needs ADMIN. */
  simulatePolicy: PolicySimulation;
  /** The spaces that the credential may see, oldest first. */
  spaces: SpaceConnection;
  /** Oldest first by default. One that spans several spaces is listed only without `space`. Needs REVIEW or AUDIT. */
  undos: UndoConnection;
  /** What was taken in, recalled and spent on the language model. Needs ADMIN or AUDIT. */
  usage: Usage;
  /** Checks the whole ledger and, given a checkpoint kept elsewhere, that the ledger extends it. Needs AUDIT. */
  verifyLedger: Verification;
  /** The credential that is asking. */
  viewer: Viewer;
};


export type QueryActorOfArgs = {
  subject: Scalars['String']['input'];
};


export type QueryChangesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  from?: InputMaybe<Moment>;
  last?: InputMaybe<Scalars['Int']['input']>;
  space?: InputMaybe<Scalars['String']['input']>;
  to?: InputMaybe<Moment>;
  verbatim?: InputMaybe<Scalars['Boolean']['input']>;
};


export type QueryConsentsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
  space?: InputMaybe<Scalars['String']['input']>;
};


export type QueryConversationArgs = {
  name: Scalars['String']['input'];
  space?: InputMaybe<Scalars['String']['input']>;
};


export type QueryConversationsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
  order: ListOrder;
  space?: InputMaybe<Scalars['String']['input']>;
};


export type QueryCypherArgs = {
  input: CypherInput;
};


export type QueryEntitiesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  contains?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
  space?: InputMaybe<Scalars['String']['input']>;
};


export type QueryEntityArgs = {
  id: Scalars['ID']['input'];
};


export type QueryErasureArgs = {
  id: Scalars['ID']['input'];
};


export type QueryErasuresArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
  order: ListOrder;
  space?: InputMaybe<Scalars['String']['input']>;
  unfinished: Scalars['Boolean']['input'];
};


export type QueryEventsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<EventFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
  order: ListOrder;
  space?: InputMaybe<Scalars['String']['input']>;
};


export type QueryExportPersonArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  findings: Array<Scalars['ID']['input']>;
};


export type QueryFindPersonArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
  person: PersonInput;
};


export type QueryGraphEntitiesArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
  sort?: InputMaybe<Array<GraphEntitySort>>;
  space?: InputMaybe<Scalars['String']['input']>;
  where?: InputMaybe<GraphEntityWhere>;
};


export type QueryGraphRelationsArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
  sort?: InputMaybe<Array<GraphRelationSort>>;
  space?: InputMaybe<Scalars['String']['input']>;
  where?: InputMaybe<GraphRelationWhere>;
};


export type QueryHoldsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  includeLifted: Scalars['Boolean']['input'];
  last?: InputMaybe<Scalars['Int']['input']>;
  space?: InputMaybe<Scalars['String']['input']>;
};


export type QueryInfluenceArgs = {
  depth: Scalars['Int']['input'];
  limit: Scalars['Int']['input'];
  memory?: InputMaybe<Scalars['ID']['input']>;
  source?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryJobRunsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  job?: InputMaybe<Scalars['String']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryKeysArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryLoopRunsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
  loop: LoopName;
};


export type QueryMemoriesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  asOf?: InputMaybe<Scalars['Position']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<MemoryFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
  order: ListOrder;
  space?: InputMaybe<Scalars['String']['input']>;
  validAt?: InputMaybe<Scalars['DateTime']['input']>;
};


export type QueryMemoryArgs = {
  asOf?: InputMaybe<Scalars['Position']['input']>;
  id: Scalars['ID']['input'];
};


export type QueryNodeArgs = {
  id: Scalars['ID']['input'];
};


export type QueryPassportArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  format: PassportFormat;
  space?: InputMaybe<Scalars['String']['input']>;
};


export type QueryPastRecallArgs = {
  id: Scalars['ID']['input'];
};


export type QueryPastUndoArgs = {
  id: Scalars['ID']['input'];
};


export type QueryPathsArgs = {
  from: Scalars['ID']['input'];
  limit: Scalars['Int']['input'];
  maxHops: Scalars['Int']['input'];
  to: Scalars['ID']['input'];
};


export type QueryPlanOfArgs = {
  tenant: Scalars['ID']['input'];
};


export type QueryPoliciesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryPolicyPresetArgs = {
  name: PolicyPreset;
};


export type QueryPreviewErasureArgs = {
  target: ForgetTarget;
};


export type QueryPreviewForgetArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
  target: ForgetTarget;
};


export type QueryPreviewUndoArgs = {
  from?: InputMaybe<Moment>;
  space?: InputMaybe<Scalars['String']['input']>;
  target: UndoTarget;
  to?: InputMaybe<Moment>;
};


export type QueryProfileArgs = {
  input: ProfileInput;
};


export type QueryProvenanceArgs = {
  depth: Scalars['Int']['input'];
  limit: Scalars['Int']['input'];
  memory: Scalars['ID']['input'];
};


export type QueryRecallArgs = {
  input: RecallInput;
};


export type QueryReconcilerDifferencesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
  space?: InputMaybe<Scalars['String']['input']>;
  weights?: InputMaybe<Scalars['String']['input']>;
};


export type QueryRelationsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  entity?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
  space?: InputMaybe<Scalars['String']['input']>;
};


export type QueryReviewsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  kind?: InputMaybe<ReviewKind>;
  last?: InputMaybe<Scalars['Int']['input']>;
  order: ListOrder;
  space?: InputMaybe<Scalars['String']['input']>;
  state?: InputMaybe<ReviewState>;
};


export type QuerySimulatePolicyArgs = {
  space?: InputMaybe<Scalars['String']['input']>;
  yaml: Scalars['String']['input'];
};


export type QuerySpacesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryUndosArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
  order: ListOrder;
  space?: InputMaybe<Scalars['String']['input']>;
};


export type QueryUsageArgs = {
  since?: InputMaybe<Scalars['DateTime']['input']>;
  space?: InputMaybe<Scalars['String']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
};


export type QueryVerifyLedgerArgs = {
  checkpoint?: InputMaybe<Scalars['String']['input']>;
};

/** Whole numbers, typed Float because they outgrow an Int. */
export type Quota = {
  /** Null where there is none. */
  limit?: Maybe<Scalars['Float']['output']>;
  /** So far this month. */
  used: Scalars['Float']['output'];
};

/** Someone who has been shown a memory. */
export type Reader = {
  actor: Scalars['String']['output'];
  /** The name of the key. Null for any other actor. */
  actorName?: Maybe<Scalars['String']['output']>;
  firstAt: Scalars['DateTime']['output'];
  lastAt: Scalars['DateTime']['output'];
  /** How many other reads did. Exports are always recorded, and the rest while the policy has `audit.reads`. */
  reads: Scalars['Int']['output'];
  /** How many recalls showed it to them. */
  recalls: Scalars['Int']['output'];
};

export type ReaderConnection = {
  edges: Array<ReaderEdge>;
  nodes: Array<Reader>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type ReaderEdge = {
  cursor: Scalars['String']['output'];
  node: Reader;
};

export type Recall = {
  /**
   * Ready for a prompt: core facts and standing instructions, then the likeliest answers as far as `maxTokens` allows, each
   * in its stretch of conversation. It may show more than `items`.
   */
  context: Scalars['String']['output'];
  /** Null where the mode is NONE. */
  id?: Maybe<Scalars['ID']['output']>;
  /** Best first. Empty where nothing bears on the query. */
  items: Array<RecallItem>;
  mode: RecallMode;
};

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
  effort: Effort;
  filter?: InputMaybe<MemoryFilter>;
  /** The last few turns before the query, oldest first, in place of the conversation's stored ones. They are not stored. */
  history?: InputMaybe<Array<ChatTurnInput>>;
  /** The most items to return, up to 200. */
  limit: Scalars['Int']['input'];
  /** The most that `context` may take. It never shortens `items`. */
  maxTokens: Scalars['Int']['input'];
  /** What the answer is for. Consent is checked against it; without one, every withdrawal applies and no grant. */
  purpose?: InputMaybe<Scalars['String']['input']>;
  /** A question, or the message to be answered. The ledger keeps only a keyed hash of it. */
  query: Scalars['String']['input'];
  /** Defaults to the credential's own space. */
  spaces?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Nothing is read. */
  temporary: Scalars['Boolean']['input'];
  /** Recalls only what held in the world at this time. */
  validAt?: InputMaybe<Scalars['DateTime']['input']>;
};

export type RecallItem = {
  /** Adds up to `score`. */
  breakdown: Array<ScorePart>;
  memory: Memory;
  /** The memories and entities through which the graph led to it, from the match onward. Empty for a direct match. */
  path: Array<PathStep>;
  /** Comparable within one recall only. */
  score: Scalars['Float']['output'];
};

/** FALLBACK: a stage failed and the rest answered. NONE: temporary, or the read could not be audited. */
export type RecallMode =
  | 'FALLBACK'
  | 'HYBRID'
  | 'NONE';

export type Reconciler = {
  /** How often these weights have chosen as the rules did, where there was a choice, in the spaces that the key may see. */
  agreed: Scalars['Int']['output'];
  /** How often they have chosen otherwise. */
  differed: Scalars['Int']['output'];
  /** What runs. It is RULES while there are no weights, whatever policy asks for. */
  inEffect: ReconcilerUse;
  /** What policy asks for. */
  use: ReconcilerUse;
  /** Null until `trainReconciler` has stored some. */
  weights?: Maybe<ReconcilerWeights>;
};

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

export type ReconcilerComparison = {
  episodes: Scalars['Int']['output'];
  /** And how many after the weights had. */
  learned: Scalars['Int']['output'];
  questions: Scalars['Int']['output'];
  /** How many of the questions were answered correctly after the rules had reconciled. */
  rules: Scalars['Int']['output'];
  set: HeldOutSet;
};

export type ReconcilerDifference = {
  at: Scalars['DateTime']['output'];
  learned: ReconcilerChoice;
  /** The new fact, as it is now. */
  memory?: Maybe<Memory>;
  /** The known facts that the choice was about, as they are now. */
  neighbours: MemoryConnection;
  overruled?: Maybe<ReconcilerOverruling>;
  /** That of its `reconciler.differed` event. */
  position: Scalars['Position']['output'];
  rules: ReconcilerChoice;
  /** LEARNED or SHADOW. The weights' choice was carried out if this is LEARNED and `overruled` is null. */
  use: ReconcilerUse;
  /** The hash of the weights. */
  weights: Scalars['String']['output'];
};


export type ReconcilerDifferenceNeighboursArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};

export type ReconcilerDifferenceConnection = {
  edges: Array<ReconcilerDifferenceEdge>;
  nodes: Array<ReconcilerDifference>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type ReconcilerDifferenceEdge = {
  cursor: Scalars['String']['output'];
  node: ReconcilerDifference;
};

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

/** A learned reconciler, with the record of its training. It holds numbers, and no content. */
export type ReconcilerWeights = {
  /** The rules and the weights, side by side on episodes that were held out. */
  comparisons: Array<ReconcilerComparison>;
  /** What decisions and events name as their `weights`. */
  hash: Scalars['String']['output'];
  /** How many of those it learned from. The others were held out, posed no choice, or concern what is erased or withheld. */
  reviewsLearned: Scalars['Int']['output'];
  /** How many decided conflicts and approved admissions were read. */
  reviewsRead: Scalars['Int']['output'];
  /** The mean reward at each step, from 0 to 1: the share of later questions that the sampled choices answered correctly. */
  rewards: Array<Scalars['Float']['output']>;
  seed: Scalars['Int']['output'];
  trainedAt: Scalars['DateTime']['output'];
};

/** What would have been an error, had it been asked alone. */
export type Refusal = {
  code: Scalars['String']['output'];
  message: Scalars['String']['output'];
};

/** An edge of the knowledge graph. */
export type Relation = {
  /** The fact that states it. */
  memory: Memory;
  negated: Scalars['Boolean']['output'];
  object: Entity;
  relation: Scalars['String']['output'];
  subject: Entity;
};

export type RelationConnection = {
  edges: Array<RelationEdge>;
  nodes: Array<Relation>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type RelationEdge = {
  cursor: Scalars['String']['output'];
  node: Relation;
};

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

/** A question to a person. */
export type Review = Node & {
  /** In a conflict, the other side. Approving means that `memory` wins. */
  against?: Maybe<Memory>;
  decidedAt?: Maybe<Scalars['DateTime']['output']>;
  /** The actor who decided it. */
  decidedBy?: Maybe<Scalars['String']['output']>;
  /** The name of their key, or the one that their identity provider gave. */
  decidedByName?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  kind: ReviewKind;
  memory: Memory;
  /** What the reviewer wrote. A rejection's is kept, less the words that it erased; any other is erased with the memory. */
  note?: Maybe<Scalars['String']['output']>;
  openedAt: Scalars['DateTime']['output'];
  /** Why it was opened. */
  reason: Scalars['String']['output'];
  state: ReviewState;
};

export type ReviewConnection = {
  edges: Array<ReviewEdge>;
  nodes: Array<Review>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type ReviewEdge = {
  cursor: Scalars['String']['output'];
  node: Review;
};

/** A review was opened or closed. */
export type ReviewEvent = {
  actor: Scalars['String']['output'];
  /** The name of the key that acted. Null for any other actor. */
  actorName?: Maybe<Scalars['String']['output']>;
  at: Scalars['DateTime']['output'];
  position: Scalars['Position']['output'];
  /** As it stands now, which may be later than the event. */
  review: Review;
  /** Null once the space is erased. */
  space?: Maybe<Scalars['String']['output']>;
  type: ReviewEventType;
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

/** What became of one review of many. */
export type ReviewResult = {
  id: Scalars['ID']['output'];
  /** Why it was not decided. */
  refusal?: Maybe<Refusal>;
  /** Null where it was refused. */
  review?: Maybe<Review>;
};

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
  graceSeconds: Scalars['Int']['input'];
  id: Scalars['ID']['input'];
};

export type RuleCount = {
  count: Scalars['Int']['output'];
  rule: Scalars['String']['output'];
};

/** A part of a run. */
export type RunStep = {
  /** What came of it, such as the types of its events. */
  detail?: Maybe<Scalars['String']['output']>;
  /** How long it took. Null where that was not measured on its own, or it has not ended. */
  durationMs?: Maybe<Scalars['Float']['output']>;
  /** What was done. */
  name: Scalars['String']['output'];
};

export type ScorePart = {
  /** `vector`, `keyword`, `graph`, and whatever else took part. */
  signal: Scalars['String']['output'];
  value: Scalars['Float']['output'];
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

/** One memory of a past recall. */
export type ShownMemory = {
  /** As it stands now. */
  current: Memory;
  /** As it was shown. What has been erased or held since stays so. */
  memory: Memory;
  /** The version that was shown. */
  version: Scalars['Int']['output'];
};

export type SortDirection =
  | 'ASC'
  | 'DESC';

/** A message, document or manual entry, as it arrived less its secrets. */
export type Source = {
  /** When it was said or written. */
  at: Scalars['DateTime']['output'];
  conversation?: Maybe<Scalars['String']['output']>;
  externalId?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  /** The image that this source is the caption of, or that came with this message. Null once erased. Guarded like `quote`. */
  image?: Maybe<Image>;
  metadata?: Maybe<Scalars['JSON']['output']>;
  /** Null for a document. */
  role?: Maybe<Role>;
  speaker?: Maybe<Scalars['String']['output']>;
  title?: Maybe<Scalars['String']['output']>;
  /** Minutes by which the speaker's clock was ahead of UTC, where that is known. */
  utcOffset?: Maybe<Scalars['Int']['output']>;
};

export type SourceSelection = {
  /** As in `MemoryFilter`. It cannot be empty. */
  metadata: Scalars['JSON']['input'];
  /** Defaults to all that the credential may see. */
  spaces?: InputMaybe<Array<Scalars['String']['input']>>;
};

/** One person's, team's or project's memory. */
export type Space = {
  createdAt: Scalars['DateTime']['output'];
  name: Scalars['String']['output'];
  /** Where its people are, by its IANA name. */
  timeZone?: Maybe<Scalars['String']['output']>;
};

export type SpaceConnection = {
  edges: Array<SpaceEdge>;
  nodes: Array<Space>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type SpaceEdge = {
  cursor: Scalars['String']['output'];
  node: Space;
};

export type SpaceRights = {
  permissions: Array<Permission>;
  space: Scalars['String']['output'];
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

/** Neo4j keeps deleted values in its files until they are written anew. */
export type StoreFiles = {
  clearedAt?: Maybe<Scalars['DateTime']['output']>;
  /** The same in words. */
  detail: Scalars['String']['output'];
  /** The policy's deadline, while they wait. */
  dueBy?: Maybe<Scalars['DateTime']['output']>;
  state: StoreFilesState;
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

export type Subscription = {
  /** The `chat` mutation, with its reply as it is written. A client that reconnects sends it again: give an `externalId`. */
  chat: ChatUpdate;
  /** Every matching event after `after` (by default, from now): in order, each once. Needs AUDIT. */
  events: Event;
  /**
   * Changes to how the tenant is governed, after `after` (by default, from now): in order, each once. AUDIT sees them
   * all; ADMIN sees policy, holds, consent and keys; FORGET sees erasures.
   */
  governanceEvents: GovernanceEvent;
  /** Reviews as they are opened and closed, after `after` (by default, from now): in order, each once. Needs REVIEW. */
  reviewEvents: ReviewEvent;
};


export type SubscriptionChatArgs = {
  input: ChatInput;
};


export type SubscriptionEventsArgs = {
  after?: InputMaybe<Scalars['Position']['input']>;
  filter?: InputMaybe<EventFilter>;
  space?: InputMaybe<Scalars['String']['input']>;
};


export type SubscriptionGovernanceEventsArgs = {
  after?: InputMaybe<Scalars['Position']['input']>;
  space?: InputMaybe<Scalars['String']['input']>;
};


export type SubscriptionReviewEventsArgs = {
  after?: InputMaybe<Scalars['Position']['input']>;
  space?: InputMaybe<Scalars['String']['input']>;
};

/** What is left of an erased tenant. */
export type TenantErasure = {
  /** How many memories were erased. */
  count: Scalars['Int']['output'];
  /** Signed, free of content, checkable without the server. */
  receipt: Scalars['String']['output'];
  /** The id that it had. */
  tenant: Scalars['ID']['output'];
};

export type TrainReconcilerInput = {
  /** Train and compare, but store nothing. */
  dryRun: Scalars['Boolean']['input'];
  /** The same seed, steps and reviews give the same weights. */
  seed: Scalars['Int']['input'];
  /** How many steps of GRPO, from 1 to 1,000. */
  steps: Scalars['Int']['input'];
};

/** What a policy makes of a memory. */
export type Treatment = {
  action: Action;
  /** When retention erases it; null for never. */
  expiresAt?: Maybe<Scalars['DateTime']['output']>;
  rule: Scalars['String']['output'];
};

export type Triple = {
  negated: Scalars['Boolean']['output'];
  object: Scalars['String']['output'];
  relation: Scalars['String']['output'];
  /** For a statement about oneself, the speaker's name, or `user` where there is none. */
  subject: Scalars['String']['output'];
};

export type TripleInput = {
  object: Scalars['String']['input'];
  relation: Scalars['String']['input'];
  subject: Scalars['String']['input'];
};

export type Undo = {
  changes: ChangeConnection;
  completedAt?: Maybe<Scalars['DateTime']['output']>;
  /** How many writes it covers. */
  count: Scalars['Int']['output'];
  /** Oldest first. */
  exposure: ExposureConnection;
  id: Scalars['ID']['output'];
  /** The undo whose writes this one brought back. */
  lifts?: Maybe<Scalars['ID']['output']>;
  /** Empty once its space has been erased. */
  reason: Scalars['String']['output'];
  /** Its changes and its exposure, as Markdown. */
  report: Scalars['String']['output'];
  requestedAt: Scalars['DateTime']['output'];
  /** As `Event.actor` has it. */
  requestedBy: Scalars['String']['output'];
  state: UndoState;
  /** The undo that undid this one. */
  undoneBy?: Maybe<Scalars['ID']['output']>;
};


export type UndoChangesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};


export type UndoExposureArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};

export type UndoConnection = {
  edges: Array<UndoEdge>;
  nodes: Array<Undo>;
  pageInfo: PageInfo;
  /** How many there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

export type UndoEdge = {
  cursor: Scalars['String']['output'];
  node: Undo;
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

export type UndoPreview = {
  changes: ChangeConnection;
  /** How many writes it covers, with the images, summaries and echoing replies that go with them. */
  count: Scalars['Int']['output'];
  /** For each, a review will open. */
  dependents: DependentConnection;
  /** Oldest first. */
  exposure: ExposureConnection;
  /** Where the ledger stood. */
  position: Scalars['Position']['output'];
  /** All of it, as Markdown. */
  report: Scalars['String']['output'];
};


export type UndoPreviewChangesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};


export type UndoPreviewDependentsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};


export type UndoPreviewExposureArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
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

/** Sums over the ledger's events. */
export type Usage = {
  /** Oldest first. A day on which nothing was counted is left out. */
  days: Array<UsageDay>;
  /** Over the whole period. */
  total: UsageCounts;
};

/** Counts of tokens are whole numbers, typed Float because they outgrow an Int. */
export type UsageCounts = {
  /** Requests sent to the language model, the failed ones included. */
  calls: Scalars['Int']['output'];
  /** Sources for which the rules stood in for the model, and chats that it failed to answer. */
  failures: Scalars['Int']['output'];
  /** As the provider reported them. */
  inputTokens: Scalars['Float']['output'];
  /** As the provider reported them. */
  outputTokens: Scalars['Float']['output'];
  /** Recalls served. One that reads several spaces counts once. */
  recalls: Scalars['Int']['output'];
  /** Messages, documents and statements stored. */
  sources: Scalars['Int']['output'];
  /** What the model was spared: filler, retried writes and compression. */
  tokensSaved: Scalars['Float']['output'];
};

/** One day in UTC. */
export type UsageDay = {
  /** Over as much of the day as lies in the period. */
  counts: UsageCounts;
  /** Such as `2026-03-01`. */
  day: Scalars['String']['output'];
};

/** What a check of the ledger, its payloads and the graph found. */
export type Verification = {
  /** A signed statement of the ledger as it stands, to keep elsewhere. Null unless `ok`. */
  checkpoint?: Maybe<Scalars['String']['output']>;
  /** False after an upgrade, until the server has redrawn the graph. The ledger and its payloads are checked even then. */
  graphCompared: Scalars['Boolean']['output'];
  /** Whether there is no problem. */
  ok: Scalars['Boolean']['output'];
  /** The first hundred. */
  problems: Array<Scalars['String']['output']>;
  /** How many events were checked. */
  size: Scalars['Position']['output'];
};

export type Viewer = {
  /** What events name as their actor. */
  actor: Scalars['String']['output'];
  /** Null for a key that does not expire. */
  expiresAt?: Maybe<Scalars['DateTime']['output']>;
  /** What it may do in every one of its spaces. */
  permissions: Array<Permission>;
  /** What it may do in each of `spaces`. */
  rights?: Maybe<Array<SpaceRights>>;
  /** Null for every space of the tenant. Where there is one, it is the credential's own. */
  spaces?: Maybe<Array<Scalars['String']['output']>>;
  /** The tenant's id. */
  tenant: Scalars['ID']['output'];
};

export type WithdrawConsentInput = {
  /** Without it, all of the space's memory. */
  category?: InputMaybe<Scalars['String']['input']>;
  purpose: Scalars['String']['input'];
  /** Defaults to the credential's own. */
  space?: InputMaybe<Scalars['String']['input']>;
};



export type ResolverTypeWrapper<T> = Promise<T> | T;


export type ResolverWithResolve<TResult, TParent, TContext, TArgs> = {
  resolve: ResolverFn<TResult, TParent, TContext, TArgs>;
};
export type Resolver<TResult, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = ResolverFn<TResult, TParent, TContext, TArgs> | ResolverWithResolve<TResult, TParent, TContext, TArgs>;

export type ResolverFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => Promise<TResult> | TResult;

export type SubscriptionSubscribeFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => AsyncIterable<TResult> | Promise<AsyncIterable<TResult>>;

export type SubscriptionResolveFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

export interface SubscriptionSubscriberObject<TResult, TKey extends string, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<{ [key in TKey]: TResult }, TParent, TContext, TArgs>;
  resolve?: SubscriptionResolveFn<TResult, { [key in TKey]: TResult }, TContext, TArgs>;
}

export interface SubscriptionResolverObject<TResult, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<any, TParent, TContext, TArgs>;
  resolve: SubscriptionResolveFn<TResult, any, TContext, TArgs>;
}

export type SubscriptionObject<TResult, TKey extends string, TParent, TContext, TArgs> =
  | SubscriptionSubscriberObject<TResult, TKey, TParent, TContext, TArgs>
  | SubscriptionResolverObject<TResult, TParent, TContext, TArgs>;

export type SubscriptionResolver<TResult, TKey extends string, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> =
  | ((...args: any[]) => SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>)
  | SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>;

export type TypeResolveFn<TTypes, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (
  parent: TParent,
  context: TContext,
  info: GraphQLResolveInfo
) => Maybe<TTypes> | Promise<Maybe<TTypes>>;

export type IsTypeOfResolverFn<T = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (obj: T, context: TContext, info: GraphQLResolveInfo) => boolean | Promise<boolean>;

export type NextResolverFn<T> = () => Promise<T>;

export type DirectiveResolverFn<TResult = Record<PropertyKey, never>, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = (
  next: NextResolverFn<TResult>,
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;



/** Mapping of union types */
export type ResolversUnionTypes<_RefType extends Record<string, unknown>> = {
  PathStep:
    | ( EntityViewModel )
    | ( MemoryModel )
  ;
};

/** Mapping of interface types */
export type ResolversInterfaceTypes<_RefType extends Record<string, unknown>> = {
  GovernanceEvent:
    | ( EventViewModel )
    | ( EventViewModel )
    | ( EventViewModel )
    | ( EventViewModel )
    | ( EventViewModel )
  ;
  Node:
    | ( EntityViewModel )
    | ( ErasureModel )
    | ( HoldModel )
    | ( KeyModel )
    | ( MemoryModel )
    | ( ReviewModel )
  ;
};

/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  Action: Action;
  ArchiveMemoryInput: ArchiveMemoryInput;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  BooleanScalarFilters: BooleanScalarFilters;
  Capture: ResolverTypeWrapper<Omit<Capture, 'decisions'> & { decisions: Array<ResolversTypes['Decision']> }>;
  CaseInsensitiveStringScalarFilters: CaseInsensitiveStringScalarFilters;
  Certainty: Certainty;
  Change: ResolverTypeWrapper<ChangeModel>;
  ChangeConnection: ResolverTypeWrapper<PageModel<ChangeModel>>;
  ChangeEdge: ResolverTypeWrapper<Omit<ChangeEdge, 'node'> & { node: ResolversTypes['Change'] }>;
  ChangeKind: ChangeKind;
  Chat: ResolverTypeWrapper<Omit<Chat, 'decisions' | 'recall'> & { decisions: Array<ResolversTypes['Decision']>, recall: ResolversTypes['Recall'] }>;
  ChatInput: ChatInput;
  ChatTurnInput: ChatTurnInput;
  ChatUpdate: ResolverTypeWrapper<Omit<ChatUpdate, 'chat'> & { chat?: Maybe<ResolversTypes['Chat']> }>;
  CheckpointInput: CheckpointInput;
  Consent: ResolverTypeWrapper<ConsentModel>;
  ConsentConnection: ResolverTypeWrapper<PageModel<ConsentModel>>;
  ConsentEdge: ResolverTypeWrapper<Omit<ConsentEdge, 'node'> & { node: ResolversTypes['Consent'] }>;
  ConsentEvent: ResolverTypeWrapper<EventViewModel>;
  ConsentState: ConsentState;
  Conversation: ResolverTypeWrapper<ConversationModel>;
  ConversationConnection: ResolverTypeWrapper<PageModel<ConversationModel>>;
  ConversationEdge: ResolverTypeWrapper<Omit<ConversationEdge, 'node'> & { node: ResolversTypes['Conversation'] }>;
  CreateKeyInput: CreateKeyInput;
  CreateTenantInput: CreateTenantInput;
  CreateTokenInput: CreateTokenInput;
  CypherExample: ResolverTypeWrapper<CypherExample>;
  CypherInput: CypherInput;
  CypherResult: ResolverTypeWrapper<CypherResult>;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  DecideReviewInput: DecideReviewInput;
  DecideReviewsInput: DecideReviewsInput;
  Decision: ResolverTypeWrapper<Omit<Decision, 'memory'> & { memory?: Maybe<ResolversTypes['Memory']> }>;
  DemoteMemoryInput: DemoteMemoryInput;
  Dependent: ResolverTypeWrapper<DependentModel>;
  DependentAct: DependentAct;
  DependentConnection: ResolverTypeWrapper<PageModel<DependentModel>>;
  DependentEdge: ResolverTypeWrapper<Omit<DependentEdge, 'node'> & { node: ResolversTypes['Dependent'] }>;
  DocumentInput: DocumentInput;
  EditMemoryInput: EditMemoryInput;
  Effort: Effort;
  Entity: ResolverTypeWrapper<EntityViewModel>;
  EntityConnection: ResolverTypeWrapper<PageModel<EntityViewModel>>;
  EntityEdge: ResolverTypeWrapper<Omit<EntityEdge, 'node'> & { node: ResolversTypes['Entity'] }>;
  EntityPath: ResolverTypeWrapper<EntityPathModel>;
  EntityPathList: ResolverTypeWrapper<Omit<EntityPathList, 'nodes'> & { nodes: Array<ResolversTypes['EntityPath']> }>;
  EraseTenantInput: EraseTenantInput;
  Erasure: ResolverTypeWrapper<ErasureModel>;
  ErasureConnection: ResolverTypeWrapper<PageModel<ErasureModel>>;
  ErasureEdge: ResolverTypeWrapper<Omit<ErasureEdge, 'node'> & { node: ResolversTypes['Erasure'] }>;
  ErasureEvent: ResolverTypeWrapper<EventViewModel>;
  ErasureKind: ErasureKind;
  ErasurePreview: ResolverTypeWrapper<ErasurePreviewModel>;
  ErasureState: ErasureState;
  Event: ResolverTypeWrapper<EventViewModel>;
  EventConnection: ResolverTypeWrapper<PageModel<EventViewModel>>;
  EventEdge: ResolverTypeWrapper<Omit<EventEdge, 'node'> & { node: ResolversTypes['Event'] }>;
  EventFilter: EventFilter;
  Evidence: ResolverTypeWrapper<CitationModel>;
  EvidenceConnection: ResolverTypeWrapper<PageModel<CitationModel>>;
  EvidenceEdge: ResolverTypeWrapper<Omit<EvidenceEdge, 'node'> & { node: ResolversTypes['Evidence'] }>;
  Excerpt: ResolverTypeWrapper<ExcerptModel>;
  ExcerptConnection: ResolverTypeWrapper<PageModel<ExcerptModel>>;
  ExcerptEdge: ResolverTypeWrapper<Omit<ExcerptEdge, 'node'> & { node: ResolversTypes['Excerpt'] }>;
  ExcerptPart: ExcerptPart;
  Exposure: ResolverTypeWrapper<ExposureModel>;
  ExposureConnection: ResolverTypeWrapper<PageModel<ExposureModel>>;
  ExposureEdge: ResolverTypeWrapper<Omit<ExposureEdge, 'node'> & { node: ResolversTypes['Exposure'] }>;
  Extractor: ResolverTypeWrapper<Extractor>;
  ExtractorInput: ExtractorInput;
  Float: ResolverTypeWrapper<Scalars['Float']['output']>;
  ForgetInput: ForgetInput;
  ForgetTarget: ForgetTarget;
  GateCheckInput: GateCheckInput;
  GiveFeedbackInput: GiveFeedbackInput;
  GovernanceEvent: ResolverTypeWrapper<EventViewModel>;
  GrantConsentInput: GrantConsentInput;
  GraphEntity: ResolverTypeWrapper<ExploredEntityModel>;
  GraphEntityRelationshipFilters: GraphEntityRelationshipFilters;
  GraphEntitySort: GraphEntitySort;
  GraphEntityWhere: GraphEntityWhere;
  GraphRelation: ResolverTypeWrapper<ExploredRelationModel>;
  GraphRelationRelationshipFilters: GraphRelationRelationshipFilters;
  GraphRelationSort: GraphRelationSort;
  GraphRelationWhere: GraphRelationWhere;
  HeldOutSet: HeldOutSet;
  Hold: ResolverTypeWrapper<HoldModel>;
  HoldConnection: ResolverTypeWrapper<PageModel<HoldModel>>;
  HoldEdge: ResolverTypeWrapper<Omit<HoldEdge, 'node'> & { node: ResolversTypes['Hold'] }>;
  HoldEvent: ResolverTypeWrapper<EventViewModel>;
  HoldTarget: HoldTarget;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  IDScalarFilters: IdScalarFilters;
  Image: ResolverTypeWrapper<Image>;
  ImageCheck: ResolverTypeWrapper<ImageCheck>;
  ImageInput: ImageInput;
  ImportPassportInput: ImportPassportInput;
  IngestInput: IngestInput;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  IssuedKey: ResolverTypeWrapper<IssuedKey>;
  IssuedToken: ResolverTypeWrapper<IssuedToken>;
  JSON: ResolverTypeWrapper<Scalars['JSON']['output']>;
  Job: ResolverTypeWrapper<Job>;
  JobCount: ResolverTypeWrapper<JobCount>;
  JobOutcome: JobOutcome;
  JobRun: ResolverTypeWrapper<JobRun>;
  JobRunConnection: ResolverTypeWrapper<JobRunConnection>;
  JobRunEdge: ResolverTypeWrapper<JobRunEdge>;
  JobState: JobState;
  Key: ResolverTypeWrapper<KeyModel>;
  KeyConnection: ResolverTypeWrapper<PageModel<KeyModel>>;
  KeyEdge: ResolverTypeWrapper<Omit<KeyEdge, 'node'> & { node: ResolversTypes['Key'] }>;
  KeyEvent: ResolverTypeWrapper<EventViewModel>;
  Lessons: ResolverTypeWrapper<Omit<Lessons, 'cases'> & { cases: Array<ResolversTypes['ProposedCase']> }>;
  LiftHoldInput: LiftHoldInput;
  ListOrder: ListOrder;
  Loop: ResolverTypeWrapper<Loop>;
  LoopName: LoopName;
  LoopOutcome: LoopOutcome;
  LoopRun: ResolverTypeWrapper<LoopRun>;
  LoopRunConnection: ResolverTypeWrapper<LoopRunConnection>;
  LoopRunEdge: ResolverTypeWrapper<LoopRunEdge>;
  Memory: ResolverTypeWrapper<MemoryModel>;
  MemoryConnection: ResolverTypeWrapper<PageModel<MemoryModel>>;
  MemoryEdge: ResolverTypeWrapper<Omit<MemoryEdge, 'node'> & { node: ResolversTypes['Memory'] }>;
  MemoryFilter: MemoryFilter;
  MemoryKind: MemoryKind;
  MemorySelection: MemorySelection;
  MemoryStatus: MemoryStatus;
  MergeEntitiesInput: MergeEntitiesInput;
  MessageInput: MessageInput;
  ModelFailure: ModelFailure;
  Moment: Moment;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  NameInSpace: NameInSpace;
  Node: ResolverTypeWrapper<ResolversInterfaceTypes<ResolversTypes>['Node']>;
  ObserveInput: ObserveInput;
  Outcome: Outcome;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  PassportFormat: PassportFormat;
  PassportPart: ResolverTypeWrapper<PassportPart>;
  PastRecall: ResolverTypeWrapper<PastRecallModel>;
  PathStep: ResolverTypeWrapper<ResolversUnionTypes<ResolversTypes>['PathStep']>;
  Permission: Permission;
  PersonClue: PersonClue;
  PersonExportPart: ResolverTypeWrapper<PersonExportPart>;
  PersonFinding: ResolverTypeWrapper<FindingModel>;
  PersonFindingConnection: ResolverTypeWrapper<PageModel<FindingModel>>;
  PersonFindingEdge: ResolverTypeWrapper<Omit<PersonFindingEdge, 'node'> & { node: ResolversTypes['PersonFinding'] }>;
  PersonFindingKind: PersonFindingKind;
  PersonInput: PersonInput;
  PinMemoryInput: PinMemoryInput;
  PlaceHoldInput: PlaceHoldInput;
  Plan: ResolverTypeWrapper<Plan>;
  PlanSetter: PlanSetter;
  Policy: ResolverTypeWrapper<PolicyVersionModel>;
  PolicyConnection: ResolverTypeWrapper<PageModel<PolicyVersionModel>>;
  PolicyDifference: ResolverTypeWrapper<PolicyDifferenceModel>;
  PolicyDifferenceConnection: ResolverTypeWrapper<PageModel<PolicyDifferenceModel>>;
  PolicyDifferenceEdge: ResolverTypeWrapper<Omit<PolicyDifferenceEdge, 'node'> & { node: ResolversTypes['PolicyDifference'] }>;
  PolicyEdge: ResolverTypeWrapper<Omit<PolicyEdge, 'node'> & { node: ResolversTypes['Policy'] }>;
  PolicyEvent: ResolverTypeWrapper<EventViewModel>;
  PolicyPreset: PolicyPreset;
  PolicySimulation: ResolverTypeWrapper<SimulationModel>;
  Position: ResolverTypeWrapper<Scalars['Position']['output']>;
  Profile: ResolverTypeWrapper<Omit<Profile, 'groups'> & { groups: Array<ResolversTypes['ProfileGroup']> }>;
  ProfileGroup: ResolverTypeWrapper<Omit<ProfileGroup, 'facts'> & { facts: Array<ResolversTypes['Memory']> }>;
  ProfileInput: ProfileInput;
  PromoteMemoryInput: PromoteMemoryInput;
  ProposedCase: ResolverTypeWrapper<Omit<ProposedCase, 'memory'> & { memory: ResolversTypes['Memory'] }>;
  ProposedPolicyChange: ResolverTypeWrapper<ProposedPolicyChange>;
  ProvenanceEdge: ResolverTypeWrapper<ProvenanceEdge>;
  ProvenanceEdgeKind: ProvenanceEdgeKind;
  ProvenanceGraph: ResolverTypeWrapper<Omit<ProvenanceGraph, 'nodes'> & { nodes: Array<ResolversTypes['ProvenanceNode']> }>;
  ProvenanceNode: ResolverTypeWrapper<ProvenanceNodeModel>;
  ProvenanceNodeKind: ProvenanceNodeKind;
  PublicKey: ResolverTypeWrapper<PublicKey>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Quota: ResolverTypeWrapper<Quota>;
  Reader: ResolverTypeWrapper<ReaderModel>;
  ReaderConnection: ResolverTypeWrapper<PageModel<ReaderModel>>;
  ReaderEdge: ResolverTypeWrapper<Omit<ReaderEdge, 'node'> & { node: ResolversTypes['Reader'] }>;
  Recall: ResolverTypeWrapper<Omit<Recall, 'items'> & { items: Array<ResolversTypes['RecallItem']> }>;
  RecallInput: RecallInput;
  RecallItem: ResolverTypeWrapper<RecallItemModel>;
  RecallMode: RecallMode;
  Reconciler: ResolverTypeWrapper<ReconcilerViewModel>;
  ReconcilerChoice: ReconcilerChoice;
  ReconcilerComparison: ResolverTypeWrapper<ReconcilerComparison>;
  ReconcilerDifference: ResolverTypeWrapper<DifferenceModel>;
  ReconcilerDifferenceConnection: ResolverTypeWrapper<PageModel<DifferenceModel>>;
  ReconcilerDifferenceEdge: ResolverTypeWrapper<Omit<ReconcilerDifferenceEdge, 'node'> & { node: ResolversTypes['ReconcilerDifference'] }>;
  ReconcilerOverruling: ReconcilerOverruling;
  ReconcilerUse: ReconcilerUse;
  ReconcilerWeights: ResolverTypeWrapper<WeightsStateModel>;
  Refusal: ResolverTypeWrapper<Refusal>;
  Relation: ResolverTypeWrapper<RelationViewModel>;
  RelationConnection: ResolverTypeWrapper<PageModel<RelationViewModel>>;
  RelationEdge: ResolverTypeWrapper<Omit<RelationEdge, 'node'> & { node: ResolversTypes['Relation'] }>;
  RememberInput: RememberInput;
  ReportGateRunInput: ReportGateRunInput;
  RequestJobRunInput: RequestJobRunInput;
  RestoreMemoryInput: RestoreMemoryInput;
  RetainMemoryInput: RetainMemoryInput;
  Review: ResolverTypeWrapper<ReviewModel>;
  ReviewConnection: ResolverTypeWrapper<PageModel<ReviewModel>>;
  ReviewEdge: ResolverTypeWrapper<Omit<ReviewEdge, 'node'> & { node: ResolversTypes['Review'] }>;
  ReviewEvent: ResolverTypeWrapper<EventViewModel>;
  ReviewEventType: ReviewEventType;
  ReviewKind: ReviewKind;
  ReviewResult: ResolverTypeWrapper<Omit<ReviewResult, 'review'> & { review?: Maybe<ResolversTypes['Review']> }>;
  ReviewState: ReviewState;
  RevokeKeyInput: RevokeKeyInput;
  Role: Role;
  RotateKeyInput: RotateKeyInput;
  RuleCount: ResolverTypeWrapper<RuleCount>;
  RunStep: ResolverTypeWrapper<RunStep>;
  ScorePart: ResolverTypeWrapper<ScorePart>;
  Sensitivity: Sensitivity;
  SetPlanInput: SetPlanInput;
  SetPolicyInput: SetPolicyInput;
  SetTimeZoneInput: SetTimeZoneInput;
  ShownMemory: ResolverTypeWrapper<Omit<ShownMemory, 'current' | 'memory'> & { current: ResolversTypes['Memory'], memory: ResolversTypes['Memory'] }>;
  SortDirection: SortDirection;
  Source: ResolverTypeWrapper<SourceViewModel>;
  SourceSelection: SourceSelection;
  Space: ResolverTypeWrapper<SpaceModel>;
  SpaceConnection: ResolverTypeWrapper<PageModel<SpaceModel>>;
  SpaceEdge: ResolverTypeWrapper<Omit<SpaceEdge, 'node'> & { node: ResolversTypes['Space'] }>;
  SpaceRights: ResolverTypeWrapper<SpaceRights>;
  SpaceRightsInput: SpaceRightsInput;
  SplitEntityInput: SplitEntityInput;
  StoreFiles: ResolverTypeWrapper<StoreFiles>;
  StoreFilesState: StoreFilesState;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  StringScalarFilters: StringScalarFilters;
  Subscription: ResolverTypeWrapper<Record<PropertyKey, never>>;
  TenantErasure: ResolverTypeWrapper<TenantErasure>;
  TrainReconcilerInput: TrainReconcilerInput;
  Treatment: ResolverTypeWrapper<Treatment>;
  Triple: ResolverTypeWrapper<Triple>;
  TripleInput: TripleInput;
  Undo: ResolverTypeWrapper<UndoModel>;
  UndoConnection: ResolverTypeWrapper<PageModel<UndoModel>>;
  UndoEdge: ResolverTypeWrapper<Omit<UndoEdge, 'node'> & { node: ResolversTypes['Undo'] }>;
  UndoInput: UndoInput;
  UndoPreview: ResolverTypeWrapper<UndoPreviewModel>;
  UndoState: UndoState;
  UndoTarget: UndoTarget;
  UnpinMemoryInput: UnpinMemoryInput;
  Usage: ResolverTypeWrapper<Usage>;
  UsageCounts: ResolverTypeWrapper<UsageCounts>;
  UsageDay: ResolverTypeWrapper<UsageDay>;
  Verification: ResolverTypeWrapper<Verification>;
  Viewer: ResolverTypeWrapper<ScopeModel>;
  WithdrawConsentInput: WithdrawConsentInput;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  ArchiveMemoryInput: ArchiveMemoryInput;
  Boolean: Scalars['Boolean']['output'];
  BooleanScalarFilters: BooleanScalarFilters;
  Capture: Omit<Capture, 'decisions'> & { decisions: Array<ResolversParentTypes['Decision']> };
  CaseInsensitiveStringScalarFilters: CaseInsensitiveStringScalarFilters;
  Change: ChangeModel;
  ChangeConnection: PageModel<ChangeModel>;
  ChangeEdge: Omit<ChangeEdge, 'node'> & { node: ResolversParentTypes['Change'] };
  Chat: Omit<Chat, 'decisions' | 'recall'> & { decisions: Array<ResolversParentTypes['Decision']>, recall: ResolversParentTypes['Recall'] };
  ChatInput: ChatInput;
  ChatTurnInput: ChatTurnInput;
  ChatUpdate: Omit<ChatUpdate, 'chat'> & { chat?: Maybe<ResolversParentTypes['Chat']> };
  CheckpointInput: CheckpointInput;
  Consent: ConsentModel;
  ConsentConnection: PageModel<ConsentModel>;
  ConsentEdge: Omit<ConsentEdge, 'node'> & { node: ResolversParentTypes['Consent'] };
  ConsentEvent: EventViewModel;
  Conversation: ConversationModel;
  ConversationConnection: PageModel<ConversationModel>;
  ConversationEdge: Omit<ConversationEdge, 'node'> & { node: ResolversParentTypes['Conversation'] };
  CreateKeyInput: CreateKeyInput;
  CreateTenantInput: CreateTenantInput;
  CreateTokenInput: CreateTokenInput;
  CypherExample: CypherExample;
  CypherInput: CypherInput;
  CypherResult: CypherResult;
  DateTime: Scalars['DateTime']['output'];
  DecideReviewInput: DecideReviewInput;
  DecideReviewsInput: DecideReviewsInput;
  Decision: Omit<Decision, 'memory'> & { memory?: Maybe<ResolversParentTypes['Memory']> };
  DemoteMemoryInput: DemoteMemoryInput;
  Dependent: DependentModel;
  DependentConnection: PageModel<DependentModel>;
  DependentEdge: Omit<DependentEdge, 'node'> & { node: ResolversParentTypes['Dependent'] };
  DocumentInput: DocumentInput;
  EditMemoryInput: EditMemoryInput;
  Entity: EntityViewModel;
  EntityConnection: PageModel<EntityViewModel>;
  EntityEdge: Omit<EntityEdge, 'node'> & { node: ResolversParentTypes['Entity'] };
  EntityPath: EntityPathModel;
  EntityPathList: Omit<EntityPathList, 'nodes'> & { nodes: Array<ResolversParentTypes['EntityPath']> };
  EraseTenantInput: EraseTenantInput;
  Erasure: ErasureModel;
  ErasureConnection: PageModel<ErasureModel>;
  ErasureEdge: Omit<ErasureEdge, 'node'> & { node: ResolversParentTypes['Erasure'] };
  ErasureEvent: EventViewModel;
  ErasurePreview: ErasurePreviewModel;
  Event: EventViewModel;
  EventConnection: PageModel<EventViewModel>;
  EventEdge: Omit<EventEdge, 'node'> & { node: ResolversParentTypes['Event'] };
  EventFilter: EventFilter;
  Evidence: CitationModel;
  EvidenceConnection: PageModel<CitationModel>;
  EvidenceEdge: Omit<EvidenceEdge, 'node'> & { node: ResolversParentTypes['Evidence'] };
  Excerpt: ExcerptModel;
  ExcerptConnection: PageModel<ExcerptModel>;
  ExcerptEdge: Omit<ExcerptEdge, 'node'> & { node: ResolversParentTypes['Excerpt'] };
  Exposure: ExposureModel;
  ExposureConnection: PageModel<ExposureModel>;
  ExposureEdge: Omit<ExposureEdge, 'node'> & { node: ResolversParentTypes['Exposure'] };
  Extractor: Extractor;
  ExtractorInput: ExtractorInput;
  Float: Scalars['Float']['output'];
  ForgetInput: ForgetInput;
  ForgetTarget: ForgetTarget;
  GateCheckInput: GateCheckInput;
  GiveFeedbackInput: GiveFeedbackInput;
  GovernanceEvent: EventViewModel;
  GrantConsentInput: GrantConsentInput;
  GraphEntity: ExploredEntityModel;
  GraphEntityRelationshipFilters: GraphEntityRelationshipFilters;
  GraphEntitySort: GraphEntitySort;
  GraphEntityWhere: GraphEntityWhere;
  GraphRelation: ExploredRelationModel;
  GraphRelationRelationshipFilters: GraphRelationRelationshipFilters;
  GraphRelationSort: GraphRelationSort;
  GraphRelationWhere: GraphRelationWhere;
  Hold: HoldModel;
  HoldConnection: PageModel<HoldModel>;
  HoldEdge: Omit<HoldEdge, 'node'> & { node: ResolversParentTypes['Hold'] };
  HoldEvent: EventViewModel;
  HoldTarget: HoldTarget;
  ID: Scalars['ID']['output'];
  IDScalarFilters: IdScalarFilters;
  Image: Image;
  ImageCheck: ImageCheck;
  ImageInput: ImageInput;
  ImportPassportInput: ImportPassportInput;
  IngestInput: IngestInput;
  Int: Scalars['Int']['output'];
  IssuedKey: IssuedKey;
  IssuedToken: IssuedToken;
  JSON: Scalars['JSON']['output'];
  Job: Job;
  JobCount: JobCount;
  JobRun: JobRun;
  JobRunConnection: JobRunConnection;
  JobRunEdge: JobRunEdge;
  Key: KeyModel;
  KeyConnection: PageModel<KeyModel>;
  KeyEdge: Omit<KeyEdge, 'node'> & { node: ResolversParentTypes['Key'] };
  KeyEvent: EventViewModel;
  Lessons: Omit<Lessons, 'cases'> & { cases: Array<ResolversParentTypes['ProposedCase']> };
  LiftHoldInput: LiftHoldInput;
  Loop: Loop;
  LoopRun: LoopRun;
  LoopRunConnection: LoopRunConnection;
  LoopRunEdge: LoopRunEdge;
  Memory: MemoryModel;
  MemoryConnection: PageModel<MemoryModel>;
  MemoryEdge: Omit<MemoryEdge, 'node'> & { node: ResolversParentTypes['Memory'] };
  MemoryFilter: MemoryFilter;
  MemorySelection: MemorySelection;
  MergeEntitiesInput: MergeEntitiesInput;
  MessageInput: MessageInput;
  Moment: Moment;
  Mutation: Record<PropertyKey, never>;
  NameInSpace: NameInSpace;
  Node: ResolversInterfaceTypes<ResolversParentTypes>['Node'];
  ObserveInput: ObserveInput;
  PageInfo: PageInfo;
  PassportPart: PassportPart;
  PastRecall: PastRecallModel;
  PathStep: ResolversUnionTypes<ResolversParentTypes>['PathStep'];
  PersonExportPart: PersonExportPart;
  PersonFinding: FindingModel;
  PersonFindingConnection: PageModel<FindingModel>;
  PersonFindingEdge: Omit<PersonFindingEdge, 'node'> & { node: ResolversParentTypes['PersonFinding'] };
  PersonInput: PersonInput;
  PinMemoryInput: PinMemoryInput;
  PlaceHoldInput: PlaceHoldInput;
  Plan: Plan;
  Policy: PolicyVersionModel;
  PolicyConnection: PageModel<PolicyVersionModel>;
  PolicyDifference: PolicyDifferenceModel;
  PolicyDifferenceConnection: PageModel<PolicyDifferenceModel>;
  PolicyDifferenceEdge: Omit<PolicyDifferenceEdge, 'node'> & { node: ResolversParentTypes['PolicyDifference'] };
  PolicyEdge: Omit<PolicyEdge, 'node'> & { node: ResolversParentTypes['Policy'] };
  PolicyEvent: EventViewModel;
  PolicySimulation: SimulationModel;
  Position: Scalars['Position']['output'];
  Profile: Omit<Profile, 'groups'> & { groups: Array<ResolversParentTypes['ProfileGroup']> };
  ProfileGroup: Omit<ProfileGroup, 'facts'> & { facts: Array<ResolversParentTypes['Memory']> };
  ProfileInput: ProfileInput;
  PromoteMemoryInput: PromoteMemoryInput;
  ProposedCase: Omit<ProposedCase, 'memory'> & { memory: ResolversParentTypes['Memory'] };
  ProposedPolicyChange: ProposedPolicyChange;
  ProvenanceEdge: ProvenanceEdge;
  ProvenanceGraph: Omit<ProvenanceGraph, 'nodes'> & { nodes: Array<ResolversParentTypes['ProvenanceNode']> };
  ProvenanceNode: ProvenanceNodeModel;
  PublicKey: PublicKey;
  Query: Record<PropertyKey, never>;
  Quota: Quota;
  Reader: ReaderModel;
  ReaderConnection: PageModel<ReaderModel>;
  ReaderEdge: Omit<ReaderEdge, 'node'> & { node: ResolversParentTypes['Reader'] };
  Recall: Omit<Recall, 'items'> & { items: Array<ResolversParentTypes['RecallItem']> };
  RecallInput: RecallInput;
  RecallItem: RecallItemModel;
  Reconciler: ReconcilerViewModel;
  ReconcilerComparison: ReconcilerComparison;
  ReconcilerDifference: DifferenceModel;
  ReconcilerDifferenceConnection: PageModel<DifferenceModel>;
  ReconcilerDifferenceEdge: Omit<ReconcilerDifferenceEdge, 'node'> & { node: ResolversParentTypes['ReconcilerDifference'] };
  ReconcilerWeights: WeightsStateModel;
  Refusal: Refusal;
  Relation: RelationViewModel;
  RelationConnection: PageModel<RelationViewModel>;
  RelationEdge: Omit<RelationEdge, 'node'> & { node: ResolversParentTypes['Relation'] };
  RememberInput: RememberInput;
  ReportGateRunInput: ReportGateRunInput;
  RequestJobRunInput: RequestJobRunInput;
  RestoreMemoryInput: RestoreMemoryInput;
  RetainMemoryInput: RetainMemoryInput;
  Review: ReviewModel;
  ReviewConnection: PageModel<ReviewModel>;
  ReviewEdge: Omit<ReviewEdge, 'node'> & { node: ResolversParentTypes['Review'] };
  ReviewEvent: EventViewModel;
  ReviewResult: Omit<ReviewResult, 'review'> & { review?: Maybe<ResolversParentTypes['Review']> };
  RevokeKeyInput: RevokeKeyInput;
  RotateKeyInput: RotateKeyInput;
  RuleCount: RuleCount;
  RunStep: RunStep;
  ScorePart: ScorePart;
  SetPlanInput: SetPlanInput;
  SetPolicyInput: SetPolicyInput;
  SetTimeZoneInput: SetTimeZoneInput;
  ShownMemory: Omit<ShownMemory, 'current' | 'memory'> & { current: ResolversParentTypes['Memory'], memory: ResolversParentTypes['Memory'] };
  Source: SourceViewModel;
  SourceSelection: SourceSelection;
  Space: SpaceModel;
  SpaceConnection: PageModel<SpaceModel>;
  SpaceEdge: Omit<SpaceEdge, 'node'> & { node: ResolversParentTypes['Space'] };
  SpaceRights: SpaceRights;
  SpaceRightsInput: SpaceRightsInput;
  SplitEntityInput: SplitEntityInput;
  StoreFiles: StoreFiles;
  String: Scalars['String']['output'];
  StringScalarFilters: StringScalarFilters;
  Subscription: Record<PropertyKey, never>;
  TenantErasure: TenantErasure;
  TrainReconcilerInput: TrainReconcilerInput;
  Treatment: Treatment;
  Triple: Triple;
  TripleInput: TripleInput;
  Undo: UndoModel;
  UndoConnection: PageModel<UndoModel>;
  UndoEdge: Omit<UndoEdge, 'node'> & { node: ResolversParentTypes['Undo'] };
  UndoInput: UndoInput;
  UndoPreview: UndoPreviewModel;
  UndoTarget: UndoTarget;
  UnpinMemoryInput: UnpinMemoryInput;
  Usage: Usage;
  UsageCounts: UsageCounts;
  UsageDay: UsageDay;
  Verification: Verification;
  Viewer: ScopeModel;
  WithdrawConsentInput: WithdrawConsentInput;
};

export type CaptureResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Capture'] = ResolversParentTypes['Capture']> = {
  decisions?: Resolver<Array<ResolversTypes['Decision']>, ParentType, ContextType>;
};

export type ChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Change'] = ResolversParentTypes['Change']> = {
  after?: Resolver<ResolversTypes['Memory'], ParentType, ContextType>;
  before?: Resolver<Maybe<ResolversTypes['Memory']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ChangeKind'], ParentType, ContextType>;
  position?: Resolver<Maybe<ResolversTypes['Position']>, ParentType, ContextType>;
  why?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ChangeConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ChangeConnection'] = ResolversParentTypes['ChangeConnection']> = {
  edges?: Resolver<Array<ResolversTypes['ChangeEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Change']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ChangeEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ChangeEdge'] = ResolversParentTypes['ChangeEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Change'], ParentType, ContextType>;
};

export type ChatResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Chat'] = ResolversParentTypes['Chat']> = {
  context?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  decisions?: Resolver<Array<ResolversTypes['Decision']>, ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  modelAnswered?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  modelFailure?: Resolver<Maybe<ResolversTypes['ModelFailure']>, ParentType, ContextType>;
  observed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  recall?: Resolver<ResolversTypes['Recall'], ParentType, ContextType>;
  reply?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  tokensSaved?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ChatUpdateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ChatUpdate'] = ResolversParentTypes['ChatUpdate']> = {
  chat?: Resolver<Maybe<ResolversTypes['Chat']>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ConsentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Consent'] = ResolversParentTypes['Consent']> = {
  category?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  changedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  expiresAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  purpose?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['ConsentState'], ParentType, ContextType>;
};

export type ConsentConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ConsentConnection'] = ResolversParentTypes['ConsentConnection']> = {
  edges?: Resolver<Array<ResolversTypes['ConsentEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Consent']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ConsentEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ConsentEdge'] = ResolversParentTypes['ConsentEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Consent'], ParentType, ContextType>;
};

export type ConsentEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ConsentEvent'] = ResolversParentTypes['ConsentEvent']> = {
  actor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  actorName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  consent?: Resolver<Maybe<ResolversTypes['Consent']>, ParentType, ContextType>;
  data?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Position'], ParentType, ContextType>;
  space?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  type?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ConversationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Conversation'] = ResolversParentTypes['Conversation']> = {
  lastAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  startedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  turnCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  turns?: Resolver<ResolversTypes['MemoryConnection'], ParentType, ContextType, RequireFields<ConversationTurnsArgs, 'first' | 'order'>>;
};

export type ConversationConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ConversationConnection'] = ResolversParentTypes['ConversationConnection']> = {
  edges?: Resolver<Array<ResolversTypes['ConversationEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Conversation']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ConversationEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ConversationEdge'] = ResolversParentTypes['ConversationEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Conversation'], ParentType, ContextType>;
};

export type CypherExampleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CypherExample'] = ResolversParentTypes['CypherExample']> = {
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  query?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type CypherResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CypherResult'] = ResolversParentTypes['CypherResult']> = {
  columns?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  milliseconds?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rows?: Resolver<Array<Array<Maybe<ResolversTypes['JSON']>>>, ParentType, ContextType>;
  truncated?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type DecisionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Decision'] = ResolversParentTypes['Decision']> = {
  action?: Resolver<ResolversTypes['Action'], ParentType, ContextType>;
  index?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  memory?: Resolver<Maybe<ResolversTypes['Memory']>, ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  rule?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  weights?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type DependentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Dependent'] = ResolversParentTypes['Dependent']> = {
  act?: Resolver<ResolversTypes['DependentAct'], ParentType, ContextType>;
  actor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  actorName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  memory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType>;
};

export type DependentConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DependentConnection'] = ResolversParentTypes['DependentConnection']> = {
  edges?: Resolver<Array<ResolversTypes['DependentEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Dependent']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type DependentEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DependentEdge'] = ResolversParentTypes['DependentEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Dependent'], ParentType, ContextType>;
};

export type EntityResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Entity'] = ResolversParentTypes['Entity']> = {
  aliases?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  space?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type EntityConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EntityConnection'] = ResolversParentTypes['EntityConnection']> = {
  edges?: Resolver<Array<ResolversTypes['EntityEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Entity']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type EntityEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EntityEdge'] = ResolversParentTypes['EntityEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Entity'], ParentType, ContextType>;
};

export type EntityPathResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EntityPath'] = ResolversParentTypes['EntityPath']> = {
  entities?: Resolver<Array<ResolversTypes['Entity']>, ParentType, ContextType>;
  relations?: Resolver<Array<ResolversTypes['Relation']>, ParentType, ContextType>;
};

export type EntityPathListResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EntityPathList'] = ResolversParentTypes['EntityPathList']> = {
  nodes?: Resolver<Array<ResolversTypes['EntityPath']>, ParentType, ContextType>;
  truncated?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type ErasureResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Erasure'] = ResolversParentTypes['Erasure']> = {
  completedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<Maybe<ResolversTypes['ErasureKind']>, ParentType, ContextType>;
  memories?: Resolver<ResolversTypes['MemoryConnection'], ParentType, ContextType, RequireFields<ErasureMemoriesArgs, 'first'>>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  receipt?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  requestedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  requestedBy?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  space?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['ErasureState'], ParentType, ContextType>;
  storeFiles?: Resolver<Maybe<ResolversTypes['StoreFiles']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ErasureConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ErasureConnection'] = ResolversParentTypes['ErasureConnection']> = {
  edges?: Resolver<Array<ResolversTypes['ErasureEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Erasure']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ErasureEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ErasureEdge'] = ResolversParentTypes['ErasureEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Erasure'], ParentType, ContextType>;
};

export type ErasureEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ErasureEvent'] = ResolversParentTypes['ErasureEvent']> = {
  actor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  actorName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  data?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
  erasure?: Resolver<Maybe<ResolversTypes['Erasure']>, ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Position'], ParentType, ContextType>;
  space?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  type?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ErasurePreviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ErasurePreview'] = ResolversParentTypes['ErasurePreview']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  digest?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  going?: Resolver<ResolversTypes['ExcerptConnection'], ParentType, ContextType, RequireFields<ErasurePreviewGoingArgs, 'first'>>;
  spaces?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  staying?: Resolver<ResolversTypes['ExcerptConnection'], ParentType, ContextType, RequireFields<ErasurePreviewStayingArgs, 'first'>>;
};

export type EventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Event'] = ResolversParentTypes['Event']> = {
  actor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  actorName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  cause?: Resolver<Maybe<ResolversTypes['Event']>, ParentType, ContextType>;
  data?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
  hash?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  memories?: Resolver<ResolversTypes['MemoryConnection'], ParentType, ContextType, RequireFields<EventMemoriesArgs, 'first'>>;
  policyHash?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Position'], ParentType, ContextType>;
  space?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  type?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type EventConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EventConnection'] = ResolversParentTypes['EventConnection']> = {
  edges?: Resolver<Array<ResolversTypes['EventEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Event']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type EventEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EventEdge'] = ResolversParentTypes['EventEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Event'], ParentType, ContextType>;
};

export type EvidenceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Evidence'] = ResolversParentTypes['Evidence']> = {
  quote?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  source?: Resolver<ResolversTypes['Source'], ParentType, ContextType>;
};

export type EvidenceConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EvidenceConnection'] = ResolversParentTypes['EvidenceConnection']> = {
  edges?: Resolver<Array<ResolversTypes['EvidenceEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Evidence']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type EvidenceEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EvidenceEdge'] = ResolversParentTypes['EvidenceEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Evidence'], ParentType, ContextType>;
};

export type ExcerptResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Excerpt'] = ResolversParentTypes['Excerpt']> = {
  echo?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  end?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  memory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType>;
  part?: Resolver<ResolversTypes['ExcerptPart'], ParentType, ContextType>;
  start?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  text?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  whole?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type ExcerptConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ExcerptConnection'] = ResolversParentTypes['ExcerptConnection']> = {
  edges?: Resolver<Array<ResolversTypes['ExcerptEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Excerpt']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ExcerptEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ExcerptEdge'] = ResolversParentTypes['ExcerptEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Excerpt'], ParentType, ContextType>;
};

export type ExposureResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Exposure'] = ResolversParentTypes['Exposure']> = {
  actor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  actorName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  recall?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  replies?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType>;
  showed?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType>;
};

export type ExposureConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ExposureConnection'] = ResolversParentTypes['ExposureConnection']> = {
  edges?: Resolver<Array<ResolversTypes['ExposureEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Exposure']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ExposureEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ExposureEdge'] = ResolversParentTypes['ExposureEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Exposure'], ParentType, ContextType>;
};

export type ExtractorResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Extractor'] = ResolversParentTypes['Extractor']> = {
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type GovernanceEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GovernanceEvent'] = ResolversParentTypes['GovernanceEvent']> = {
  __resolveType: TypeResolveFn<'ConsentEvent' | 'ErasureEvent' | 'HoldEvent' | 'KeyEvent' | 'PolicyEvent', ParentType, ContextType>;
};

export type GraphEntityResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GraphEntity'] = ResolversParentTypes['GraphEntity']> = {
  entity?: Resolver<ResolversTypes['Entity'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  objectOf?: Resolver<Array<ResolversTypes['GraphRelation']>, ParentType, ContextType, RequireFields<GraphEntityObjectOfArgs, 'limit' | 'offset'>>;
  sameAs?: Resolver<Array<ResolversTypes['GraphEntity']>, ParentType, ContextType, RequireFields<GraphEntitySameAsArgs, 'limit' | 'offset'>>;
  subjectOf?: Resolver<Array<ResolversTypes['GraphRelation']>, ParentType, ContextType, RequireFields<GraphEntitySubjectOfArgs, 'limit' | 'offset'>>;
};

export type GraphRelationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GraphRelation'] = ResolversParentTypes['GraphRelation']> = {
  memory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType>;
  negated?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  object?: Resolver<ResolversTypes['GraphEntity'], ParentType, ContextType>;
  relation?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['GraphEntity'], ParentType, ContextType>;
};

export type HoldResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Hold'] = ResolversParentTypes['Hold']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  liftedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  liftedBy?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  memory?: Resolver<Maybe<ResolversTypes['Memory']>, ParentType, ContextType>;
  placedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  placedBy?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  space?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type HoldConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HoldConnection'] = ResolversParentTypes['HoldConnection']> = {
  edges?: Resolver<Array<ResolversTypes['HoldEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Hold']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type HoldEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HoldEdge'] = ResolversParentTypes['HoldEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Hold'], ParentType, ContextType>;
};

export type HoldEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HoldEvent'] = ResolversParentTypes['HoldEvent']> = {
  actor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  actorName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  data?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
  hold?: Resolver<Maybe<ResolversTypes['Hold']>, ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Position'], ParentType, ContextType>;
  space?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  type?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ImageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Image'] = ResolversParentTypes['Image']> = {
  captioner?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  data?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  height?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  hidden?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  mediaType?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  width?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ImageCheckResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImageCheck'] = ResolversParentTypes['ImageCheck']> = {
  checker?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  support?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
};

export type IssuedKeyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IssuedKey'] = ResolversParentTypes['IssuedKey']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  secret?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  tenant?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type IssuedTokenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IssuedToken'] = ResolversParentTypes['IssuedToken']> = {
  expiresAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  token?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export interface JsonScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['JSON'], any> {
  name: 'JSON';
}

export type JobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Job'] = ResolversParentTypes['Job']> = {
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  dueAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  failures?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lastRun?: Resolver<Maybe<ResolversTypes['JobRun']>, ParentType, ContextType>;
  lastStartedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['JobState'], ParentType, ContextType>;
};

export type JobCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobCount'] = ResolversParentTypes['JobCount']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type JobRunResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobRun'] = ResolversParentTypes['JobRun']> = {
  counts?: Resolver<Array<ResolversTypes['JobCount']>, ParentType, ContextType>;
  durationMs?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  error?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  findings?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  job?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['JobOutcome'], ParentType, ContextType>;
  requested?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  startedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  steps?: Resolver<Array<ResolversTypes['RunStep']>, ParentType, ContextType>;
};

export type JobRunConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobRunConnection'] = ResolversParentTypes['JobRunConnection']> = {
  edges?: Resolver<Array<ResolversTypes['JobRunEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['JobRun']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type JobRunEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobRunEdge'] = ResolversParentTypes['JobRunEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['JobRun'], ParentType, ContextType>;
};

export type KeyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Key'] = ResolversParentTypes['Key']> = {
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  expiresAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  permissions?: Resolver<Array<ResolversTypes['Permission']>, ParentType, ContextType>;
  revokedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  spaces?: Resolver<Maybe<Array<ResolversTypes['String']>>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type KeyConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['KeyConnection'] = ResolversParentTypes['KeyConnection']> = {
  edges?: Resolver<Array<ResolversTypes['KeyEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Key']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type KeyEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['KeyEdge'] = ResolversParentTypes['KeyEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Key'], ParentType, ContextType>;
};

export type KeyEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['KeyEvent'] = ResolversParentTypes['KeyEvent']> = {
  actor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  actorName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  data?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
  key?: Resolver<Maybe<ResolversTypes['Key']>, ParentType, ContextType>;
  keyId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Position'], ParentType, ContextType>;
  space?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  type?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type LessonsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Lessons'] = ResolversParentTypes['Lessons']> = {
  cases?: Resolver<Array<ResolversTypes['ProposedCase']>, ParentType, ContextType>;
  policyChanges?: Resolver<Array<ResolversTypes['ProposedPolicyChange']>, ParentType, ContextType>;
};

export type LoopResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Loop'] = ResolversParentTypes['Loop']> = {
  evidence?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  fallback?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  gates?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['LoopName'], ParentType, ContextType>;
  purpose?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  states?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
};

export type LoopRunResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LoopRun'] = ResolversParentTypes['LoopRun']> = {
  actor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  durationMs?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  loop?: Resolver<ResolversTypes['LoopName'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['LoopOutcome'], ParentType, ContextType>;
  position?: Resolver<Maybe<ResolversTypes['Position']>, ParentType, ContextType>;
  startedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  steps?: Resolver<Array<ResolversTypes['RunStep']>, ParentType, ContextType>;
  trigger?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type LoopRunConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LoopRunConnection'] = ResolversParentTypes['LoopRunConnection']> = {
  edges?: Resolver<Array<ResolversTypes['LoopRunEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['LoopRun']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type LoopRunEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LoopRunEdge'] = ResolversParentTypes['LoopRunEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['LoopRun'], ParentType, ContextType>;
};

export type MemoryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Memory'] = ResolversParentTypes['Memory']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  categories?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  confidence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  core?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  decayed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  derivedFrom?: Resolver<ResolversTypes['MemoryConnection'], ParentType, ContextType, RequireFields<MemoryDerivedFromArgs, 'first'>>;
  evidence?: Resolver<ResolversTypes['EvidenceConnection'], ParentType, ContextType, RequireFields<MemoryEvidenceArgs, 'first'>>;
  extractor?: Resolver<Maybe<ResolversTypes['Extractor']>, ParentType, ContextType>;
  history?: Resolver<Maybe<ResolversTypes['EventConnection']>, ParentType, ContextType, RequireFields<MemoryHistoryArgs, 'first'>>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  imageCheck?: Resolver<Maybe<ResolversTypes['ImageCheck']>, ParentType, ContextType>;
  impact?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  importance?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['MemoryKind'], ParentType, ContextType>;
  pinned?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  retainUntil?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  rule?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seenBy?: Resolver<Maybe<ResolversTypes['ReaderConnection']>, ParentType, ContextType, RequireFields<MemorySeenByArgs, 'first'>>;
  sensitivity?: Resolver<ResolversTypes['Sensitivity'], ParentType, ContextType>;
  space?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['MemoryStatus'], ParentType, ContextType>;
  supersededBy?: Resolver<Maybe<ResolversTypes['Memory']>, ParentType, ContextType>;
  text?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  triples?: Resolver<Array<ResolversTypes['Triple']>, ParentType, ContextType>;
  validFrom?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  validTo?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  verbatim?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  why?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type MemoryConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MemoryConnection'] = ResolversParentTypes['MemoryConnection']> = {
  edges?: Resolver<Array<ResolversTypes['MemoryEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MemoryEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MemoryEdge'] = ResolversParentTypes['MemoryEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Memory'], ParentType, ContextType>;
};

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  archiveMemory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType, RequireFields<MutationArchiveMemoryArgs, 'input'>>;
  chat?: Resolver<ResolversTypes['Chat'], ParentType, ContextType, RequireFields<MutationChatArgs, 'input'>>;
  checkpoint?: Resolver<ResolversTypes['Capture'], ParentType, ContextType, RequireFields<MutationCheckpointArgs, 'input'>>;
  createKey?: Resolver<ResolversTypes['IssuedKey'], ParentType, ContextType, RequireFields<MutationCreateKeyArgs, 'input'>>;
  createTenant?: Resolver<ResolversTypes['IssuedKey'], ParentType, ContextType, RequireFields<MutationCreateTenantArgs, 'input'>>;
  createToken?: Resolver<ResolversTypes['IssuedToken'], ParentType, ContextType, RequireFields<MutationCreateTokenArgs, 'input'>>;
  decideReview?: Resolver<ResolversTypes['Review'], ParentType, ContextType, RequireFields<MutationDecideReviewArgs, 'input'>>;
  decideReviews?: Resolver<Array<ResolversTypes['ReviewResult']>, ParentType, ContextType, RequireFields<MutationDecideReviewsArgs, 'input'>>;
  demoteMemory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType, RequireFields<MutationDemoteMemoryArgs, 'input'>>;
  editMemory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType, RequireFields<MutationEditMemoryArgs, 'input'>>;
  eraseTenant?: Resolver<ResolversTypes['TenantErasure'], ParentType, ContextType, RequireFields<MutationEraseTenantArgs, 'input'>>;
  forget?: Resolver<ResolversTypes['Erasure'], ParentType, ContextType, RequireFields<MutationForgetArgs, 'input'>>;
  giveFeedback?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType, RequireFields<MutationGiveFeedbackArgs, 'input'>>;
  grantConsent?: Resolver<ResolversTypes['Consent'], ParentType, ContextType, RequireFields<MutationGrantConsentArgs, 'input'>>;
  importPassport?: Resolver<ResolversTypes['Capture'], ParentType, ContextType, RequireFields<MutationImportPassportArgs, 'input'>>;
  ingest?: Resolver<ResolversTypes['Capture'], ParentType, ContextType, RequireFields<MutationIngestArgs, 'input'>>;
  liftHold?: Resolver<ResolversTypes['Hold'], ParentType, ContextType, RequireFields<MutationLiftHoldArgs, 'input'>>;
  mergeEntities?: Resolver<ResolversTypes['Entity'], ParentType, ContextType, RequireFields<MutationMergeEntitiesArgs, 'input'>>;
  observe?: Resolver<ResolversTypes['Capture'], ParentType, ContextType, RequireFields<MutationObserveArgs, 'input'>>;
  pinMemory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType, RequireFields<MutationPinMemoryArgs, 'input'>>;
  placeHold?: Resolver<ResolversTypes['Hold'], ParentType, ContextType, RequireFields<MutationPlaceHoldArgs, 'input'>>;
  promoteMemory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType, RequireFields<MutationPromoteMemoryArgs, 'input'>>;
  remember?: Resolver<ResolversTypes['Capture'], ParentType, ContextType, RequireFields<MutationRememberArgs, 'input'>>;
  reportGateRun?: Resolver<ResolversTypes['LoopRun'], ParentType, ContextType, RequireFields<MutationReportGateRunArgs, 'input'>>;
  requestJobRun?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationRequestJobRunArgs, 'input'>>;
  restoreMemory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType, RequireFields<MutationRestoreMemoryArgs, 'input'>>;
  retainMemory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType, RequireFields<MutationRetainMemoryArgs, 'input'>>;
  revokeKey?: Resolver<ResolversTypes['Key'], ParentType, ContextType, RequireFields<MutationRevokeKeyArgs, 'input'>>;
  rotateKey?: Resolver<ResolversTypes['IssuedKey'], ParentType, ContextType, RequireFields<MutationRotateKeyArgs, 'input'>>;
  seedCoreFact?: Resolver<ResolversTypes['Capture'], ParentType, ContextType, RequireFields<MutationSeedCoreFactArgs, 'input'>>;
  setPlan?: Resolver<ResolversTypes['Plan'], ParentType, ContextType, RequireFields<MutationSetPlanArgs, 'input'>>;
  setPolicy?: Resolver<ResolversTypes['Policy'], ParentType, ContextType, RequireFields<MutationSetPolicyArgs, 'input'>>;
  setTimeZone?: Resolver<ResolversTypes['Space'], ParentType, ContextType, RequireFields<MutationSetTimeZoneArgs, 'input'>>;
  splitEntity?: Resolver<ResolversTypes['Entity'], ParentType, ContextType, RequireFields<MutationSplitEntityArgs, 'input'>>;
  trainReconciler?: Resolver<ResolversTypes['ReconcilerWeights'], ParentType, ContextType, RequireFields<MutationTrainReconcilerArgs, 'input'>>;
  undo?: Resolver<ResolversTypes['Undo'], ParentType, ContextType, RequireFields<MutationUndoArgs, 'input'>>;
  unpinMemory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType, RequireFields<MutationUnpinMemoryArgs, 'input'>>;
  withdrawConsent?: Resolver<ResolversTypes['Consent'], ParentType, ContextType, RequireFields<MutationWithdrawConsentArgs, 'input'>>;
};

export type NodeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Node'] = ResolversParentTypes['Node']> = {
  __resolveType: TypeResolveFn<'Entity' | 'Erasure' | 'Hold' | 'Key' | 'Memory' | 'Review', ParentType, ContextType>;
};

export type PageInfoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = {
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  hasPreviousPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  startCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type PassportPartResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PassportPart'] = ResolversParentTypes['PassportPart']> = {
  next?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PastRecallResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PastRecall'] = ResolversParentTypes['PastRecall']> = {
  actor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  actorName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  events?: Resolver<Array<ResolversTypes['Event']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  mode?: Resolver<ResolversTypes['RecallMode'], ParentType, ContextType>;
  queryHash?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  shown?: Resolver<Array<ResolversTypes['ShownMemory']>, ParentType, ContextType>;
};

export type PathStepResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PathStep'] = ResolversParentTypes['PathStep']> = {
  __resolveType: TypeResolveFn<'Entity' | 'Memory', ParentType, ContextType>;
};

export type PersonExportPartResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PersonExportPart'] = ResolversParentTypes['PersonExportPart']> = {
  next?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PersonFindingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PersonFinding'] = ResolversParentTypes['PersonFinding']> = {
  at?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  certainty?: Resolver<ResolversTypes['Certainty'], ParentType, ContextType>;
  count?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['PersonFindingKind'], ParentType, ContextType>;
  matchedBy?: Resolver<ResolversTypes['PersonClue'], ParentType, ContextType>;
  space?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  speaker?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PersonFindingConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PersonFindingConnection'] = ResolversParentTypes['PersonFindingConnection']> = {
  edges?: Resolver<Array<ResolversTypes['PersonFindingEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['PersonFinding']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type PersonFindingEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PersonFindingEdge'] = ResolversParentTypes['PersonFindingEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['PersonFinding'], ParentType, ContextType>;
};

export type PlanResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Plan'] = ResolversParentTypes['Plan']> = {
  modelTokens?: Resolver<ResolversTypes['Quota'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  recalls?: Resolver<ResolversTypes['Quota'], ParentType, ContextType>;
  setBy?: Resolver<ResolversTypes['PlanSetter'], ParentType, ContextType>;
  since?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  sources?: Resolver<ResolversTypes['Quota'], ParentType, ContextType>;
  until?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type PolicyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Policy'] = ResolversParentTypes['Policy']> = {
  hash?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  setAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  yaml?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PolicyConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PolicyConnection'] = ResolversParentTypes['PolicyConnection']> = {
  edges?: Resolver<Array<ResolversTypes['PolicyEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Policy']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type PolicyDifferenceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PolicyDifference'] = ResolversParentTypes['PolicyDifference']> = {
  current?: Resolver<ResolversTypes['Treatment'], ParentType, ContextType>;
  memory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType>;
  proposed?: Resolver<ResolversTypes['Treatment'], ParentType, ContextType>;
};

export type PolicyDifferenceConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PolicyDifferenceConnection'] = ResolversParentTypes['PolicyDifferenceConnection']> = {
  edges?: Resolver<Array<ResolversTypes['PolicyDifferenceEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['PolicyDifference']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type PolicyDifferenceEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PolicyDifferenceEdge'] = ResolversParentTypes['PolicyDifferenceEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['PolicyDifference'], ParentType, ContextType>;
};

export type PolicyEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PolicyEdge'] = ResolversParentTypes['PolicyEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Policy'], ParentType, ContextType>;
};

export type PolicyEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PolicyEvent'] = ResolversParentTypes['PolicyEvent']> = {
  actor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  actorName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  data?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
  policyHash?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Position'], ParentType, ContextType>;
  space?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  type?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type PolicySimulationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PolicySimulation'] = ResolversParentTypes['PolicySimulation']> = {
  differences?: Resolver<ResolversTypes['PolicyDifferenceConnection'], ParentType, ContextType, RequireFields<PolicySimulationDifferencesArgs, 'first'>>;
  examined?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  hash?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  unblocked?: Resolver<Array<ResolversTypes['RuleCount']>, ParentType, ContextType>;
};

export interface PositionScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['Position'], any> {
  name: 'Position';
}

export type ProfileResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Profile'] = ResolversParentTypes['Profile']> = {
  complete?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  groups?: Resolver<Array<ResolversTypes['ProfileGroup']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ProfileGroupResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ProfileGroup'] = ResolversParentTypes['ProfileGroup']> = {
  facts?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ProposedCaseResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ProposedCase'] = ResolversParentTypes['ProposedCase']> = {
  case?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
  memory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ProposedPolicyChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ProposedPolicyChange'] = ResolversParentTypes['ProposedPolicyChange']> = {
  approved?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  from?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  rejected?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  setting?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  to?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  yaml?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ProvenanceEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ProvenanceEdge'] = ResolversParentTypes['ProvenanceEdge']> = {
  from?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ProvenanceEdgeKind'], ParentType, ContextType>;
  to?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type ProvenanceGraphResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ProvenanceGraph'] = ResolversParentTypes['ProvenanceGraph']> = {
  edges?: Resolver<Array<ResolversTypes['ProvenanceEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['ProvenanceNode']>, ParentType, ContextType>;
  truncated?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type ProvenanceNodeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ProvenanceNode'] = ResolversParentTypes['ProvenanceNode']> = {
  depth?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  entity?: Resolver<Maybe<ResolversTypes['Entity']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ProvenanceNodeKind'], ParentType, ContextType>;
  memory?: Resolver<Maybe<ResolversTypes['Memory']>, ParentType, ContextType>;
  recall?: Resolver<Maybe<ResolversTypes['PastRecall']>, ParentType, ContextType>;
  review?: Resolver<Maybe<ResolversTypes['Review']>, ParentType, ContextType>;
  source?: Resolver<Maybe<ResolversTypes['Source']>, ParentType, ContextType>;
};

export type PublicKeyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicKey'] = ResolversParentTypes['PublicKey']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  pem?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  actorOf?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<QueryActorOfArgs, 'subject'>>;
  changes?: Resolver<ResolversTypes['ChangeConnection'], ParentType, ContextType, RequireFields<QueryChangesArgs, 'first'>>;
  consents?: Resolver<ResolversTypes['ConsentConnection'], ParentType, ContextType, RequireFields<QueryConsentsArgs, 'first'>>;
  conversation?: Resolver<Maybe<ResolversTypes['Conversation']>, ParentType, ContextType, RequireFields<QueryConversationArgs, 'name'>>;
  conversations?: Resolver<ResolversTypes['ConversationConnection'], ParentType, ContextType, RequireFields<QueryConversationsArgs, 'first' | 'order'>>;
  cypher?: Resolver<ResolversTypes['CypherResult'], ParentType, ContextType, RequireFields<QueryCypherArgs, 'input'>>;
  cypherExamples?: Resolver<Array<ResolversTypes['CypherExample']>, ParentType, ContextType>;
  entities?: Resolver<ResolversTypes['EntityConnection'], ParentType, ContextType, RequireFields<QueryEntitiesArgs, 'first'>>;
  entity?: Resolver<Maybe<ResolversTypes['Entity']>, ParentType, ContextType, RequireFields<QueryEntityArgs, 'id'>>;
  erasure?: Resolver<Maybe<ResolversTypes['Erasure']>, ParentType, ContextType, RequireFields<QueryErasureArgs, 'id'>>;
  erasures?: Resolver<ResolversTypes['ErasureConnection'], ParentType, ContextType, RequireFields<QueryErasuresArgs, 'first' | 'order' | 'unfinished'>>;
  events?: Resolver<ResolversTypes['EventConnection'], ParentType, ContextType, RequireFields<QueryEventsArgs, 'first' | 'order'>>;
  exportPerson?: Resolver<ResolversTypes['PersonExportPart'], ParentType, ContextType, RequireFields<QueryExportPersonArgs, 'findings'>>;
  findPerson?: Resolver<ResolversTypes['PersonFindingConnection'], ParentType, ContextType, RequireFields<QueryFindPersonArgs, 'first' | 'person'>>;
  graphEntities?: Resolver<Array<ResolversTypes['GraphEntity']>, ParentType, ContextType, RequireFields<QueryGraphEntitiesArgs, 'limit' | 'offset'>>;
  graphRelations?: Resolver<Array<ResolversTypes['GraphRelation']>, ParentType, ContextType, RequireFields<QueryGraphRelationsArgs, 'limit' | 'offset'>>;
  holds?: Resolver<ResolversTypes['HoldConnection'], ParentType, ContextType, RequireFields<QueryHoldsArgs, 'first' | 'includeLifted'>>;
  influence?: Resolver<Maybe<ResolversTypes['ProvenanceGraph']>, ParentType, ContextType, RequireFields<QueryInfluenceArgs, 'depth' | 'limit'>>;
  jobRuns?: Resolver<ResolversTypes['JobRunConnection'], ParentType, ContextType, RequireFields<QueryJobRunsArgs, 'first'>>;
  jobs?: Resolver<Array<ResolversTypes['Job']>, ParentType, ContextType>;
  keys?: Resolver<ResolversTypes['KeyConnection'], ParentType, ContextType, RequireFields<QueryKeysArgs, 'first'>>;
  lessons?: Resolver<ResolversTypes['Lessons'], ParentType, ContextType>;
  loopRuns?: Resolver<ResolversTypes['LoopRunConnection'], ParentType, ContextType, RequireFields<QueryLoopRunsArgs, 'first' | 'loop'>>;
  loops?: Resolver<Array<ResolversTypes['Loop']>, ParentType, ContextType>;
  memories?: Resolver<ResolversTypes['MemoryConnection'], ParentType, ContextType, RequireFields<QueryMemoriesArgs, 'first' | 'order'>>;
  memory?: Resolver<Maybe<ResolversTypes['Memory']>, ParentType, ContextType, RequireFields<QueryMemoryArgs, 'id'>>;
  node?: Resolver<Maybe<ResolversTypes['Node']>, ParentType, ContextType, RequireFields<QueryNodeArgs, 'id'>>;
  passport?: Resolver<ResolversTypes['PassportPart'], ParentType, ContextType, RequireFields<QueryPassportArgs, 'format'>>;
  pastRecall?: Resolver<Maybe<ResolversTypes['PastRecall']>, ParentType, ContextType, RequireFields<QueryPastRecallArgs, 'id'>>;
  pastUndo?: Resolver<Maybe<ResolversTypes['Undo']>, ParentType, ContextType, RequireFields<QueryPastUndoArgs, 'id'>>;
  paths?: Resolver<ResolversTypes['EntityPathList'], ParentType, ContextType, RequireFields<QueryPathsArgs, 'from' | 'limit' | 'maxHops' | 'to'>>;
  plan?: Resolver<Maybe<ResolversTypes['Plan']>, ParentType, ContextType>;
  planOf?: Resolver<Maybe<ResolversTypes['Plan']>, ParentType, ContextType, RequireFields<QueryPlanOfArgs, 'tenant'>>;
  policies?: Resolver<ResolversTypes['PolicyConnection'], ParentType, ContextType, RequireFields<QueryPoliciesArgs, 'first'>>;
  policy?: Resolver<ResolversTypes['Policy'], ParentType, ContextType>;
  policyPreset?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<QueryPolicyPresetArgs, 'name'>>;
  position?: Resolver<ResolversTypes['Position'], ParentType, ContextType>;
  previewErasure?: Resolver<ResolversTypes['ErasurePreview'], ParentType, ContextType, RequireFields<QueryPreviewErasureArgs, 'target'>>;
  previewForget?: Resolver<ResolversTypes['MemoryConnection'], ParentType, ContextType, RequireFields<QueryPreviewForgetArgs, 'first' | 'target'>>;
  previewUndo?: Resolver<ResolversTypes['UndoPreview'], ParentType, ContextType, RequireFields<QueryPreviewUndoArgs, 'target'>>;
  profile?: Resolver<ResolversTypes['Profile'], ParentType, ContextType, RequireFields<QueryProfileArgs, 'input'>>;
  provenance?: Resolver<Maybe<ResolversTypes['ProvenanceGraph']>, ParentType, ContextType, RequireFields<QueryProvenanceArgs, 'depth' | 'limit' | 'memory'>>;
  publicKey?: Resolver<ResolversTypes['PublicKey'], ParentType, ContextType>;
  recall?: Resolver<ResolversTypes['Recall'], ParentType, ContextType, RequireFields<QueryRecallArgs, 'input'>>;
  reconciler?: Resolver<ResolversTypes['Reconciler'], ParentType, ContextType>;
  reconcilerDifferences?: Resolver<ResolversTypes['ReconcilerDifferenceConnection'], ParentType, ContextType, RequireFields<QueryReconcilerDifferencesArgs, 'first'>>;
  relations?: Resolver<ResolversTypes['RelationConnection'], ParentType, ContextType, RequireFields<QueryRelationsArgs, 'first'>>;
  reviews?: Resolver<ResolversTypes['ReviewConnection'], ParentType, ContextType, RequireFields<QueryReviewsArgs, 'first' | 'order' | 'state'>>;
  simulatePolicy?: Resolver<ResolversTypes['PolicySimulation'], ParentType, ContextType, RequireFields<QuerySimulatePolicyArgs, 'yaml'>>;
  spaces?: Resolver<ResolversTypes['SpaceConnection'], ParentType, ContextType, RequireFields<QuerySpacesArgs, 'first'>>;
  undos?: Resolver<ResolversTypes['UndoConnection'], ParentType, ContextType, RequireFields<QueryUndosArgs, 'first' | 'order'>>;
  usage?: Resolver<ResolversTypes['Usage'], ParentType, ContextType, Partial<QueryUsageArgs>>;
  verifyLedger?: Resolver<ResolversTypes['Verification'], ParentType, ContextType, Partial<QueryVerifyLedgerArgs>>;
  viewer?: Resolver<ResolversTypes['Viewer'], ParentType, ContextType>;
};

export type QuotaResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Quota'] = ResolversParentTypes['Quota']> = {
  limit?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  used?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type ReaderResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Reader'] = ResolversParentTypes['Reader']> = {
  actor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  actorName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  firstAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  lastAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  reads?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  recalls?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ReaderConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReaderConnection'] = ResolversParentTypes['ReaderConnection']> = {
  edges?: Resolver<Array<ResolversTypes['ReaderEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Reader']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ReaderEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReaderEdge'] = ResolversParentTypes['ReaderEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Reader'], ParentType, ContextType>;
};

export type RecallResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Recall'] = ResolversParentTypes['Recall']> = {
  context?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  items?: Resolver<Array<ResolversTypes['RecallItem']>, ParentType, ContextType>;
  mode?: Resolver<ResolversTypes['RecallMode'], ParentType, ContextType>;
};

export type RecallItemResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RecallItem'] = ResolversParentTypes['RecallItem']> = {
  breakdown?: Resolver<Array<ResolversTypes['ScorePart']>, ParentType, ContextType>;
  memory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType>;
  path?: Resolver<Array<ResolversTypes['PathStep']>, ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type ReconcilerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Reconciler'] = ResolversParentTypes['Reconciler']> = {
  agreed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  differed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  inEffect?: Resolver<ResolversTypes['ReconcilerUse'], ParentType, ContextType>;
  use?: Resolver<ResolversTypes['ReconcilerUse'], ParentType, ContextType>;
  weights?: Resolver<Maybe<ResolversTypes['ReconcilerWeights']>, ParentType, ContextType>;
};

export type ReconcilerComparisonResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReconcilerComparison'] = ResolversParentTypes['ReconcilerComparison']> = {
  episodes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  learned?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  questions?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rules?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  set?: Resolver<ResolversTypes['HeldOutSet'], ParentType, ContextType>;
};

export type ReconcilerDifferenceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReconcilerDifference'] = ResolversParentTypes['ReconcilerDifference']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  learned?: Resolver<ResolversTypes['ReconcilerChoice'], ParentType, ContextType>;
  memory?: Resolver<Maybe<ResolversTypes['Memory']>, ParentType, ContextType>;
  neighbours?: Resolver<ResolversTypes['MemoryConnection'], ParentType, ContextType, RequireFields<ReconcilerDifferenceNeighboursArgs, 'first'>>;
  overruled?: Resolver<Maybe<ResolversTypes['ReconcilerOverruling']>, ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Position'], ParentType, ContextType>;
  rules?: Resolver<ResolversTypes['ReconcilerChoice'], ParentType, ContextType>;
  use?: Resolver<ResolversTypes['ReconcilerUse'], ParentType, ContextType>;
  weights?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ReconcilerDifferenceConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReconcilerDifferenceConnection'] = ResolversParentTypes['ReconcilerDifferenceConnection']> = {
  edges?: Resolver<Array<ResolversTypes['ReconcilerDifferenceEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['ReconcilerDifference']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ReconcilerDifferenceEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReconcilerDifferenceEdge'] = ResolversParentTypes['ReconcilerDifferenceEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['ReconcilerDifference'], ParentType, ContextType>;
};

export type ReconcilerWeightsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReconcilerWeights'] = ResolversParentTypes['ReconcilerWeights']> = {
  comparisons?: Resolver<Array<ResolversTypes['ReconcilerComparison']>, ParentType, ContextType>;
  hash?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  reviewsLearned?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  reviewsRead?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rewards?: Resolver<Array<ResolversTypes['Float']>, ParentType, ContextType>;
  seed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  trainedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type RefusalResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Refusal'] = ResolversParentTypes['Refusal']> = {
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type RelationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Relation'] = ResolversParentTypes['Relation']> = {
  memory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType>;
  negated?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  object?: Resolver<ResolversTypes['Entity'], ParentType, ContextType>;
  relation?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['Entity'], ParentType, ContextType>;
};

export type RelationConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RelationConnection'] = ResolversParentTypes['RelationConnection']> = {
  edges?: Resolver<Array<ResolversTypes['RelationEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Relation']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type RelationEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RelationEdge'] = ResolversParentTypes['RelationEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Relation'], ParentType, ContextType>;
};

export type ReviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Review'] = ResolversParentTypes['Review']> = {
  against?: Resolver<Maybe<ResolversTypes['Memory']>, ParentType, ContextType>;
  decidedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  decidedBy?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  decidedByName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ReviewKind'], ParentType, ContextType>;
  memory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  openedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['ReviewState'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ReviewConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReviewConnection'] = ResolversParentTypes['ReviewConnection']> = {
  edges?: Resolver<Array<ResolversTypes['ReviewEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Review']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ReviewEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReviewEdge'] = ResolversParentTypes['ReviewEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Review'], ParentType, ContextType>;
};

export type ReviewEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReviewEvent'] = ResolversParentTypes['ReviewEvent']> = {
  actor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  actorName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Position'], ParentType, ContextType>;
  review?: Resolver<ResolversTypes['Review'], ParentType, ContextType>;
  space?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  type?: Resolver<ResolversTypes['ReviewEventType'], ParentType, ContextType>;
};

export type ReviewResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReviewResult'] = ResolversParentTypes['ReviewResult']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  refusal?: Resolver<Maybe<ResolversTypes['Refusal']>, ParentType, ContextType>;
  review?: Resolver<Maybe<ResolversTypes['Review']>, ParentType, ContextType>;
};

export type RuleCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RuleCount'] = ResolversParentTypes['RuleCount']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rule?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type RunStepResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RunStep'] = ResolversParentTypes['RunStep']> = {
  detail?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  durationMs?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ScorePartResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScorePart'] = ResolversParentTypes['ScorePart']> = {
  signal?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type ShownMemoryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ShownMemory'] = ResolversParentTypes['ShownMemory']> = {
  current?: Resolver<ResolversTypes['Memory'], ParentType, ContextType>;
  memory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SourceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Source'] = ResolversParentTypes['Source']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  conversation?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  externalId?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  image?: Resolver<Maybe<ResolversTypes['Image']>, ParentType, ContextType>;
  metadata?: Resolver<Maybe<ResolversTypes['JSON']>, ParentType, ContextType>;
  role?: Resolver<Maybe<ResolversTypes['Role']>, ParentType, ContextType>;
  speaker?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  title?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  utcOffset?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type SpaceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Space'] = ResolversParentTypes['Space']> = {
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  timeZone?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type SpaceConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SpaceConnection'] = ResolversParentTypes['SpaceConnection']> = {
  edges?: Resolver<Array<ResolversTypes['SpaceEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Space']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SpaceEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SpaceEdge'] = ResolversParentTypes['SpaceEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Space'], ParentType, ContextType>;
};

export type SpaceRightsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SpaceRights'] = ResolversParentTypes['SpaceRights']> = {
  permissions?: Resolver<Array<ResolversTypes['Permission']>, ParentType, ContextType>;
  space?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type StoreFilesResolvers<ContextType = Context, ParentType extends ResolversParentTypes['StoreFiles'] = ResolversParentTypes['StoreFiles']> = {
  clearedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  detail?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  dueBy?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['StoreFilesState'], ParentType, ContextType>;
};

export type SubscriptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Subscription'] = ResolversParentTypes['Subscription']> = {
  chat?: SubscriptionResolver<ResolversTypes['ChatUpdate'], "chat", ParentType, ContextType, RequireFields<SubscriptionChatArgs, 'input'>>;
  events?: SubscriptionResolver<ResolversTypes['Event'], "events", ParentType, ContextType, Partial<SubscriptionEventsArgs>>;
  governanceEvents?: SubscriptionResolver<ResolversTypes['GovernanceEvent'], "governanceEvents", ParentType, ContextType, Partial<SubscriptionGovernanceEventsArgs>>;
  reviewEvents?: SubscriptionResolver<ResolversTypes['ReviewEvent'], "reviewEvents", ParentType, ContextType, Partial<SubscriptionReviewEventsArgs>>;
};

export type TenantErasureResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TenantErasure'] = ResolversParentTypes['TenantErasure']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  receipt?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  tenant?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type TreatmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Treatment'] = ResolversParentTypes['Treatment']> = {
  action?: Resolver<ResolversTypes['Action'], ParentType, ContextType>;
  expiresAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  rule?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type TripleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Triple'] = ResolversParentTypes['Triple']> = {
  negated?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  object?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  relation?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type UndoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Undo'] = ResolversParentTypes['Undo']> = {
  changes?: Resolver<ResolversTypes['ChangeConnection'], ParentType, ContextType, RequireFields<UndoChangesArgs, 'first'>>;
  completedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  exposure?: Resolver<ResolversTypes['ExposureConnection'], ParentType, ContextType, RequireFields<UndoExposureArgs, 'first'>>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lifts?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  report?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  requestedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  requestedBy?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['UndoState'], ParentType, ContextType>;
  undoneBy?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
};

export type UndoConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['UndoConnection'] = ResolversParentTypes['UndoConnection']> = {
  edges?: Resolver<Array<ResolversTypes['UndoEdge']>, ParentType, ContextType>;
  nodes?: Resolver<Array<ResolversTypes['Undo']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type UndoEdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['UndoEdge'] = ResolversParentTypes['UndoEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Undo'], ParentType, ContextType>;
};

export type UndoPreviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['UndoPreview'] = ResolversParentTypes['UndoPreview']> = {
  changes?: Resolver<ResolversTypes['ChangeConnection'], ParentType, ContextType, RequireFields<UndoPreviewChangesArgs, 'first'>>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  dependents?: Resolver<ResolversTypes['DependentConnection'], ParentType, ContextType, RequireFields<UndoPreviewDependentsArgs, 'first'>>;
  exposure?: Resolver<ResolversTypes['ExposureConnection'], ParentType, ContextType, RequireFields<UndoPreviewExposureArgs, 'first'>>;
  position?: Resolver<ResolversTypes['Position'], ParentType, ContextType>;
  report?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type UsageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Usage'] = ResolversParentTypes['Usage']> = {
  days?: Resolver<Array<ResolversTypes['UsageDay']>, ParentType, ContextType>;
  total?: Resolver<ResolversTypes['UsageCounts'], ParentType, ContextType>;
};

export type UsageCountsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['UsageCounts'] = ResolversParentTypes['UsageCounts']> = {
  calls?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  failures?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  inputTokens?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  outputTokens?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  recalls?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  sources?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  tokensSaved?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type UsageDayResolvers<ContextType = Context, ParentType extends ResolversParentTypes['UsageDay'] = ResolversParentTypes['UsageDay']> = {
  counts?: Resolver<ResolversTypes['UsageCounts'], ParentType, ContextType>;
  day?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type VerificationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Verification'] = ResolversParentTypes['Verification']> = {
  checkpoint?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  graphCompared?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  ok?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  problems?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  size?: Resolver<ResolversTypes['Position'], ParentType, ContextType>;
};

export type ViewerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Viewer'] = ResolversParentTypes['Viewer']> = {
  actor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  expiresAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  permissions?: Resolver<Array<ResolversTypes['Permission']>, ParentType, ContextType>;
  rights?: Resolver<Maybe<Array<ResolversTypes['SpaceRights']>>, ParentType, ContextType>;
  spaces?: Resolver<Maybe<Array<ResolversTypes['String']>>, ParentType, ContextType>;
  tenant?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type Resolvers<ContextType = Context> = {
  Capture?: CaptureResolvers<ContextType>;
  Change?: ChangeResolvers<ContextType>;
  ChangeConnection?: ChangeConnectionResolvers<ContextType>;
  ChangeEdge?: ChangeEdgeResolvers<ContextType>;
  Chat?: ChatResolvers<ContextType>;
  ChatUpdate?: ChatUpdateResolvers<ContextType>;
  Consent?: ConsentResolvers<ContextType>;
  ConsentConnection?: ConsentConnectionResolvers<ContextType>;
  ConsentEdge?: ConsentEdgeResolvers<ContextType>;
  ConsentEvent?: ConsentEventResolvers<ContextType>;
  Conversation?: ConversationResolvers<ContextType>;
  ConversationConnection?: ConversationConnectionResolvers<ContextType>;
  ConversationEdge?: ConversationEdgeResolvers<ContextType>;
  CypherExample?: CypherExampleResolvers<ContextType>;
  CypherResult?: CypherResultResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  Decision?: DecisionResolvers<ContextType>;
  Dependent?: DependentResolvers<ContextType>;
  DependentConnection?: DependentConnectionResolvers<ContextType>;
  DependentEdge?: DependentEdgeResolvers<ContextType>;
  Entity?: EntityResolvers<ContextType>;
  EntityConnection?: EntityConnectionResolvers<ContextType>;
  EntityEdge?: EntityEdgeResolvers<ContextType>;
  EntityPath?: EntityPathResolvers<ContextType>;
  EntityPathList?: EntityPathListResolvers<ContextType>;
  Erasure?: ErasureResolvers<ContextType>;
  ErasureConnection?: ErasureConnectionResolvers<ContextType>;
  ErasureEdge?: ErasureEdgeResolvers<ContextType>;
  ErasureEvent?: ErasureEventResolvers<ContextType>;
  ErasurePreview?: ErasurePreviewResolvers<ContextType>;
  Event?: EventResolvers<ContextType>;
  EventConnection?: EventConnectionResolvers<ContextType>;
  EventEdge?: EventEdgeResolvers<ContextType>;
  Evidence?: EvidenceResolvers<ContextType>;
  EvidenceConnection?: EvidenceConnectionResolvers<ContextType>;
  EvidenceEdge?: EvidenceEdgeResolvers<ContextType>;
  Excerpt?: ExcerptResolvers<ContextType>;
  ExcerptConnection?: ExcerptConnectionResolvers<ContextType>;
  ExcerptEdge?: ExcerptEdgeResolvers<ContextType>;
  Exposure?: ExposureResolvers<ContextType>;
  ExposureConnection?: ExposureConnectionResolvers<ContextType>;
  ExposureEdge?: ExposureEdgeResolvers<ContextType>;
  Extractor?: ExtractorResolvers<ContextType>;
  GovernanceEvent?: GovernanceEventResolvers<ContextType>;
  GraphEntity?: GraphEntityResolvers<ContextType>;
  GraphRelation?: GraphRelationResolvers<ContextType>;
  Hold?: HoldResolvers<ContextType>;
  HoldConnection?: HoldConnectionResolvers<ContextType>;
  HoldEdge?: HoldEdgeResolvers<ContextType>;
  HoldEvent?: HoldEventResolvers<ContextType>;
  Image?: ImageResolvers<ContextType>;
  ImageCheck?: ImageCheckResolvers<ContextType>;
  IssuedKey?: IssuedKeyResolvers<ContextType>;
  IssuedToken?: IssuedTokenResolvers<ContextType>;
  JSON?: GraphQLScalarType;
  Job?: JobResolvers<ContextType>;
  JobCount?: JobCountResolvers<ContextType>;
  JobRun?: JobRunResolvers<ContextType>;
  JobRunConnection?: JobRunConnectionResolvers<ContextType>;
  JobRunEdge?: JobRunEdgeResolvers<ContextType>;
  Key?: KeyResolvers<ContextType>;
  KeyConnection?: KeyConnectionResolvers<ContextType>;
  KeyEdge?: KeyEdgeResolvers<ContextType>;
  KeyEvent?: KeyEventResolvers<ContextType>;
  Lessons?: LessonsResolvers<ContextType>;
  Loop?: LoopResolvers<ContextType>;
  LoopRun?: LoopRunResolvers<ContextType>;
  LoopRunConnection?: LoopRunConnectionResolvers<ContextType>;
  LoopRunEdge?: LoopRunEdgeResolvers<ContextType>;
  Memory?: MemoryResolvers<ContextType>;
  MemoryConnection?: MemoryConnectionResolvers<ContextType>;
  MemoryEdge?: MemoryEdgeResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  Node?: NodeResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  PassportPart?: PassportPartResolvers<ContextType>;
  PastRecall?: PastRecallResolvers<ContextType>;
  PathStep?: PathStepResolvers<ContextType>;
  PersonExportPart?: PersonExportPartResolvers<ContextType>;
  PersonFinding?: PersonFindingResolvers<ContextType>;
  PersonFindingConnection?: PersonFindingConnectionResolvers<ContextType>;
  PersonFindingEdge?: PersonFindingEdgeResolvers<ContextType>;
  Plan?: PlanResolvers<ContextType>;
  Policy?: PolicyResolvers<ContextType>;
  PolicyConnection?: PolicyConnectionResolvers<ContextType>;
  PolicyDifference?: PolicyDifferenceResolvers<ContextType>;
  PolicyDifferenceConnection?: PolicyDifferenceConnectionResolvers<ContextType>;
  PolicyDifferenceEdge?: PolicyDifferenceEdgeResolvers<ContextType>;
  PolicyEdge?: PolicyEdgeResolvers<ContextType>;
  PolicyEvent?: PolicyEventResolvers<ContextType>;
  PolicySimulation?: PolicySimulationResolvers<ContextType>;
  Position?: GraphQLScalarType;
  Profile?: ProfileResolvers<ContextType>;
  ProfileGroup?: ProfileGroupResolvers<ContextType>;
  ProposedCase?: ProposedCaseResolvers<ContextType>;
  ProposedPolicyChange?: ProposedPolicyChangeResolvers<ContextType>;
  ProvenanceEdge?: ProvenanceEdgeResolvers<ContextType>;
  ProvenanceGraph?: ProvenanceGraphResolvers<ContextType>;
  ProvenanceNode?: ProvenanceNodeResolvers<ContextType>;
  PublicKey?: PublicKeyResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  Quota?: QuotaResolvers<ContextType>;
  Reader?: ReaderResolvers<ContextType>;
  ReaderConnection?: ReaderConnectionResolvers<ContextType>;
  ReaderEdge?: ReaderEdgeResolvers<ContextType>;
  Recall?: RecallResolvers<ContextType>;
  RecallItem?: RecallItemResolvers<ContextType>;
  Reconciler?: ReconcilerResolvers<ContextType>;
  ReconcilerComparison?: ReconcilerComparisonResolvers<ContextType>;
  ReconcilerDifference?: ReconcilerDifferenceResolvers<ContextType>;
  ReconcilerDifferenceConnection?: ReconcilerDifferenceConnectionResolvers<ContextType>;
  ReconcilerDifferenceEdge?: ReconcilerDifferenceEdgeResolvers<ContextType>;
  ReconcilerWeights?: ReconcilerWeightsResolvers<ContextType>;
  Refusal?: RefusalResolvers<ContextType>;
  Relation?: RelationResolvers<ContextType>;
  RelationConnection?: RelationConnectionResolvers<ContextType>;
  RelationEdge?: RelationEdgeResolvers<ContextType>;
  Review?: ReviewResolvers<ContextType>;
  ReviewConnection?: ReviewConnectionResolvers<ContextType>;
  ReviewEdge?: ReviewEdgeResolvers<ContextType>;
  ReviewEvent?: ReviewEventResolvers<ContextType>;
  ReviewResult?: ReviewResultResolvers<ContextType>;
  RuleCount?: RuleCountResolvers<ContextType>;
  RunStep?: RunStepResolvers<ContextType>;
  ScorePart?: ScorePartResolvers<ContextType>;
  ShownMemory?: ShownMemoryResolvers<ContextType>;
  Source?: SourceResolvers<ContextType>;
  Space?: SpaceResolvers<ContextType>;
  SpaceConnection?: SpaceConnectionResolvers<ContextType>;
  SpaceEdge?: SpaceEdgeResolvers<ContextType>;
  SpaceRights?: SpaceRightsResolvers<ContextType>;
  StoreFiles?: StoreFilesResolvers<ContextType>;
  Subscription?: SubscriptionResolvers<ContextType>;
  TenantErasure?: TenantErasureResolvers<ContextType>;
  Treatment?: TreatmentResolvers<ContextType>;
  Triple?: TripleResolvers<ContextType>;
  Undo?: UndoResolvers<ContextType>;
  UndoConnection?: UndoConnectionResolvers<ContextType>;
  UndoEdge?: UndoEdgeResolvers<ContextType>;
  UndoPreview?: UndoPreviewResolvers<ContextType>;
  Usage?: UsageResolvers<ContextType>;
  UsageCounts?: UsageCountsResolvers<ContextType>;
  UsageDay?: UsageDayResolvers<ContextType>;
  Verification?: VerificationResolvers<ContextType>;
  Viewer?: ViewerResolvers<ContextType>;
};

