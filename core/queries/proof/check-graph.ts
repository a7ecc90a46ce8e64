/** Compares nodes with what their events draw. A change carries its record whole, so no fold is kept in memory. */
import { query, type Runner } from '../../../cypher/index.ts';
import type { Envelope, SealedChange } from '../../ledger/envelope.ts';
import { draw, type Drawing, recordOf } from '../../ledger/graph.ts';
import type { Properties } from '../../ledger/nodes.ts';
import { drawEvent } from '../../ledger/project.ts';
import type { CheckedPayloads, SoundEvent } from './check-payloads.ts';
import { type Problem, problemAt } from './problems.ts';
import type { StoredLink } from './stored.ts';

type Holds = [
  values: unknown[],
  count: number,
  labels: string[],
  links: StoredLink[],
  triples: [properties: Properties, links: [type: string, other: string][]][],
  countsRecalls: boolean,
];

/** Records whose drawings have the same properties. */
interface Group {
  ids: string[];
  keys: string[];
}

const RECORDS = query<
  { groups: Group[]; undrawn: string[]; upTo: number },
  { id: string; position: number; holds: Holds | null }
>('proof/records');
const EXISTING = query<{ ids: string[] }, { id: string }>('proof/existing');

/** What a node keeps besides its drawing: see `cypher/ledger/project.cypher`. */
const UNDRAWN = ['embedding', 'unembedded', 'recalls', 'recalledAt', 'revision', 'erasedAt'];

/** A link that is drawn but not stored, which is no fault if its other end has been removed. */
interface Lacking {
  other: string;
  problem: Problem;
}

export async function checkGraph(
  runner: Runner,
  events: SoundEvent[],
  { byCommitment, damaged, removed }: CheckedPayloads,
): Promise<{ problems: Problem[]; compared: number }> {
  const problems: Problem[] = [];
  const lacking: Lacking[] = [];
  function compareLinks(drawn: StoredLink[], stored: StoredLink[], fault: () => Problem): void {
    const left = [...stored];
    const index = stored.length > 8 ? groupByOther(stored) : null;
    let matched = 0;
    for (const [type, other, properties] of drawn) {
      const among = index ? (index.get(other) ?? []) : left;
      const at = among.findIndex((link) => link[0] === type && link[1] === other && !differing(properties, link[2]));
      if (at < 0) lacking.push({ other, problem: fault() });
      else matched += among.splice(at, 1).length;
    }
    if (matched < stored.length) problems.push(fault());
  }

  const latest = new Map<string, { change: SealedChange; envelope: Envelope }>();
  for (const { position, envelope, text, node, links } of events) {
    for (const change of envelope.changes) latest.set(change.id, { change, envelope });
    const drawn = drawEvent({ envelope, text, hash: node.hash as string, subtrees: node.subtrees as string[] });
    const fault = (part: string): Problem =>
      problemAt(envelope, `Event ${position} differs from its envelope in ${part}.`);
    const property = differing(drawn.properties, node);
    if (property) problems.push(fault(property));
    const drawnLinks = [
      ...drawn.changed.map(({ id, status }): StoredLink => ['CHANGED', id, { position, status }]),
      ...drawn.shown.map(({ id, version, rank }): StoredLink => ['SHOWED', id, { version, rank }]),
      ...drawn.concerns.map((id): StoredLink => ['CONCERNS', id, {}]),
    ];
    compareLinks(drawnLinks, links, () => fault('its relationships'));
  }

  const drawings = new Map<string, Drawing>();
  const groups = new Map<string, Group>();
  for (const [id, { change, envelope }] of latest) {
    const { op, payload } = change;
    // A damaged payload has been reported, and gives nothing to compare with.
    const drawable = op !== 'remove' && !damaged.has(payload ?? '');
    const drawing =
      drawable && draw(recordOf(change, byCommitment.get(payload ?? '')?.body ?? null), envelope, payload);
    if (drawing) drawings.set(id, drawing);
    const keys = drawing ? Object.keys(drawing.properties) : [];
    const shape = keys.join();
    if (!groups.get(shape)?.ids.push(id)) groups.set(shape, { ids: [id], keys });
  }

  const upTo = events.at(-1)?.position ?? 0;
  const rows =
    latest.size > 0 ? await runner.run(RECORDS, { groups: [...groups.values()], undrawn: UNDRAWN, upTo }) : [];
  const nodes = new Map(rows.map((row) => [row.id, row]));
  let compared = 0;
  for (const [id, { change, envelope }] of latest) {
    const { kind, space, op } = change;
    const { position } = envelope;
    const fault = (words: string): Problem =>
      problemAt({ position, space }, `The ${kind} ${id} ${words} event ${position}.`);
    const node = nodes.get(id);
    if (!node) {
      if (op === 'remove' || removed.has(id)) continue;
      problems.push({ ...fault('is missing from the graph, though it was written by'), missing: { id, kind } });
    } else if (node.position > upTo) continue;
    else if (op === 'remove') problems.push(fault('is in the graph, though it was removed by'));
    else if (node.position !== position || !node.holds) problems.push(fault('is not in the graph as it was left by'));
    else {
      compared++;
      const drawing = drawings.get(id);
      if (!drawing) continue;
      const part = differingPart(drawing, node.holds);
      if (part) problems.push(fault(`differs in ${part} from`));
      const links = drawing.links.map(({ type, from, to, properties }): StoredLink => [
        type,
        from === id ? to : from,
        properties,
      ]);
      compareLinks(links, node.holds[3], () => fault('differs in its relationships from'));
    }
  }

  const existing = lacking.length > 0 ? await runner.run(EXISTING, { ids: lacking.map(({ other }) => other) }) : [];
  const standing = new Set(existing.map(({ id }) => id));
  return {
    problems: [...problems, ...lacking.flatMap(({ other, problem }) => (standing.has(other) ? [problem] : []))],
    compared,
  };
}

