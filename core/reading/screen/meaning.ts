import type { Embedder } from '../../models/types.ts';
import { dot } from '../../models/vectors.ts';
import { EVERYDAY, type Rules } from './categories/index.ts';

/** How much more a vector resembles a category's held examples than its harmless ones, from 0 to 1. */
export type Judge = (vector: Float32Array) => number;

const NEIGHBOURS = 2;
/** The lead that scores one half. */
const MARGIN = 0.1;
const STEEPNESS = 6;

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
 * Models crowd their vectors into cones of different widths, so raw cosines mean nothing across them. Measured from
 * the examples' own centre they do. Half the score is the nearest examples' lead, and half the lead of their average.
 */
function judgeBy(held: Float32Array[], harmless: Float32Array[]): Judge {
  const centre = mean([...held, ...harmless]);
  const centred = (vector: Float32Array): Float32Array => {
    const moved = vector.map((value, at) => value - centre[at]!);
    const length = Math.sqrt(dot(moved, moved)) || 1;
    return moved.map((value) => value / length);
  };
  const [yes, no] = [held.map(centred), harmless.map(centred)];
  const closeness = (vector: Float32Array, examples: Float32Array[]): number => {
    const cosines = examples.map((example) => dot(vector, example)).sort((a, b) => b - a);
    const average = (some: number[]): number => some.reduce((sum, cosine) => sum + cosine, 0) / some.length;
    return average(cosines.slice(0, NEIGHBOURS)) + average(cosines);
  };
  return (vector) => {
    const moved = centred(vector);
    return 1 / (1 + Math.exp(-STEEPNESS * (closeness(moved, yes) - closeness(moved, no) - MARGIN)));
  };
}
