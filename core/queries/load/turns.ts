/** The few turns before a message, whichever call brought them. */
import { query, type Runner } from '../../../cypher/index.ts';
import { BLANK } from '../../base/memory-text.ts';
import type { Source } from '../../base/records.ts';
import type { Span } from '../../base/spans.ts';
import type { MemoryStatus } from '../../base/vocabulary.ts';
import { fromProperties, type NodeRow } from '../../ledger/nodes.ts';
import { type EarlierTurn, TURNS_READ } from '../../reading/arrival.ts';

interface Place {
  thread: string;
  serial: number;
}

type Row = NodeRow & {
  place: number;
  screened: Span[];
  passages: (Span & { status: MemoryStatus; hidden: string | null })[];
};

const TURNS_BEFORE = query<{ places: readonly Place[]; limit: number }, Row>('capture/turns-before');

/** A place after all that a conversation holds. */
export const LATEST = Number.MAX_SAFE_INTEGER;

/** One list for each place, the latest turn last. The threads must be of a space that the scope reaches. */
export async function turnsBefore(runner: Runner, places: readonly Place[]): Promise<EarlierTurn[][]> {
  const turns = places.map((): EarlierTurn[] => []);
  for (const { place, node, passages, screened } of places.length > 0
    ? await runner.run(TURNS_BEFORE, { places, limit: TURNS_READ })
    : []) {
    const { id, state, content } = fromProperties('source', node);
    const hidden = passages.flatMap(({ status, start, end, hidden: marks }): Span[] =>
      status === 'ACTIVE'
        ? (JSON.parse(marks ?? '[]') as Span[]).map((span) => ({ start: start + span.start, end: start + span.end }))
        : [{ start, end }],
    );
    // Approved or not, sensitive words lend nothing to another fact; nor do those that a person has corrected.
    hidden.push(...screened, ...state.evidence.flatMap(({ corrected, span }) => (corrected ? [span] : [])));
    const text = content?.text.replaceAll(BLANK, ' ') ?? '';
    turns[place]?.push({ source: id, role: state.role, speaker: content?.speaker ?? null, text, hidden });
  }
  return turns;
}

/** By id, the turns before each of these stored sources that is a person's message in a conversation. */
export async function turnsBeforeEach(runner: Runner, sources: readonly Source[]): Promise<Map<string, EarlierTurn[]>> {
  const places = sources.flatMap(({ id, serial, state: { thread, type, role } }) =>
    thread && type === 'message' && role === 'USER' ? [{ id, thread, serial }] : [],
  );
  const turns = await turnsBefore(runner, places);
  return new Map(places.map(({ id }, index) => [id, turns[index] ?? []]));
}
