import type { Effort } from './ask.ts';
import type { Estimate } from './statistics.ts';

export interface Row {
  name: string;
  questions: number;
  scores: Record<string, Estimate>;
}

export interface Run {
  effort: Effort;
  /** Each category, and then `overall`. */
  retrieval: Row[];
  answers: Row[];
  /** The change in each measure with one signal left out. */
  ablation: Row[];
  signals: string[];
  /** How many recalls returned nothing, and how many had a stage fail. */
  empty: number;
  degraded: number;
  latency: { p50: number; p95: number };
}

export interface Report {
  ingest: { items: number; seconds: number; approved: number };
  runs: Run[];
  /** How often a question that nothing bears on returned nothing. */
  unrelated: Row[];
}

function table(heading: string, rows: Row[]): string[] {
  if (rows.length === 0) return [];
  const measures = Object.keys(rows[0]!.scores);
  const cell = ({ mean, low, high }: Estimate): string =>
    `${mean.toFixed(1)} (${low.toFixed(1)} to ${high.toFixed(1)})`;
  const lines = [
    [heading, 'questions', ...measures],
    ...rows.map(({ name, questions, scores }) => [name, String(questions), ...Object.values(scores).map(cell)]),
  ];
  const widths = lines[0]!.map((_, column) => Math.max(...lines.map((line) => line[column]!.length)));
  return [
    '',
    ...lines.map((line) =>
      line
        .map((text, column) => text.padEnd(widths[column]!))
        .join('   ')
        .trimEnd(),
    ),
  ];
}

export function render({ ingest, runs, unrelated }: Report): string {
  const rate = (ingest.items / ingest.seconds).toFixed(1);
  return [
    `Took in ${ingest.items} messages and documents in ${ingest.seconds.toFixed(1)} s, ${rate} a second.`,
    `Policy held ${ingest.approved} memories, which were approved.`,
    'Figures are percentages, with 95% confidence intervals.',
    ...runs.flatMap((run) => [
      ...table(run.effort, run.retrieval),
      ...table('answers', run.answers),
      ...table('without', run.ablation),
      '',
      `Recall latency: p50 ${run.latency.p50.toFixed(0)} ms, p95 ${run.latency.p95.toFixed(0)} ms. ${run.empty} empty, ${run.degraded} degraded.`,
      `Signals that took part: ${run.signals.join(', ')}.`,
    ]),
    ...table('unrelated', unrelated),
  ].join('\n');
}
