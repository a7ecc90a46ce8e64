/**
 * What the ledger holds. A record has a `state`, which is free of content and goes into the envelope, and a
 * `content`, which goes into a payload and can be erased. Whatever a person typed or a model derived is content.
 *
 * These shapes are a stored format: a field may be added, with a default for older events, but never renamed.
 */
import type { Category, Finding } from './categories.ts';
import type { WeightsState } from './reconciler.ts';
import type { Span } from './spans.ts';
import type { Instant, MemoryKind, MemoryStatus, Permission, Role, Sensitivity } from './vocabulary.ts';

export interface Recorded<Kind extends string, State, Content, Space extends string | null = string> {
  kind: Kind;
  id: string;
  /** Counts the tenant's records in the order of their making. 0 until the record is first committed. */
  serial: number;
  space: Space;
  state: State;
  /** Null once erased. */
  content: Content | null;
}

/** Its id is a keyed hash of its name. */
export type Space = Recorded<
  'space',
  {
    createdAt: Instant;
    /** Where the name is in use again after an erasure, records with a lower serial belonged to the erased space. */
    since: number;
    /** The erasure that has closed it and is yet to finish. */
    erasure: string | null;
  },
  {
    name: string;
    /** Its IANA name. It gives the offset of what is said with none. */
    timeZone?: string | null;
  }
>;

export interface Evidence {
  memory: string;
  span: Span;
  /** The words of `span` that are this memory's alone. */
  focus: Span;
  /** Set once a person has edited the memory to say something else. */
  corrected?: true;
  /** The run of `regenerate` that drew the memory from these words, and the one that no longer did. */
  drawnBy?: string;
  droppedBy?: string;
  /** The undos that take back what an extractor drew from these words, where the source itself stands. */
  undoneBy?: string[];
  /** The fact that it was first evidence for, where an undo has since given it to another. */
  formerly?: string;
}

/** A sentence of the assistant's that repeats a held or sensitive fact. It is no evidence for it, and shares its status. */
export interface Echo extends Span {
  memory: string;
  hidden: boolean;
}

export type Source = Recorded<
  'source',
  {
    /** An image's text is its caption. Its role is null where a model wrote that for a person's image. */
    type: 'message' | 'document' | 'entry' | 'image';
    role: Role | null;
    trusted: boolean;
    at: Instant;
    /** Who sent it: the actor of the event that recorded it. */
    writer: string;
    /** A keyed hash of the conversation's name. */
    thread: string | null;
    /** A keyed hash of the external id, which outlives an erasure so that a retry stores nothing. */
    external: string | null;
    /** The recall that informed an assistant's message. */
    recall: string | null;
    /** For an image: the message that it came with, and the model that captioned it. */
    attachedTo: string | null;
    captioner: string | null;
    evidence: Evidence[];
    echoes?: Echo[] | null;
    /**
     * Its words that a later turn's facts rest on too, such as the question to a "yes". They are not erased, hidden or
     * outdated with such a fact; but once they are erased, the source `by` no longer supports it.
     */
    leanedOn?: { memory: string; span: Span; by: string }[] | null;
    /** Whether drawing facts from it is still to be done. */
    deferred: boolean;
    /** Whether any of its words were erased. */
    erased: boolean;
    /** A keyed hash of the id of the import that brought it. */
    import?: string | null;
    /** The undos that take it back; null while it stands. */
    undoneBy?: string[] | null;
  },
  {
    /** Erased words are blanked in place, so that spans keep their meaning. */
    text: string;
    externalId: string | null;
    conversation: string | null;
    speaker: string | null;
    title: string | null;
    /** The caller's metadata, as canonical JSON. */
    metadata: string | null;
    /** Null unless it is an image whose pixels are kept. */
    picture: PictureDetails | null;
    /** Minutes by which the speaker's clock was ahead of UTC; null where that is not known. */
    utcOffset?: number | null;
    /** The name under which the space's owner said it. `speaker` is then null, as it always is for the owner. */
    ownerName?: string | null;
  }
>;

export interface PictureDetails {
  mediaType: string;
  width: number;
  height: number;
  /** A keyed hash of the file and caption as they were sent, which tells a retry from another image. */
  sent: string | null;
}

/** An image's pixels, in base64. They are apart from its source so that reading that stays cheap. Its id is a hash of the source's. */
export type Image = Recorded<'image', { source: string }, { data: string }>;

export interface LinkedTriple extends Triple {
  subjectEntity: string;
  objectEntity: string;
}

export interface LinkedMention extends Span {
  entity: string;
}