function groupByOther(links: StoredLink[]): Map<string, StoredLink[]> {
  const groups = new Map<string, StoredLink[]>();
  for (const link of links) if (!groups.get(link[1])?.push(link)) groups.set(link[1], [link]);
  return groups;
}

function differingPart(drawing: Drawing, [values, count, labels, , triples, countsRecalls]: Holds): string | null {
  if (labels.length !== 2 || !labels.includes(drawing.label)) return 'its labels';
  if (!countsRecalls) return 'its count of recalls';
  const sameTriples =
    triples.length === drawing.triples.length &&
    drawing.triples.every((drawn) => {
      const [stored = {}, links = []] = triples.find(([triple]) => triple.index === drawn.index) ?? [];
      const ends = links.map(([type, other]) => `${type} ${other}`).sort();
      return (
        !differing(drawn, stored) && String(ends) === `OBJECT ${drawn.objectEntity},SUBJECT ${drawn.subjectEntity}`
      );
    });
  let [index, present] = [0, 0];
  for (const key in drawing.properties) {
    const value = drawing.properties[key] ?? null;
    if (!same(value, values[index++])) return `\`${key}\``;
    if (value !== null) present++;
  }
  if (present !== count) return 'an added property';
  return sameTriples ? null : 'its triples';
}

/** Names the first property that differs. The name of one that should not be there is not ours to repeat. */
function differing(drawn: Properties, stored: Properties): string | null {
  for (const key in drawn) if (!same(drawn[key] ?? null, stored[key] ?? null)) return `\`${key}\``;
  for (const key in stored) if (!Object.hasOwn(drawn, key)) return 'an added property';
  return null;
}

function same(drawn: unknown, stored: unknown): boolean {
  if (drawn === stored) return true;
  if (!Array.isArray(drawn) || !Array.isArray(stored)) return false;
  return drawn.length === stored.length && drawn.every((item, index) => item === stored[index]);
}
