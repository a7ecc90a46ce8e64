import type { Runner } from '../../cypher/index.ts';
import type { Embedder, Reranker } from '../models/types.ts';
import { keepCopies } from './copies/index.ts';
import { beneath, rankProfile, rankRecap } from './everyday.ts';
import { gather, type Gathered, type Sources } from './gather.ts';
import { passagesAbove } from './headings.ts';
import { leadsOf } from './leads.ts';
import { reachOf } from './match.ts';
import { preferOwnWords } from './own-words.ts';
import { pathsTo } from './paths.ts';
import { keepProjections } from './projections.ts';
import { type Question, readQuestion } from './question.ts';
import { rank, type Ranked, scoreOf } from './rank.ts';
import { blend, judge } from './rerank.ts';
import { measureScale, type Scale } from './scale.ts';
import { readSettings } from './settings.ts';
import { keepSizes } from './sizes.ts';
import { keepSpeakers } from './speakers.ts';
import { type Stages, startStages } from './stages.ts';
import { preferCurrent, preferLater } from './validity.ts';
import { type Found, NOTHING_FOUND, type Search, type SearchLog, type SearchRequest, type Signal } from './types.ts';

export interface SearchOptions {
  db: Runner;
  embedder: Embedder;
  reranker: Reranker;
  log: SearchLog;
  env: Readonly<Record<string, string | undefined>>;
}

const ALWAYS_NAMED = (['vector', 'keyword', 'graph'] as const).map((signal): [Signal, number] => [signal, 0]);

export function createSearch({ db, embedder, reranker, log, env }: SearchOptions): Search {
  const { budget, copyBytes, without } = readSettings(env);
  const projections = keepProjections(db, log, budget);
  const copies = keepCopies(db, log, copyBytes);
  const speakers = keepSpeakers(db);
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

  async function bySubject(request: SearchRequest, question: Question, stages: Stages): Promise<[Ranked[], Gathered]> {
    const gathered = await gather(sources, request, question, stages);
    const admitted = request.among && new Set(request.among);
    let ranked = await stages.timed('rank', async () =>
      rank(gathered, (serial) => admitted?.has(serial) ?? true, without),
    );
    if (request.effort === 'THOROUGH' && !without.has('rerank') && ranked.length > 1) {
      const asked = [question.text, question.topic?.words].join(' ').trim();
      ranked = blend(ranked, await stages.attempt('rerank', () => judge(db, reranker, asked, ranked), []));
    }
    if (!without.has('validity')) ranked = preferCurrent(preferLater(ranked, gathered), question.tense);
    return [question.aboutSelf && !without.has('speaker') ? preferOwnWords(ranked) : ranked, gathered];
  }

  async function byIntent(request: SearchRequest, question: Question, stages: Stages): Promise<[Ranked[], Gathered?]> {
    const reach = reachOf(request);
    if (question.intent === 'recap') return [await rankRecap(db, reach, question, request.threads ?? [])];
    const facts = question.intent === 'profile' ? await rankProfile(db, reach, request.maxTokens ?? 0) : [];
    if (facts.length >= request.limit) return [facts];
    const [ranked, gathered] = await bySubject(request, question, stages);
    return [facts.length > 0 ? beneath(facts, ranked) : ranked, gathered];
  }

  async function find(request: SearchRequest): Promise<Found> {
    const stages = startStages(log);
    const { failed, timings, attempt } = stages;
    const { spaces, among, limit, maxTokens = 0 } = request;
    if (spaces.length === 0 || among?.length === 0 || limit < 1 || !request.query.trim()) return NOTHING_FOUND;

    const known = await attempt('speakers', () => Promise.all(spaces.map(speakers.of)), []);
    const question = readQuestion(request.query, request.at, {
      earlier: request.earlier,
      speakers: known.flat(),
      timeZone: spaces[0]!.timeZone,
    });
    const [ranked, gathered] = await byIntent(request, question, stages);
    const best = ranked.filter(({ echo }) => !echo).slice(0, limit);
    const planned = leadsOf(ranked, maxTokens);
    const [paths, above] = await Promise.all([
      request.paths === false || !gathered ? [] : attempt('paths', () => pathsTo(db, best, gathered), []),
      attempt('headings', () => passagesAbove(db, planned), new Map()),
    ]);
    const hits = best.map((each, index) => ({
      id: each.shown.id,
      score: scoreOf(each),
      breakdown: [...new Map([...ALWAYS_NAMED, ...[...each.parts].filter(([, value]) => value !== 0)])]
        .filter(([signal]) => !without.has(signal))
        .map(([signal, value]) => ({ signal, value })),
      path: paths[index] ?? [],
    }));
    const leads = planned.map(({ card, ...lead }) => ({ ...lead, under: above.get(card.id) ?? [] }));
    const words = [...(gathered?.words ?? []), ...(gathered?.carried ?? [])];
    const sought = new Map(words.map(({ term, rarity, carried = 1 }) => [term, rarity * carried]));
    return { hits, leads, sought, failed, timings };
  }

  return {
    find,
    drop(space) {
      copies.drop(space);
      speakers.drop(space);
      return projections.drop(space);
    },
    async close() {
      await Promise.all([copies.close(), projections.close()]);
    },
  };
}