export interface MemoryState {
  kind: MemoryKind;
  status: MemoryStatus;
  verbatim: boolean;
  /** Whether it is a turn such as "ok thanks", which is kept in its conversation and matches no question. */
  filler?: boolean | null;
  /** Whether it is a turn with pasted or quoted words that say "I". */
  pasted?: boolean | null;
  /** Whether it is a fact that says no more than its one triple. */
  atomic: boolean;
  version: number;
  createdAt: Instant;
  /** When it was said; for a fact, when it was last said. */
  at: Instant;
  role: Role | null;
  confidence: number;
  importance: number;
  sensitivity: Sensitivity;
  /** The policy rule that let it in or held it. */
  rule: string;
  extractor: string | null;
  extractorVersion: string | null;
  /** For a fact drawn from an image: what checked it against the image, and its score, which is null where the check could not run. */
  checker: string | null;
  support: number | null;
  /** How many sources say it. */
  statements: number;
  pinned: boolean;
  core: boolean;
  /** When it is to be erased, whatever the policy's retention rules say. */
  retainUntil: Instant | null;
  /** When it was last stored, restated, edited or restored. Disuse counts from here or from its last recall. */
  touchedAt: Instant;
  /** Whether it has gone unused for as long as the policy gives its kind. */
  decayed: boolean;
  /** Helpful less unhelpful, and successes less failures. */
  feedback: number;
  outcomes: number;
  /** While it is WITHHELD: the unfinished erasures and withdrawn consents that hide it, and the status that it had. */
  withheldBy: string[];
  withheldFrom: MemoryStatus | null;
  /** For a fact, the verbatim memory that it was first drawn from; for a summary or reflection, what it rests on. */
  derivedFrom: string[];
  supersededBy: string | null;
  conflictsWith: string | null;
  /** For a verbatim memory: its conversation or document, its place there from 0, and the one before it. */
  thread: string | null;
  turn: number | null;
  follows: string | null;
  /** Spans of a verbatim text that belong to pending or quarantined facts, and to superseded ones. */
  hidden: Span[];
  outdated: Span[];
}

export interface MemoryContent {
  text: string;
  speaker: string | null;
  /** That of the source that it was drawn from. */
  utcOffset?: number | null;
  /** A passage's document title. */
  title: string | null;
  triples: LinkedTriple[];
  /** For a person's fact: a hash of what it is about, by which the facts that may repeat or replace it are found. */
  topic?: string | null;
  /** Where a verbatim text names entities. A passage's title is a mention with an empty span at 0. */
  mentions: LinkedMention[];
  validFrom: Instant | null;
  validTo: Instant | null;
  /** What screening found in a verbatim text, and where. */
  findings: Finding[];
  /** Of a verbatim text, those of the findings that are neither hidden nor erased. */
  categories: Category[];
}

export type Memory = Recorded<'memory', MemoryState, MemoryContent>;

export type Entity = Recorded<
  'entity',
  {
    /** The entity that this one is another name for. That one is never itself merged. */
    sameAs: string | null;
    /** The fact that said so; null where a person merged them. */
    sameAsBecause: string | null;
    /** The entity that it was another name for when that one was merged. It leaves with that one. */
    cameWith?: string | null;
  },
  {
    name: string;
    /** The name as it is compared: see `entityKey`. */
    key: string;
  }
>;

export type Review = Recorded<
  'review',
  {
    kind: 'ADMISSION' | 'PROMOTION' | 'CONFLICT' | 'UNDO';
    state: 'OPEN' | 'APPROVED' | 'REJECTED' | 'WITHDRAWN';
    rule: string;
    memory: string;
    against: string | null;
    openedAt: Instant;
    openedBy: string;
    decidedAt: Instant | null;
    decidedBy: string | null;
  },
  {
    reason: string;
    note: string | null;
    /** The name of a reviewer who has no key to be named by. */
    decider?: string | null;
  }
>;

/** The fields of a source that can be erased without its words. */
export const LABELS = ['title', 'conversation', 'externalId', 'metadata'] as const;
export type Label = (typeof LABELS)[number];

export type ErasureKind =
  | 'MEMORIES'
  | 'SOURCES'
  | 'SPACE'
  | 'CONVERSATION'
  | 'SPEAKER'
  | 'ENTITY'
  | 'MATCHING'
  | 'UNDO'
  | 'LABELLED'
  | 'FINDINGS'
  | 'RETENTION'
  | 'REJECTION';

/** Of a run of words: how many, their letters in all, the first and the end of those that were erased, and its keyed hash. */
export type Fingerprint = [words: number, letters: number, from: number, to: number, hash: string];

