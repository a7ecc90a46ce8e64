import type { Embedder } from '../models/types.ts';
import { dot } from '../models/vectors.ts';

/** What cosines mean for one embedder. Some put unrelated texts near 0, and others near 0.75. */
export interface Scale {
  /** By how much a question's cosine with its answer usually exceeds that with any other text. */
  gap: number;
  /** The mean vectors of questions and of texts. Some questions, and some texts, are close to everything. */
  anyQuestion: Float32Array;
  anyText: Float32Array;
}

/** A query as the embedder sees it. */
export interface Embedded {
  vector: Float32Array;
  scale: Scale;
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
  ['why do leaves change colour', 'Chlorophyll breaks down in autumn, which uncovers the other pigments.'],
  ['Where did Tomas study?', 'Tomas: I spent four years at a college in Lisbon, and loved it!'],
  ['what is my locker code', 'ok so the combination at the gym is on a sticker in my bag'],
  ['How does the cache expire?', 'Entries are evicted after ten minutes without a read.'],
  ['Who won the election?', 'The opposition took 52 seats and formed a government.'],
  ['weekend plans', "we're driving to the coast on saturday if it stays dry"],
  ['Can you suggest a novel for me?', 'I mostly read Nordic crime, the bleaker the better.'],
  ['How did Priya feel after the exam?', 'Priya: Honestly so relieved. Thanks for asking, it means a lot.'],
];

export async function measureScale(embedder: Embedder): Promise<Scale> {
  const [questions, answers] = await Promise.all([
    Promise.all(PROBES.map(([question]) => embedder.embedQuery(question))),
    embedder.embedTexts(PROBES.map(([, answer]) => answer)),
  ]);
  const count = PROBES.length;
  const meanOf = (vectors: Float32Array[]): Float32Array =>
    vectors[0]!.map((_, at) => vectors.reduce((sum, vector) => sum + vector[at]!, 0) / count);
  const [anyQuestion, anyText] = [meanOf(questions), meanOf(answers)];
  const related = questions.reduce((sum, question, index) => sum + dot(question, answers[index]!), 0) / count;
  const gap = ((related - dot(anyQuestion, anyText)) * count) / (count - 1);
  return { gap: Math.max(gap, 0.01), anyQuestion, anyText };
}

/** Turns a text's cosines with the query and with `anyQuestion` into 0 where it is unrelated, and 1 for an answer. */
export function affinityTo({ vector, scale }: Embedded): (cosine: number, typicality: number) => number {
  const { anyQuestion, anyText, gap } = scale;
  const queryBias = dot(vector, anyText) - dot(anyQuestion, anyText);
  const length = Math.sqrt(dot(anyQuestion, anyQuestion));
  return (cosine, typicality) => (cosine - typicality * length - queryBias) / gap;
}
