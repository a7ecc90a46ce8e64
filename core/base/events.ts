import type { Advice } from './reconciler.ts';
import type { AnyRecord, Memory, MemoryContent, MemoryState } from './records.ts';

type Nothing = Record<never, never>;

export type GateCheck = 'evidence' | 'schema' | 'migrations';

/** Every type of event, with what its envelope says besides its changes. Never content: ids, rules and counts. */
export interface EventData {
  'tenant.created': Nothing;
  'key.created': Nothing;
  'key.revoked': Nothing;
  'space.created': Nothing;
  'space.zoned': Nothing;
  'source.received': Nothing;
  'source.extracted': Nothing;
  'source.dropped': { rule: string };
  'text.blocked': { rule: string; count: number };
  'model.used': { calls: number; inputTokens: number; outputTokens: number; tokensSaved: number };
  'model.failed': { failure: string };
  /** `weights` is the hash of the learned reconciler's, while policy uses or shadows them. */
  'memory.saved': { rule: string; weights?: string };
  'memory.held': { rule: string };
  'memory.quarantined': { rule: string };
  /** It waited for the embedder, and has now been screened. */
  'memory.screened': { rule: string };
  'memory.restated': { weights?: string };
  'memory.admitted': { rule: string };
  'memory.superseded': Nothing;
  'memory.marked': Nothing;
  'memory.dated': Nothing;
  'memory.rejected': Nothing;
  'memory.forgotten': { erasure: string; count: number };
  'memory.edited': { rule: string };
  'memory.archived': { rule: string };
  'memory.restored': Nothing;
  'memory.decayed': Nothing;
  'memory.revived': Nothing;
  'memory.pinned': Nothing;
  'memory.unpinned': Nothing;
  'memory.promoted': Nothing;
  'memory.demoted': Nothing;
  'memory.retained': Nothing;
  'memory.withheld': Nothing;
  'memory.released': Nothing;
  'feedback.given': { recall: string | null; subject: string | null; feedback: number; outcome: number };
  'policy.set': Nothing;
  'hold.placed': { hold: string };
  'hold.lifted': { hold: string };
  'consent.granted': { consent: string };
  'consent.withdrawn': { consent: string };
  'consent.expired': { consent: string };
  'erasure.requested': { erasure: string };
  'erasure.deferred': { erasure: string };
  'entity.merged': Nothing;
  'entity.split': Nothing;
  'review.opened': { review: string; rule: string };
  'review.approved': { review: string };
  'review.rejected': { review: string };
  'review.withdrawn': { review: string };
  'recall.served': {
    recall: string;
    queryHash: string;
    mode: string;
    purposeKey: string | null;
    ceiling: string;
    /** How many of `shown`, from the first, were items or go into every context. The rest stood beside them. Without it, all. */
    found?: number;
  };
  'erasure.completed': { erasure: string; count: number };
  'cypher.run': { queryHash: string };
  'snapshot.made': Nothing;
  'content.read': { memories: number; entities: number };
  /** What they showed is in the `content.read` events that they cause. */
  'person.searched': { queryHash: string; findings: number };
  'person.exported': { findings: number; memories: number };
  'audit.exported': { format: string; upTo: number };
  'key.rotated': { graceSeconds: number };
  /** `lost` is the hash of an event that the ledger no longer has, and that is made again: an erasure, a key's end, or a term. */
  'erasure.reapplied': { lost: string };
  /** What is left to erase once an erasure's memories have gone again. */
  'records.erased': Nothing;
  /** The operator accepts a ledger that lacks what the last checkpoint, of this size and root, had. */
  'ledger.rewound': { lostSize: number; lostRoot: string };
  'ledger.exported': { payloads: boolean };
  'backup.made': Nothing;
  'backup.restored': { size: number };
  /** From one named Neo4j server to another. */
  'tenant.moved': { from: string; to: string };
  /** No file of the store holds what was erased up to this position. */
  'store.purged': { upTo: number };
  /** Its `erasure` is the tenant's id. */
  'tenant.erased': { erasure: string; count: number };
  /** It covers the sources with serials `upTo` this one, in the event's space or else in all. */
  'regeneration.started': { run: string; extractor: string; upTo: number };
  /** Ends a batch, whose events are those `after` that position. Its space is `done` up to that serial. */
  'regeneration.advanced': { run: string; after: number; done: number };
  'regeneration.completed': { run: string };
  /** Undoes the batch that ended at that position. */
  'regeneration.reverted': { run: string; batch: number };
  'regeneration.undone': { run: string };
  'undo.requested': { undo: string };
  'undo.completed': { undo: string };
  'source.undone': { undo: string };
  'source.reinstated': { undo: string };
  /** Another fact now rests on some of its words. */
  'source.reassigned': { undo: string };
  /** `since` is the position from which a recall of the memory showed what is taken back. */
  'memory.undone': { undo: string; since: number | null };
  /** By an undo, or by taking back a run of `regenerate`. */
  'memory.reinstated': { undo?: string; since?: number | null };
  /** Any other change that an undo makes to a memory. */
  'memory.redecided': { undo: string; since: number | null };
  /** `origin` is a keyed hash of the space that the passport came from. It concerns the memories that it brought. */
  'passport.imported': { origin: string; records: number };
  'passport.exported': { format: string; memories: number };
  'reconciler.trained': { weights: string };
  /** The rules and the weights both chose what a new fact does to those that it contradicts. */
  'reconciler.agreed': Advice;
  'reconciler.differed': Advice;
  /** By the operator, and by an event of Stripe's. `plan` is the one in force afterwards. */
  'plan.set': { plan: string };
  'plan.billed': { plan: string };
  'gate.reported': { commit: string } & Record<GateCheck, boolean> & Record<`${GateCheck}Ms`, number>;
}

export type EventType = keyof EventData;

/** An outcome. It carries the record whole, so that folding it needs nothing that came before. */
export interface Change {
  /** `erase` also destroys every earlier payload of the record; `remove` does that and leaves no record. */
  op: 'put' | 'erase' | 'remove';
  record: AnyRecord;
}

/** An event that is decided but not yet committed. */
export type Draft = {
  [Type in EventType]: {
    type: Type;
    space: string | null;
    /** An earlier draft of the same command, or the position of a committed event. */
    cause?: Draft | number;
    changes?: Change[];
    /** Memories that were shown to the actor, in order. */
    shown?: { id: string; version: number }[];
    /** Memories that it is about without changing or showing them. */
    concerns?: string[];
  } & (Nothing extends EventData[Type] ? { data?: EventData[Type] } : { data: EventData[Type] });
}[EventType];

export function put(record: AnyRecord): Change {
  return { op: 'put', record };
}

export function erase(record: AnyRecord): Change {
  return { op: 'erase', record };
}

export function remove(record: AnyRecord): Change {
  return { op: 'remove', record };
}

/** The next version of a memory. */
export function revised(memory: Memory, state: Partial<MemoryState>, content?: Partial<MemoryContent>): Memory {
  return {
    ...memory,
    state: { ...memory.state, ...state, version: memory.state.version + 1 },
    content: content && memory.content ? { ...memory.content, ...content } : memory.content,
  };
}
