import type { Runner } from '../../cypher/index.ts';
import type { Embedder, Reranker } from '../models/types.ts';
import { keepCopies } from './copies/index.ts';
import { gather, type Sources } from './gather.ts';
import { pathsTo } from './paths.ts';
import { keepProjections } from './projections.ts';
import { preferCurrent, rank, scoreOf } from './rank.ts';
import { blend, judge } from './rerank.ts';
import { measureScale, type Scale } from './scale.ts';
import { readSettings } from './settings.ts';
import { keepSizes } from './sizes.ts';
import { startStages } from './stages.ts';
import type { Found, Search, SearchLog, SearchRequest } from './types.ts';

export interface SearchOptions {
  db: Runner;
  embedder: Embedder;
  reranker: Reranker;
  log: SearchLog;
  env: Readonly<Record<string, string | undefined>>;
}

export function createSearch({ db, embedder, reranker, log, env }: SearchOptions): Search {
  const { budget, copyBytes, without } = readSettings(env);
  const projections = keepProjections(db, log, budget);
  const copies = keepCopies(db, log, copyBytes);
  let measuring: Promise<Scale> | null = null;

  async function embed(text: string): ReturnType<Sources['embed']> {
    const embedding = embedder.embedQuery(text);
    measuring ??= measureScale(embedder).catch((error: unknown) => {
      measuring = null;
      throw error;
    });
    const [vector, scale] = await Promise.all([embedding, measuring]);
    return { vector, scale };
  }
  const sources: Sources = { db, embed, sizeOf: keepSizes(db), copies, projections, without };

  async function find(request: SearchRequest): Promise<Found> {
    const stages = startStages(log);
    const { failed, timings, attempt } = stages;
    const { spaces, among, limit, effort } = request;
    if (spaces.length === 0 || among?.length === 0 || limit < 1 || !request.query.trim())
      return { hits: [], failed, timings };

    const gathered = await gather(sources, request, stages);
    const { question } = gathered;
    const admitted = among && new Set(among);
    let ranked = await stages.timed('rank', async () =>
      rank(gathered, (serial) => admitted?.has(serial) ?? true, without),
    );
    if (effort === 'THOROUGH' && !without.has('rerank') && ranked.length > 1) {
      ranked = blend(ranked, await attempt('rerank', () => judge(db, reranker, question.text, ranked), []));
    }
    if (question.tense !== 'past' && !without.has('validity')) ranked = preferCurrent(ranked, question.tense === 'now');
    const best = ranked.slice(0, limit);
    const paths = request.paths === false ? [] : await attempt('paths', () => pathsTo(db, best, gathered), []);
    const hits = best.map((each, index) => ({
      id: each.shown.id,
      score: scoreOf(each),
      breakdown: [...each.parts]
        .filter(([signal, value]) => value !== 0 || ['vector', 'keyword', 'graph'].includes(signal))
        .map(([signal, value]) => ({ signal, value })),
      path: paths[index] ?? [],
    }));
    return { hits, failed, timings };
  }

  return {
    find,
    drop(space) {
      copies.drop(space);
      return projections.drop(space);
    },
    async close() {
      await Promise.all([copies.close(), projections.close()]);
    },
  };
}
