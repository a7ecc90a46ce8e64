import { query, type Runner } from '../../cypher/index.ts';
import type { Reranker } from '../models/types.ts';
import { add, bestFirst, type Ranked } from './rank.ts';

const texts = query<{ ids: string[] }, { id: string; text: string | null; heading: string | null }>('search/texts');

const DEPTH = 30;
/** The second passage of a two-step question does not resemble it. Where the graph has found one, only so many are judged. */
const DEPTH_OF_A_CHAIN = 5;
const WEIGHT = 0.4;
/** Further below the best logit, all alike fail to answer, the second passage of a two-step question among them. */
const RANGE = 8;

/** Blends a cross-encoder's judgement into the first results. Alone, its order is worse than none. */
export async function judge(db: Runner, reranker: Reranker, question: string, ranked: Ranked[]): Promise<number[]> {
  const chained = ranked
    .slice(0, DEPTH_OF_A_CHAIN)
    .some(
      ({ shown, parts }) =>
        shown.role === null && (parts.get('graph') ?? 0) > (parts.get('keyword') ?? 0) + 1 && shown.keyword < 0.6,
    );
  const ids = ranked.slice(0, chained ? DEPTH_OF_A_CHAIN : DEPTH).map(({ shown }) => shown.id);
  const rows = new Map((await db.run(texts, { ids })).map((row) => [row.id, row]));
  return reranker.score(
    question,
    ids.map((id) => [rows.get(id)?.heading, rows.get(id)?.text].filter(Boolean).join(': ')),
  );
}

export function blend(ranked: Ranked[], logits: number[]): Ranked[] {
  const least = Math.max(Math.min(...logits), Math.max(...logits) - RANGE);
  logits.forEach((logit, index) => add(ranked[index]!, 'rerank', WEIGHT * Math.max(0, logit - least)));
  return bestFirst(ranked);
}
