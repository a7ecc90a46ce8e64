/** The graph as a pure function of the ledger: the node, relationships and triples that each record stands for. */
import { canonicalJson, sha256 } from '../base/ids.ts';
import { statementKey, visibleText } from '../base/memory-text.ts';
import { indexable } from '../base/names.ts';
import type { AnyRecord, Memory, Source } from '../base/records.ts';
import { overlaps } from '../base/spans.ts';
import type { Envelope, SealedChange } from './envelope.ts';
import { type Properties, SHAPES, toProperties, withEveryField } from './nodes.ts';
import { embeddingText, searchTerms } from './stored-terms.ts';

/**
 * Raise it, once for a release, with any change to what a record or an event is drawn as: properties, relationships,
 * search terms or the text that is embedded. Servers then redraw each tenant, and serve its older nodes meanwhile.
 */
export const PROJECTION_VERSION = 2;

/** A relationship that a record owns: it is made anew whenever the record changes. */
export interface Link {
  type: string;
  from: string;
  to: string;
  properties: Properties;
}

export interface Drawing {
  id: string;
  label: string;
  properties: Properties;
  links: Link[];
  triples: Properties[];
}

/** The record that a change carries, given its payload's body, or null where that is erased. */
export function recordOf({ kind, id, serial, space, state }: SealedChange, body: string | null): AnyRecord {
  const content = body === null ? null : (JSON.parse(body) as object);
  return withEveryField({ kind, id, serial, space, state: state && { ...state }, content } as AnyRecord);
}

export function draw(
  record: AnyRecord,
  { tenant, position }: Pick<Envelope, 'tenant' | 'position'>,
  commitment: string | null,
): Drawing {
  const payload = record.content && commitment;
  const drawing: Drawing = {
    id: record.id,
    label: SHAPES[record.kind].label,
    properties: Object.assign(toProperties(record), { tenant, position, payload }),
    links: [],
    triples: [],
  };
  const link = (type: string, to: string | null, properties: Properties = {}): void => {
    if (to !== null) drawing.links.push({ type, from: record.id, to, properties });
  };

  if (record.kind === 'memory') {
    const { state, content } = record;
    Object.assign(drawing.properties, searchable(record));
    for (const id of state.derivedFrom) link('DERIVED_FROM', id);
    link('FOLLOWS', state.follows);
    link('SUPERSEDED_BY', state.supersededBy);
    link('CONFLICTS_WITH', state.conflictsWith);
    for (const [entity, title] of mentioned(record)) link('MENTIONS', entity, { title });
    drawing.triples = (content?.triples ?? []).map((triple, index) => ({
      ...triple,
      relation: indexable(triple.relation),
      index,
      at: state.at,
      replaced: state.supersededBy !== null,
      tenant,
      space: record.space,
    }));
  } else if (record.kind === 'source') {
    drawing.properties.metadataEntries = metadataOf(record);
    drawing.links = [...record.state.evidence, ...((!record.state.undoneBy && record.state.leanedOn) || [])].map(
      ({ memory, span }) => ({
        type: 'EVIDENCED_BY',
        from: memory,
        to: record.id,
        properties: { ...span },
      }),
    );
    link('ATTACHED_TO', record.state.attachedTo);
    for (const id of new Set(record.state.echoes?.map(({ memory }) => memory))) link('ECHOES', id);
  } else if (record.kind === 'entity') {
    link('SAME_AS', record.state.sameAs);
  } else if (record.kind === 'review') {
    link('REVIEWS', record.state.memory);
    link('AGAINST', record.state.against);
  }
  return drawing;
}

/** An object's members, each as one string, which is how a metadata filter is matched. */
function metadataEntries(metadata: object): string[] {
  return Object.entries(metadata).map((entry) => canonicalJson(entry));
}

function metadataOf({ content }: Source): string[] | null {
  return content?.metadata ? metadataEntries(JSON.parse(content.metadata) as object) : null;
}

/** What the indexes see, which is never a hidden or erased word. `embeds` tells when the vector must be made again. */
function searchable(memory: Memory): Properties {
  const { content, state } = memory;
  const visible = visibleText(memory);
  if (!content || visible === null) return {};
  const blank =
    visible.trim() === '' || state.status === 'WITHHELD' || state.status === 'UNDONE' || state.filler === true;
  return {
    visibleText: visible === content.text ? null : visible,
    terms: blank ? null : searchTerms(memory, visible),
    embeds: blank ? null : sha256(memory.id, embeddingText(memory, visible)).slice(0, 16),
    statement: state.verbatim ? null : statementKey(memory.space, content.speaker, content.text),
  };
}

/** The entities that a memory names in words that may be shown, and whether each is its title. */
function mentioned({ state, content }: Memory): Map<string, boolean> {
  const entities = new Map<string, boolean>();
  for (const mention of content?.mentions ?? []) {
    if (state.hidden.some((span) => overlaps(span, mention))) continue;
    entities.set(mention.entity, mention.end === 0 || (entities.get(mention.entity) ?? false));
  }
  return entities;
}
