/** Finds the earlier passages of a document that hold a passage's headings, or its table's header. */
import { query, type Runner } from '../../cypher/index.ts';
import type { Planned } from './leads.ts';

interface Marked {
  id: string;
  thread: string;
  turn: number;
  marks: number[];
}

const outlines = query<{ documents: { thread: string; from: number; to: number }[] }, Marked>('search/outlines');

/** In passages. */
const FURTHEST_BACK = 300;

/** For each lead's id, those passages in order. */
export async function passagesAbove(db: Runner, leads: readonly Planned[]): Promise<Map<string, string[]>> {
  const passages = leads
    .map(({ card }) => card)
    .filter(({ verbatim, role, turn }) => verbatim && role === null && turn > 0);
  const documents = [...new Set(passages.map(({ thread }) => thread!))].map((thread) => {
    const turns = passages.filter((card) => card.thread === thread).map(({ turn }) => turn);
    return { thread, from: Math.min(...turns) - FURTHEST_BACK, to: Math.max(...turns) };
  });
  const marked = documents.length > 0 ? await db.run(outlines, { documents }) : [];
  marked.sort((a, b) => b.turn - a.turn);
  return new Map(
    passages.map(({ id, thread, turn }) => {
      // Going back, a heading counts only if it outranks all since, and a table only if no heading came after it.
      let [level, table] = [Infinity, true];
      const above = marked.filter((other) => {
        if (other.thread !== thread || other.turn >= turn) return false;
        const highest = Math.min(...other.marks.filter((mark) => mark > 0));
        const counts = highest < level || (table && other.marks.includes(0));
        [level, table] = [Math.min(level, highest), false];
        return counts;
      });
      return [id, above.map((passage) => passage.id).reverse()];
    }),
  );
}
