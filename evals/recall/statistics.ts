/** A mean of scores from 0 to 1, with its 95% confidence interval, all in percent. */
export interface Estimate {
  mean: number;
  low: number;
  high: number;
}

const Z = 1.96;

function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function varianceOf(values: number[]): number {
  const mean = meanOf(values);
  return meanOf(values.map((value) => (value - mean) ** 2));
}

/**
 * Wilson's interval, which stays honest for few questions and near 100%. Partial scores vary less than all-or-nothing
 * ones, and so count as a larger sample.
 */
export function estimate(scores: number[]): Estimate {
  const mean = meanOf(scores);
  const variance = varianceOf(scores);
  const size = scores.length * (variance > 1e-9 ? (mean * (1 - mean)) / variance : 1);
  const shrink = 1 + Z ** 2 / size;
  const centre = (mean + Z ** 2 / (2 * size)) / shrink;
  const margin = (Z * Math.sqrt((mean * (1 - mean)) / size + Z ** 2 / (4 * size ** 2))) / shrink;
  return { mean: 100 * mean, low: 100 * Math.max(0, centre - margin), high: 100 * Math.min(1, centre + margin) };
}

/** How much `scores` differ from `baseline` on the same questions. */
export function difference(scores: number[], baseline: number[]): Estimate {
  const changes = scores.map((score, index) => score - baseline[index]!);
  const mean = meanOf(changes);
  const margin = Z * Math.sqrt(varianceOf(changes) / Math.max(changes.length - 1, 1));
  return { mean: 100 * mean, low: 100 * (mean - margin), high: 100 * (mean + margin) };
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? NaN;
}