export type Erasure = Recorded<
  'erasure',
  {
    requestedAt: Instant;
    completedAt: Instant | null;
    /** Until it completes, how many memories it has hidden. */
    count: number;
    /** Whether a legal hold keeps it waiting. */
    held: boolean;
    /** Whether its target is all of its space. */
    wholeSpace: boolean;
    /** What it has yet to erase, with all that grew from them; emptied when it completes. */
    memories: string[];
    sources: string[];
    cuts: { source: string; spans: Span[]; labels?: Label[] }[];
    /** For a person: the reviews whose notes go, and, kept when it completes, the spaces that go whole. */
    notes?: string[] | null;
    spaces?: string[] | null;
    /** What it was asked for by. Null for one that 0.1.0 stored. */
    kind?: ErasureKind | null;
    /** Of the words that it takes from documents, which are cut from any that is ingested later. */
    prints?: Fingerprint[] | null;
    /** The memory whose rejection it carries out. */
    rejected: string | null;
  },
  { reason: string; requestedBy: string | null },
  string | null
>;

/** Its space is null where it spans several. */
export type Undo = Recorded<
  'undo',
  {
    requestedAt: Instant;
    requestedBy: string;
    completedAt: Instant | null;
    /** How many sources it takes back, or brings back. */
    count: number;
    /** The undo whose writes it brings back; null where it takes writes back. */
    lifts: string | null;
    /** The undo that undid this one. */
    undoneBy: string | null;
    /** The key whose other acts, such as archiving and pinning, it takes back too. */
    writer: string | null;
    /** Where set, the sources stand, and only what this extractor drew from them is taken back. */
    extractor: string | null;
    extractorVersion: string | null;
    /** It covers what was written after one position and up to the other, in these spaces. */
    after: number;
    upTo: number;
    spaces: string[];
    /** Its work, and the memories that no recall may show meanwhile; emptied when it completes. */
    sources: string[];
    memories: string[];
    hiding: string[];
  },
  { reason: string },
  string | null
>;

/** A legal hold on one memory, or on all of its space. */
export type Hold = Recorded<
  'hold',
  { memory: string | null; placedAt: Instant; placedBy: string; liftedAt: Instant | null; liftedBy: string | null },
  { reason: string }
>;

/** Its id is a keyed hash of its space, purpose and category. */
export type Consent = Recorded<
  'consent',
  {
    /** A keyed hash of the purpose. */
    purposeKey: string;
    state: 'GRANTED' | 'WITHDRAWN' | 'EXPIRED';
    changedAt: Instant;
    expiresAt: Instant | null;
  },
  /** A null category is all of the space's memory. */
  { purpose: string; category: Category | null }
>;

export type Key = Recorded<
  'key',
  {
    /** SHA-256 of the secret. */
    hash: string;
    permissions: Permission[];
    /** Space ids; null for every space of the tenant. */
    spaces: string[] | null;
    createdAt: Instant;
    expiresAt: Instant | null;
    revokedAt: Instant | null;
  },
  { name: string; spaceNames: string[] | null },
  null
>;

/** One version of a tenant's policy file. */
export type PolicyVersion = Recorded<'policy', { hash: string; setAt: Instant }, { yaml: string }, null>;

/** What is known of the tenant itself. Its id is the tenant's. */
export type Profile = Recorded<'profile', { createdAt: Instant }, { name: string }, null>;

/** The learned reconciler's weights. A tenant has one such record, which each training replaces. It has no content. */
export type Weights = Recorded<'weights', WeightsState, Record<never, never>, null>;

/** What one of Stripe's events said of a subscription: the prices that it paid for before and after. */
export interface BillingNotice {
  subscription: string;
  event: string;
  /** Stripe's time, in whole seconds. */
  second: number;
  /** Null for the event that created the subscription. */
  from: string[] | null;
  to: string[];
  ended: boolean;
}

/** What decides the tenant's plan. Its id is a hash of the tenant's. */
export type PlanRecord = Recorded<
  'plan',
  {
    /** The operator's choice, which outranks any subscription. */
    assigned: string | null;
  },
  { notices: BillingNotice[] },
  null
>;

export type AnyRecord =
  | Space
  | Source
  | Image
  | Memory
  | Entity
  | Review
  | Erasure
  | Undo
  | Hold
  | Consent
  | Key
  | PolicyVersion
  | Profile
  | Weights
  | PlanRecord;
export type RecordKind = AnyRecord['kind'];
export type RecordOf<Kind extends RecordKind> = Extract<AnyRecord, { kind: Kind }>;

export interface Triple {
  subject: string;
  relation: string;
  object: string;
  negated: boolean;
}

/** What came of checking a claim against the image that it was drawn from. */
export type Check = Pick<MemoryState, 'checker' | 'support'>;
