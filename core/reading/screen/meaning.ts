import type { Embedder } from '../../models/types.ts';
import { dot } from '../../models/vectors.ts';
import { EVERYDAY, type Rules } from './categories/index.ts';

/** How much more a vector resembles a category's held examples than its harmless ones, from 0 to 1. */
export type Judge = (vector: Float32Array) => number;

/** Stopping early keeps the weights small, which so few examples need. */
const STEPS = 40;
const RATE = 10;
/** The log-odds against a sentence that resembles neither side. */
const DOUBT = 0.5;

/** Makes each category's judge on first use, so that no call waits for more examples than it needs. */
export function createJudges(embedder: Embedder): (rules: Rules) => Promise<Judge> {
  const embedded = new Map<string, Promise<Float32Array[]>>();
  const judges = new Map<Rules, Judge>();

  function embed(lines: string): Promise<Float32Array[]> {
    let vectors = embedded.get(lines);
    if (!vectors) {
      vectors = embedder.embedTexts(lines.split(/\n\s*/));
      embedded.set(lines, vectors);
      // The model may be back for the next call.
      vectors.catch(() => embedded.delete(lines));
    }
    return vectors;
  }

  return async (rules) => {
    const [held, harmless, everyday] = await Promise.all([
      embed(rules.examples.held),
      embed(rules.examples.harmless),
      embed(EVERYDAY),
    ]);
    if (!judges.has(rules)) judges.set(rules, judgeBy(held, [...harmless, ...everyday]));
    return judges.get(rules)!;
  };
}

function mean(vectors: readonly Float32Array[]): Float32Array {
  return vectors[0]!.map((_, at) => vectors.reduce((sum, vector) => sum + vector[at]!, 0) / vectors.length);
}

/**
 * Fits a logistic regression to the examples, each side weighing the same. Models crowd their vectors into cones of
 * different widths; measured from the examples' own centre, one scale serves them all.
 */
function judgeBy(held: Float32Array[], harmless: Float32Array[]): Judge {
  const centre = mean([mean(held), mean(harmless)]);
  const centred = (vector: Float32Array): Float32Array => {
    const moved = vector.map((value, at) => value - centre[at]!);
    const length = Math.sqrt(dot(moved, moved)) || 1;
    return moved.map((value) => value / length);
  };
  const examples = [
    ...held.map((vector) => ({ vector: centred(vector), label: 1, share: 1 / held.length })),
    ...harmless.map((vector) => ({ vector: centred(vector), label: 0, share: 1 / harmless.length })),
  ];
  const weights = new Float32Array(centre.length);
  const score = (vector: Float32Array): number => 1 / (1 + Math.exp(DOUBT - dot(weights, vector)));
  for (let step = 0; step < STEPS; step++) {
    const errors = examples.map(({ vector, label, share }) => (label - score(vector)) * share * RATE);
    examples.forEach(({ vector }, index) => {
      for (let at = 0; at < weights.length; at++) weights[at]! += errors[index]! * vector[at]!;
    });
  }
  return (vector) => score(centred(vector));
}
