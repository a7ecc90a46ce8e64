/** How a record is laid out as a node's properties, and read back. */
import { canonicalJson } from '../base/ids.ts';
import type { AnyRecord, RecordKind, RecordOf } from '../base/records.ts';

export type Properties = Record<string, unknown>;

/** Neo4j stores values and lists of values; a list of objects is stored as JSON. */
type Layout<Fields> = Record<keyof Fields, 'value' | 'json'>;

interface Shape<Kind extends RecordKind> {
  label: string;
  state: Layout<RecordOf<Kind>['state']>;
  content: Layout<NonNullable<RecordOf<Kind>['content']>>;
}

function values<Field extends string>(...fields: Field[]): Record<Field, 'value'> {
  return Object.fromEntries(fields.map((field) => [field, 'value'])) as Record<Field, 'value'>;
}

export const SHAPES: { [Kind in RecordKind]: Shape<Kind> } = {
  space: { label: 'Space', state: values('createdAt', 'since', 'erasure'), content: values('name', 'timeZone') },
  source: {
    label: 'Source',
    state: {
      ...values('type', 'role', 'trusted', 'at', 'writer', 'thread', 'external', 'recall', 'deferred', 'erased'),
      ...values('import', 'undoneBy', 'attachedTo', 'captioner'),
      evidence: 'json',
      echoes: 'json',
      leanedOn: 'json',
    },
    content: {
      ...values('text', 'externalId', 'conversation', 'speaker', 'title', 'metadata', 'utcOffset', 'ownerName'),
      picture: 'json',
    },
  },
  image: { label: 'Image', state: values('source'), content: values('data') },
  memory: {
    label: 'Memory',
    state: {
      ...values(
        'kind',
        'status',
        'verbatim',
        'atomic',
        'version',
        'createdAt',
        'at',
        'role',
        'confidence',
        'importance',
      ),
      ...values('sensitivity', 'rule', 'extractor', 'extractorVersion', 'statements', 'pinned', 'core', 'retainUntil'),
      ...values('derivedFrom', 'supersededBy', 'conflictsWith', 'thread', 'turn', 'follows'),
      ...values('touchedAt', 'decayed', 'feedback', 'outcomes', 'withheldBy', 'withheldFrom'),
      ...values('checker', 'support', 'filler', 'pasted'),
      hidden: 'json',
      outdated: 'json',
    },
    content: {
      ...values('text', 'speaker', 'title', 'validFrom', 'validTo', 'categories', 'utcOffset', 'topic'),
      triples: 'json',
      mentions: 'json',
      findings: 'json',
    },
  },
  entity: { label: 'Entity', state: values('sameAs', 'sameAsBecause', 'cameWith'), content: values('name', 'key') },
  review: {
    label: 'Review',
    state: values('kind', 'state', 'rule', 'memory', 'against', 'openedAt', 'openedBy', 'decidedAt', 'decidedBy'),
    content: values('reason', 'note', 'decider'),
  },
  erasure: {
    label: 'Erasure',
    state: {
      ...values('requestedAt', 'completedAt', 'count', 'held', 'wholeSpace', 'memories', 'sources', 'rejected'),
      ...values('notes', 'spaces', 'kind'),
      cuts: 'json',
      prints: 'json',
    },
    content: values('reason', 'requestedBy'),
  },
  undo: {
    label: 'Undo',
    state: {
      ...values('requestedAt', 'requestedBy', 'completedAt', 'count', 'lifts', 'undoneBy', 'writer', 'extractor'),
      ...values('extractorVersion', 'after', 'upTo', 'spaces', 'sources', 'memories', 'hiding'),
    },
    content: values('reason'),
  },
  hold: {
    label: 'Hold',
    state: values('memory', 'placedAt', 'placedBy', 'liftedAt', 'liftedBy'),
    content: values('reason'),
  },
  consent: {
    label: 'Consent',
    state: values('purposeKey', 'state', 'changedAt', 'expiresAt'),
    content: values('purpose', 'category'),
  },
  key: {
    label: 'Key',
    state: values('hash', 'permissions', 'spaces', 'createdAt', 'expiresAt', 'revokedAt'),
    content: values('name', 'spaceNames'),
  },
  policy: { label: 'Policy', state: values('hash', 'setAt'), content: values('yaml') },
  profile: { label: 'Profile', state: values('createdAt'), content: values('name') },
  weights: {
    label: 'Weights',
    state: { ...values('hash', 'trainedAt'), network: 'json', training: 'json' },
    content: {},
  },
  plan: { label: 'Plan', state: values('assigned'), content: { notices: 'json' } },
};

/** The commitment under which a content object was read, so that a change that keeps it writes no second payload. */
const commitments = new WeakMap<object, { record: string; commitment: string }>();

export function storedCommitment({ id, content }: AnyRecord): string | null {
  const stored = content && commitments.get(content);
  return stored?.record === id ? stored.commitment : null;
}

type Fields = [field: string, isJson: boolean][];

/** Listed once, since every commit, read and verification goes through them. */
const FIELDS = Object.fromEntries(
  Object.entries(SHAPES).map(([kind, shape]) => {
    const listed = (part: object): Fields => Object.entries(part).map(([field, layout]) => [field, layout === 'json']);
    return [kind, { state: listed(shape.state), content: listed(shape.content) }];
  }),
) as Record<RecordKind, { state: Fields; content: Fields }>;

/** Gives null to each field that is newer than a record just read from the ledger, as reading its node would. */
export function withEveryField(record: AnyRecord): AnyRecord {
  for (const part of ['state', 'content'] as const) {
    const values = record[part] as Properties | null;
    if (values) for (const [field] of FIELDS[record.kind][part]) values[field] ??= null;
  }
  return record;
}

export function toProperties(record: AnyRecord): Properties {
  const properties: Properties = { id: record.id, serial: record.serial, space: record.space };
  for (const part of ['state', 'content'] as const) {
    const values = record[part] as Properties | null;
    for (const [field, isJson] of FIELDS[record.kind][part]) {
      const value = values?.[field] ?? null;
      properties[field] = isJson && value !== null ? canonicalJson(value) : value;
    }
  }
  return properties;
}

export function fromProperties<Kind extends RecordKind>(kind: Kind, node: Properties): RecordOf<Kind> {
  function read(fields: Fields): Properties {
    const part: Properties = {};
    for (const [field, isJson] of fields) {
      const value = node[field] ?? null;
      part[field] = isJson && value !== null ? JSON.parse(value as string) : value;
    }
    return part;
  }
  const content = node.payload == null ? null : read(FIELDS[kind].content);
  if (content) commitments.set(content, { record: node.id as string, commitment: node.payload as string });
  const { id, serial, space = null } = node;
  return { kind, id, serial, space, state: read(FIELDS[kind].state), content } as RecordOf<Kind>;
}

/** The records in rows that each return one node's properties as `node`. */
export function recordsIn<Kind extends RecordKind>(kind: Kind, rows: readonly NodeRow[]): RecordOf<Kind>[] {
  return rows.map(({ node }) => fromProperties(kind, node));
}

export interface NodeRow {
  node: Properties;
}
