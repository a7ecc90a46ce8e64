/** Orders the results. Pure: all that it knows was gathered before. */
import { featuresOf } from './features.ts';
import type { Gathered } from './gather.ts';
import { relevanceOf } from './relevance.ts';
import { isEcho, type Measured, type Result, resultsOf } from './results.ts';
import type { Signal } from './types.ts';
import { type Features, WEIGHTS } from './weights.ts';

export interface Ranked {
  result: Result;
  /** The memory that is shown for it. */
  shown: Measured;
  /** Its facts that pass the caller's filter, best match first. */
  facts: Measured[];
  /** Whether a fact is shown for a turn that passes the filter too. */
  inTurn: boolean;
  /** Whether it is the question itself, asked before. That is no item, but leads to its answer. */
  echo: boolean;
  parts: Map<Signal, number>;
}

export function scoreOf({ parts }: Ranked): number {
  let score = 0;
  for (const value of parts.values()) score += value;
  return score;
}

export function add({ parts }: Ranked, signal: Signal, value: number): void {
  if (value !== 0) parts.set(signal, (parts.get(signal) ?? 0) + value);
}

export function bestFirst(ranked: Ranked[]): Ranked[] {
  return ranked
    .map((each) => ({ each, score: scoreOf(each), at: each.shown.at, serial: each.shown.serial }))
    .sort((a, b) => b.score - a.score || b.at - a.at || b.serial - a.serial)
    .map(({ each }) => each);
}

/** Best first, with one place for a text however often it was said. `admits` is the caller's filter. */
export function rank(gathered: Gathered, admits: (serial: number) => boolean, without: ReadonlySet<Signal>): Ranked[] {
  const results = resultsOf(gathered);
  const features = featuresOf(results, gathered);
  const relevant = relevanceOf(results, features, gathered);
  const signals = (Object.keys(WEIGHTS) as (keyof Features)[]).filter((signal) => !without.has(signal));
  const ranked = results.flatMap((result, index) => {
    if (!relevant[index]) return [];
    const showing = shownOf(result, admits, gathered.question.tense === 'past');
    return showing.map((shown) => {
      const { main } = result;
      const facts = result.facts.filter(({ serial }) => admits(serial));
      const inTurn = shown !== main && admits(main.serial);
      const echo = shown === main && isEcho(main, gathered.question, gathered.words);
      const each: Ranked = { result, shown, facts, inTurn, echo, parts: new Map() };
      for (const signal of signals) each.parts.set(signal, weigh(features[index]![signal], WEIGHTS[signal]));
      // The facts of one turn share its score, less by how much each matches worse than the best of them.
      add(each, 'triple', matchOf(shown) - Math.max(...showing.map(matchOf)));
      return each;
    });
  });
  const said = new Set<string>();
  return bestFirst(ranked).filter(({ shown, echo }) => echo || (!said.has(shown.digest) && said.add(shown.digest)));
}

function weigh(values: Record<string, number>, weights: Record<string, number>): number {
  let sum = 0;
  for (const feature in weights) sum += weights[feature]! * values[feature]!;
  return sum;
}

function matchOf({ keyword, vector }: Measured): number {
  return WEIGHTS.triple.passageFactKeyword * keyword + WEIGHTS.triple.passageFactVector * vector;
}

/** The turn or passage, unless it is filtered out, or is outdated where its best fact still holds. */
function shownOf({ main, facts }: Result, admits: (serial: number) => boolean, past: boolean): Measured[] {
  const admitted = facts.filter(({ serial }) => admits(serial));
  if (!admits(main.serial))
    return admitted.filter((fact, index) => index === 0 || fact.keyword >= admitted[0]!.keyword / 2);
  return [!past && main.outdated && admitted[0]?.outdated === false ? admitted[0] : main];
}
