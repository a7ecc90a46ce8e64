/** The JSON-LD passport, version 1. A stored format: a field may be added, but none renamed. */
import { z } from 'zod';
import { Refusal } from '../../base/errors.ts';
import { IMAGE_MARKER } from '../../base/images.ts';
import { LIMITS } from '../../base/limits.ts';
import { covers } from '../../base/spans.ts';
import { MEMORY_KINDS } from '../../base/vocabulary.ts';

export const VERSION = 1;

/** Stands in a text for words that are held, withheld or erased, and tells neither which nor how many. */
export const OMITTED = '[omitted]';

const time = (id: string): object => ({ '@id': id, '@type': 'xsd:dateTime' });
const link = (id: string): object => ({ '@id': id, '@type': '@id' });

export const CONTEXT = {
  '@version': 1.1,
  '@vocab': 'urn:memtrail:term:',
  prov: 'http://www.w3.org/ns/prov#',
  rdfs: 'http://www.w3.org/2000/01/rdf-schema#',
  xsd: 'http://www.w3.org/2001/XMLSchema#',
  id: '@id',
  type: '@type',
  text: 'prov:value',
  name: 'rdfs:label',
  at: time('prov:generatedAtTime'),
  validFrom: time('validFrom'),
  validTo: time('validTo'),
  retainUntil: time('retainUntil'),
  metadata: { '@id': 'metadata', '@type': '@json' },
  speaker: 'prov:wasAttributedTo',
  extractor: 'prov:wasAttributedTo',
  passages: { '@reverse': 'prov:wasQuotedFrom' },
  facts: { '@reverse': 'prov:wasDerivedFrom' },
  evidence: 'prov:qualifiedDerivation',
  source: link('prov:entity'),
  attachedTo: link('attachedTo'),
  data: { '@id': 'data', '@type': 'xsd:base64Binary' },
  derivedFrom: link('prov:wasDerivedFrom'),
  earlier: link('earlier'),
  later: 'later',
  replaces: link('prov:wasRevisionOf'),
};

const iri = (kind: string): z.ZodString => z.string().regex(new RegExp(`^urn:memtrail:${kind}:[0-9a-f]{32}$`));
const instant = z.iso
  .datetime({ offset: true })
  .transform((text) => new Date(text).toISOString())
  .pipe(z.string().length(24));
const span = z.object({ start: z.int().min(0), end: z.int().min(0) });
const share = z.number().min(0).max(1);
/** An extractor's name goes into the envelope, which is never erased, so it cannot be free text. */
const identifier = z.string().regex(/^[\w.:/@+-]{1,128}$/);

/** Types are a list, of ours and PROV's. Ours comes first, and tells the records apart. */
const typed = <Name extends string>(name: Name): z.ZodType<[Name, ...string[]]> =>
  z.tuple([z.literal(name)], z.string());

const memory = z.object({
  id: iri('memory'),
  status: z.enum(['ACTIVE', 'SUPERSEDED', 'ARCHIVED']),
  pinned: z.boolean().optional(),
  retainUntil: instant.optional(),
  validFrom: instant.optional(),
  validTo: instant.optional(),
});

const passage = memory.extend({ type: typed('Passage'), span });

const fact = memory.extend({
  type: typed('Fact'),
  text: z.string().min(1).max(LIMITS.documentLength),
  kind: z.enum(MEMORY_KINDS),
  at: instant,
  atomic: z.boolean(),
  confidence: share,
  importance: share,
  triples: z
    .array(
      z.object({
        id: z.string().optional(),
        subject: z.string().min(1).max(LIMITS.statementLength),
        relation: z.string().min(1).max(LIMITS.titleLength),
        object: z.string().min(1).max(LIMITS.statementLength),
        negated: z.boolean(),
      }),
    )
    .max(LIMITS.triples),
  /** What a summary or a reflection rests on. */
  derivedFrom: z.array(iri('memory')).max(LIMITS.ids).optional(),
  extractor: z.object({ id: z.string(), type: z.string(), name: identifier, version: identifier }).optional(),
  /** For what a caption says. Without `support`, the check could not run. */
  checker: identifier.optional(),
  support: share.optional(),
});

