/** Measures recall on a benchmark, through the public API alone. */
import { randomUUID } from 'node:crypto';
import { type Signal, SIGNALS } from '../../core/search/index.ts';
import { type Complete, mark } from './answers.ts';
import { ask, type Effort, type Outcome } from './ask.ts';
import { connect } from './client.ts';
import { load, type Loaded } from './load.ts';
import type { Report, Row, Run } from './report.ts';
import { difference, estimate, percentile } from './statistics.ts';
import type { Question, Suite } from './suite.ts';

export type { Complete } from './answers.ts';
export type { Effort } from './ask.ts';
export { type Format, FORMATS, readSuite } from './formats/index.ts';
export { render, type Report } from './report.ts';

export interface Benchmark {
  suite: Suite;
  url: string;
  operatorKey: string;
  efforts: Effort[];
  /** Questions that nothing in the suite bears on. They are shared out among its spaces. */
  unrelated?: string[];
  /** Where given, answers are scored too. */
  complete?: Complete;
  /** Where given, each signal is left out in turn. It answers the URL of the same store, served without the signal. */
  serveWithout?: (signal: Signal) => Promise<string>;
  progress(line: string): void;
}

type Scored = { question: Question; scores: Record<string, number> };

const CREATE_TENANT = 'mutation ($name: String!) { result: createTenant(input: { name: $name }) { secret } }';

export async function runBenchmark({
  suite,
  url,
  operatorKey,
  efforts,
  unrelated = [],
  complete,
  serveWithout,
  progress,
}: Benchmark): Promise<Report> {
  const { haystacks, measures, limit } = suite;
  const { secret } = await connect(url, operatorKey)<{ secret: string }>(CREATE_TENANT, {
    name: `eval-${randomUUID()}`,
  });
  const spaces: Loaded[] = [];
  for (const [index, haystack] of haystacks.entries()) {
    progress(`Loading space ${index + 1} of ${haystacks.length}`);
    spaces.push(await load(connect(url, secret), `space-${index + 1}`, haystack));
  }

  async function askAll(served: string, effort: Effort): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for (const [index, { questions }] of haystacks.entries()) {
      for (const question of questions)
        outcomes.push({
          question,
          ...(await ask(connect(served, secret), spaces[index]!, question, { effort, limit })),
        });
    }
    return outcomes;
  }
  const evidenceTexts = new Map(
    haystacks.flatMap(({ conversations, questions }) => {
      const texts = new Map(conversations.flat().map(({ label, input }) => [label, input.text]));
      return questions.map((question) => [question, question.evidence.map((label) => texts.get(label) ?? '')] as const);
    }),
  );
  const retrievalOf = (outcomes: Outcome[]): Scored[] =>
    outcomes
      .filter(({ question }) => question.evidence.length > 0)
      .map(({ question, returned, context }) => {
        const asked = { question: question.text, context, evidenceTexts: evidenceTexts.get(question)! };
        const scores = measures.map(({ name, score }) => [name, score(returned, question.evidence, asked)] as const);
        return { question, scores: Object.fromEntries(scores) };
      });

  const runs: { run: Run; baseline: Scored[] }[] = [];
  for (const effort of efforts) {
    progress(`Asking, with effort ${effort}`);
    const outcomes = await askAll(url, effort);
    const baseline = retrievalOf(outcomes);
    const answers = complete ? await answersOf(complete, outcomes) : [];
    runs.push({
      baseline,
      run: { effort, retrieval: rowsOf(baseline), answers: rowsOf(answers), ablation: [], ...conductOf(outcomes) },
    });
  }
  const silences: number[] = [];
  for (const [index, text] of unrelated.entries()) {
    const space = spaces[index % spaces.length]!;
    const { returned } = await ask(connect(url, secret), space, { text }, { effort: 'FAST', limit });
    silences.push(Number(returned.length === 0));
  }
  for (const signal of SIGNALS) {
    const affected = runs.filter(({ run }) => run.signals.includes(signal));
    if (!serveWithout || affected.length === 0) continue;
    progress(`Asking without ${signal}`);
    const served = await serveWithout(signal);
    for (const { run, baseline } of affected)
      run.ablation.push(changeOf(signal, retrievalOf(await askAll(served, run.effort)), baseline));
  }
  const total = (part: (space: Loaded) => number): number => spaces.reduce((sum, space) => sum + part(space), 0);
  return {
    ingest: {
      items: total(({ labels }) => labels.size),
      seconds: total(({ seconds }) => seconds),
      approved: total(({ approved }) => approved),
    },
    runs: runs.map(({ run }) => run),
    unrelated: silences.length
      ? [{ name: 'all', questions: silences.length, scores: { Empty: estimate(silences) } }]
      : [],
  };
}

async function answersOf(complete: Complete, outcomes: Outcome[]): Promise<Scored[]> {
  const scored: Scored[] = [];
  for (const outcome of outcomes) {
    const marks = await mark(complete, outcome);
    if (marks)
      scored.push({ question: outcome.question, scores: { 'Strict match': marks.strict, Judge: marks.judged } });
  }
  return scored;
}

function conductOf(outcomes: Outcome[]): Pick<Run, 'signals' | 'empty' | 'degraded' | 'latency'> {
  const times = outcomes.map(({ milliseconds }) => milliseconds);
  return {
    signals: [...new Set(outcomes.flatMap(({ signals }) => signals))].sort(),
    empty: outcomes.filter(({ returned }) => returned.length === 0).length,
    degraded: outcomes.filter(({ degraded }) => degraded).length,
    latency: { p50: percentile(times, 0.5), p95: percentile(times, 0.95) },
  };
}

const column = (scored: Scored[], measure: string): number[] => scored.map(({ scores }) => scores[measure]!);
const overall = (scored: Scored[]): Scored[] => scored.filter(({ question }) => question.overall);

function rowOf(name: string, scored: Scored[], summarise: (measure: string) => Row['scores'][string]): Row {
  const measures = Object.keys(scored[0]?.scores ?? {});
  return {
    name,
    questions: scored.length,
    scores: Object.fromEntries(measures.map((measure) => [measure, summarise(measure)])),
  };
}

function rowsOf(scored: Scored[]): Row[] {
  const categories = [...new Set(scored.map(({ question }) => question.category))].sort();
  const groups = categories.map((name): [string, Scored[]] => [
    name,
    scored.filter(({ question }) => question.category === name),
  ]);
  const aside = groups.filter(([, group]) => overall(group).length === 0).map(([name]) => name);
  groups.push([aside.length > 0 ? `overall, less ${aside.join(' and ')}` : 'overall', overall(scored)]);
  return groups
    .filter(([, group]) => group.length > 0)
    .map(([name, group]) => rowOf(name, group, (measure) => estimate(column(group, measure))));
}

function changeOf(signal: string, scored: Scored[], baseline: Scored[]): Row {
  return rowOf(signal, overall(scored), (measure) =>
    difference(column(overall(scored), measure), column(overall(baseline), measure)),
  );
}
