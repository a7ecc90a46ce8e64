import type { Call } from './client.ts';
import type { Loaded } from './load.ts';
import type { Question } from './suite.ts';

export type Effort = 'FAST' | 'THOROUGH';

export interface Outcome {
  question: Question;
  /** The distinct labels of the items' first sources, best first. */
  returned: string[];
  context: string;
  /** The signals that gave some item a score. */
  signals: string[];
  degraded: boolean;
  milliseconds: number;
}

interface Recalled {
  mode: string;
  context: string;
  items: {
    breakdown: { signal: string; value: number }[];
    memory: { evidence: { nodes: { source: { externalId: string | null } }[] } };
  }[];
}

const RECALL = `query ($input: RecallInput!) {
  result: recall(input: $input) {
    mode context
    items { breakdown { signal value } memory { evidence(first: 1) { nodes { source { externalId } } } } }
  }
}`;

export async function ask(
  call: Call,
  { space, labels }: Loaded,
  question: Pick<Question, 'text' | 'at'>,
  options: { effort: Effort; limit: number },
): Promise<Omit<Outcome, 'question'>> {
  const input = { spaces: [space], query: question.text, at: question.at, ...options };
  const started = performance.now();
  const { mode, context, items } = await call<Recalled>(RECALL, { input });
  const milliseconds = performance.now() - started;
  const found = items.flatMap(({ memory }) => labels.get(memory.evidence.nodes[0]?.source.externalId ?? '') ?? []);
  const signals = items.flatMap(({ breakdown }) =>
    breakdown.filter(({ value }) => value !== 0).map(({ signal }) => signal),
  );
  return {
    returned: [...new Set(found)],
    context,
    signals: [...new Set(signals)],
    degraded: mode !== 'HYBRID',
    milliseconds,
  };
}
