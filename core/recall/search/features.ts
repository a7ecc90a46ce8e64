/** What counts for a result. Each feature is about 0 to 1, and `weights.ts` says what it is worth. */
import type { Gathered } from './gather.ts';
import { DAY } from './period.ts';
import { coverage, type Measured, type Result } from './results.ts';

export function featuresOf(results: Result[], gathered: Gathered): Record<string, number>[] {
  const { question, words, reached } = gathered;
  const asked = new Set(words.flatMap(({ tokens }) => tokens));
  const flows = new Map(reached.map(({ serial, flow }) => [serial, flow]));
  const threads = new Map<string | null, Map<number, Measured>>();
  for (const { main } of results) {
    if (main.thread) threads.set(main.thread, (threads.get(main.thread) ?? new Map()).set(main.turn, main));
  }
  return results.map(({ main, facts }) => {
    const thread = threads.get(main.thread);
    const near = (by: number): Measured | undefined => thread?.get(main.turn + by);
    const all = [main, ...facts];
    const others = [...(thread?.values() ?? [main])];
    const distance = Math.min(...question.periods.map(({ from, to }) => Math.max(from - main.at, main.at - to, 0)));
    return {
      keyword: main.keyword,
      vector: main.vector,
      fact: Math.max(0, ...facts.map((fact) => fact.keyword + fact.vector - main.keyword - main.vector)),
      flow: Math.log1p((flows.get(main.serial) ?? 0) / 0.003) / 4,
      before: near(-1)?.keyword ?? 0,
      after: near(1)?.keyword ?? 0,
      thread: coverage(new Set(others.flatMap(({ has }) => [...has])), words),
      speaker: Number(main.speaker.some((token) => asked.has(token)) || (main.role === 'USER' && question.aboutSelf)),
      period: Math.exp(-distance / (7 * DAY)),
      length: main.verbatim ? Math.log1p(Math.min(main.body.length, 30)) / 3.5 : 0.5,
      stated: Number(all.some(({ verbatim }) => !verbatim)),
    };
  });
}