const evidence = z.object({
  type: z.string(),
  source: iri('source'),
  span,
  focus: span,
  corrected: z.literal(true).optional(),
});

const source = z
  .object({
    id: iri('source'),
    type: z.union([typed('Message'), typed('Document'), typed('Entry'), typed('Image')]),
    // Markers may have made a stored text longer than one that is sent may be.
    text: z.string().max(2 * LIMITS.documentLength),
    omitted: z.array(span),
    at: instant,
    role: z.enum(['USER', 'ASSISTANT', 'TOOL']).optional(),
    trusted: z.boolean(),
    deferred: z.boolean().optional(),
    speaker: z.object({ type: z.string(), name: z.string() }).optional(),
    conversation: z.string().optional(),
    title: z.string().optional(),
    externalId: z.string().optional(),
    metadata: z.unknown().optional(),
    attachedTo: iri('source').optional(),
    captioner: identifier.optional(),
    /** An image's pixels, left out while any word of its caption or its message is. */
    picture: z.object({ mediaType: z.string(), data: z.string() }).optional(),
    passages: z.array(passage),
    facts: z.array(fact.extend({ evidence: z.array(evidence).min(1).max(LIMITS.triples) })).max(4 * LIMITS.triples),
  })
  .refine(({ text, omitted, passages, facts }) => {
    const cited = facts.flatMap((each) => each.evidence.flatMap(({ span, focus }) => [span, focus]));
    return [...omitted, ...passages.map(({ span }) => span), ...cited].every(
      (part) => part.start <= part.end && covers({ start: 0, end: text.length }, part),
    );
  }, 'A span lies outside the text')
  .refine(
    ({ type, text, picture }) => !picture || (type[0] === 'Image' && text.startsWith(IMAGE_MARKER)),
    `Only an Image whose text starts with ${IMAGE_MARKER} has a picture`,
  )
  .refine(
    ({ passages }) => passages.every(({ span }, index) => span.start >= (passages[index - 1]?.span.end ?? 0)),
    'The passages overlap or are out of order',
  )
  .refine(
    ({ passages, facts }) =>
      new Set([...passages, ...facts].map(({ id }) => id)).size === passages.length + facts.length,
    'Two of its memories have one id',
  );

/** `later` is left out where the successor is not in the passport. */
const succession = z.object({
  type: typed('Succession'),
  earlier: iri('memory'),
  later: z.object({ id: iri('memory'), replaces: iri('memory') }).optional(),
});

const header = z.object({ id: z.string().max(LIMITS.nameLength), type: typed('Passport'), version: z.int() });

export type MemoryRecord = z.infer<typeof memory>;
export type FactRecord = z.infer<typeof fact>;
export type SourceRecord = z.infer<typeof source>;
export type SuccessionRecord = z.infer<typeof succession>;

export type PassportRecord = { is: 'source'; record: SourceRecord } | { is: 'succession'; record: SuccessionRecord };

function parse<Value>(what: string, shape: z.ZodType<Value>, value: unknown): Value {
  const { data, error } = shape.safeParse(value);
  if (!error) return data;
  const [{ path = [], message = '' } = {}] = error.issues;
  throw new Refusal(
    'BAD_USER_INPUT',
    `${what} cannot be read${path.length > 0 ? ` at ${path.join('.')}` : ''}: ${message}.`,
  );
}

export function parseHeader(value: unknown): z.infer<typeof header> {
  const parsed = parse('The passport’s header', header, value);
  if (parsed.version === VERSION) return parsed;
  throw new Refusal(
    'BAD_USER_INPUT',
    `The passport is of version ${parsed.version}, and this server reads ${VERSION}.`,
  );
}

export function parseRecord(value: unknown): PassportRecord {
  const what = 'A record of the passport';
  const [name] = parse(what, z.object({ type: z.array(z.string()) }), value).type;
  if (name === 'Succession') return { is: 'succession', record: parse(what, succession, value) };
  return { is: 'source', record: parse(what, source, value) };
}
