import type { Embedder } from '../../models/types.ts';
import { dot } from '../../models/vectors.ts';

/** What cosines mean for one embedder. Some put unrelated texts near 0, and others near 0.75. */
export interface Scale {
  /** The usual cosine of a question with a text that has nothing to do with it, and with one that answers it. */
  unrelated: number;
  related: number;
}

const PROBES: [question: string, answer: string][] = [
  ['Which instrument does she play?', 'My niece has had clarinet lessons since she was seven.'],
  ['what did we decide about the database', 'We agreed to keep Postgres and shard it by customer.'],
  ['When is the flight?', 'The plane leaves on Friday morning from the north terminal.'],
  ['how do I take my coffee', 'I always order a flat white with no sugar.'],
  ['Who designed the bridge?', 'The viaduct was the work of a Scottish engineer, and opened in 1890.'],
  ['What is wrong with the car?', 'The mechanic says the brake pads are worn out.'],
  ['what pets do they have', 'They adopted two rabbits and an old greyhound.'],
  ['How much is the rent?', 'The landlord now wants 950 a month for the flat.'],
];

export async function measureScale(embedder: Embedder): Promise<Scale> {
  const [questions, answers] = await Promise.all([
    Promise.all(PROBES.map(([question]) => embedder.embedQuery(question))),
    embedder.embedTexts(PROBES.map(([, answer]) => answer)),
  ]);
  const scale = { unrelated: 0, related: 0 };
  questions.forEach((question, row) =>
    answers.forEach((answer, column) => {
      if (row === column) scale.related += dot(question, answer) / PROBES.length;
      else scale.unrelated += dot(question, answer) / (PROBES.length * (PROBES.length - 1));
    }),
  );
  return scale;
}

/** 0 for a cosine as of unrelated texts, and 1 for one as of a question and its answer. */
export function closeness(cosine: number | null, scale: Scale | null): number {
  if (cosine === null || !scale) return 0;
  return (cosine - scale.unrelated) / Math.max(scale.related - scale.unrelated, 0.01);
}
