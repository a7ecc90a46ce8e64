import type { Signal } from './types.ts';

export const WEIGHTS: Record<string, [Signal, number]> = {
  keyword: ['keyword', 1],
  vector: ['vector', 1.2],
  fact: ['triple', 0.9],
  flow: ['graph', 0.8],
  before: ['context', 0.4],
  after: ['context', 0.15],
  thread: ['context', 0.3],
  speaker: ['speaker', 0.3],
  period: ['time', 0.6],
  length: ['substance', 0.5],
  stated: ['triple', 0.2],
};
