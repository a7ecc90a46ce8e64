import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from '@jest/globals';
import { scratchFolders } from '../../testing/scratch.ts';
import { useService } from '../../testing/service.ts';
import { type Format, readSuite, render, runBenchmark } from './index.ts';
import { difference, estimate } from './statistics.ts';
import { allAt, recallAt } from './suite.ts';

const scratch = scratchFolders();

async function suiteOf(format: Format, json: unknown, name = 'file.json') {
  const file = join(scratch(), name);
  const text = `\ufeff${JSON.stringify(json)}`;
  await writeFile(file, name.endsWith('.gz') ? gzipSync(text) : text);
  return readSuite(format, file);
}

const LOCOMO = [
  {
    conversation: {
      speaker_a: 'Ada',
      session_10_date_time: '9:05 am on 2 March, 2021',
      session_10: [{ speaker: 'Ada', dia_id: 'D10:1', text: 'The regatta was won by a catamaran.' }],
      session_2_date_time: '4:30 pm on 1 February, 2021',
      session_2: [
        { speaker: 'Ada', dia_id: 'D2:1', text: 'Look what I baked!', blip_caption: 'a rye loaf' },
        { speaker: 'Bo', dia_id: 'D2:2', text: 'I was diagnosed with diabetes, so just a slice.' },
      ],
    },
    qa: [
      { question: 'What did Ada bake?', answer: 'A rye loaf', evidence: ['D:2:1; D7:7'], category: 4 },
      { question: 'What was Bo diagnosed with?', answer: 'diabetes', evidence: ['D2:2'], category: 4 },
      { question: 'What won the regatta that Bo saw?', evidence: ['D10:1'], category: 5 },
    ],
  },
];

const LONG_MEM_EVAL = [
  {
    question_id: 'q1',
    question_type: 'single-session-user',
    question: 'How many hens do I keep?',
    question_date: '2022/06/03 (Fri) 08:00',
    answer: 4,
    answer_session_ids: ['answer_1'],
    haystack_session_ids: ['answer_1', 'other'],
    haystack_dates: ['2022/06/02 (Thu) 18:40', '2022/06/01 (Wed) 10:00'],
    haystack_sessions: [
      [{ role: 'user', content: 'I keep four hens.', has_answer: true }],
      [
        { role: 'user', content: ' ' },
        { role: 'assistant', content: 'Sourdough needs a starter.' },
      ],
    ],
  },
];

describe('the formats', () => {
  it('read LoCoMo in session order, with captions, and with only the evidence that exists', async () => {
    const [{ conversations, questions }] = (await suiteOf('locomo', LOCOMO)).haystacks;
    expect(conversations[0][0]).toEqual({
      label: 'D2:1',
      input: {
        text: 'Look what I baked! [Image: a rye loaf]',
        role: 'USER',
        speaker: 'Ada',
        at: '2021-02-01T16:30:00.000Z',
      },
    });
    expect(questions.map(({ evidence, overall }) => [evidence, overall])).toEqual([
      [['D2:1'], true],
      [['D2:2'], true],
      [['D10:1'], false],
    ]);
  });

  it('read a gzipped multi-hop file with its triples', async () => {
    const passages = [{ id: 'p', title: 'Ada', text: 'Ada rows.', triples: [['Ada', 'does', 'rowing']] }];
    const questions = [{ question: 'Who rows?', answer: null, supporting: ['p'] }];
    const [{ documents }] = (await suiteOf('multihop', { passages, questions }, 'file.json.gz')).haystacks;
    expect(documents[0].input.triples).toEqual([{ subject: 'Ada', relation: 'does', object: 'rowing' }]);
  });

  it('say what is wrong with a file of another format', async () => {
    await expect(suiteOf('longmemeval', LOCOMO)).rejects.toThrow(/not in the longmemeval format:[^]*question_id/);
  });
});

describe('the figures', () => {
  it('count evidence among the first few', () => {
    expect(recallAt(2).score(['a', 'x', 'b'], ['a', 'b'])).toBe(0.5);
    expect([2, 3].map((depth) => allAt(depth).score(['a', 'x', 'b'], ['a', 'b']))).toEqual([0, 1]);
  });

  it("have Wilson's interval, and a paired one for a change", () => {
    const rounded = (figure: object) => Object.values(figure).map((value) => Number(value.toFixed(1)));
    expect(rounded(estimate([1, 1, 1, 1, 1, 1, 1, 1, 0, 0]))).toEqual([80, 49, 94.3]);
    expect(rounded(estimate(Array(10).fill(1)))).toEqual([100, 72.2, 100]);
    expect(rounded(difference([0.5, 0], [1, 0.5]))).toEqual([-50, -50, -50]);
  });
});

describe('a benchmark', () => {
  const service = useService();
  const target = () => ({ url: service.url, operatorKey: service.operatorKey, progress() {} });

  it('approves what was held, and scores retrieval, answers and ablations', async () => {
    const ablated: string[] = [];
    const report = await runBenchmark({
      ...target(),
      suite: await suiteOf('locomo', LOCOMO),
      efforts: ['FAST'],
      unrelated: ['Which planet has the most moons?', 'Who baked a rye loaf?'],
      async complete(_, input) {
        const { question, reply } = JSON.parse(input);
        if (reply) return reply === 'type 2' ? 'Yes.' : 'No.';
        return question.includes('bake') ? 'Rye loaf.' : question.includes('diagnosed') ? 'type 2' : 'a catamaran';
      },
      serveWithout: async (signal) => (ablated.push(signal), service.url),
    });
    expect(report.ingest).toMatchObject({ items: 3, approved: 1 });
    const [{ retrieval, answers, ablation, signals }] = report.runs;
    expect(retrieval.at(-1)).toMatchObject({ questions: 2, scores: { 'Recall@10': { mean: 100 } } });
    expect(answers.map(({ scores }) => [scores['Strict match'].mean, scores.Judge.mean])).toEqual([
      [50, 100],
      [0, 0],
      [50, 100],
    ]);
    expect(report.unrelated).toMatchObject([{ questions: 2, scores: { Empty: { mean: 50 } } }]);
    expect(ablation.map(({ name }) => name)).toEqual(ablated);
    expect(ablated.toSorted()).toEqual(signals);
    expect(render(report)).toMatch(/overall, less 5 adversarial +2 +100\.0 \(34\.2 to 100\.0\)/);
  });

  it('lets no label reach the service', async () => {
    const report = await runBenchmark({
      ...target(),
      suite: await suiteOf('longmemeval', LONG_MEM_EVAL),
      efforts: ['FAST'],
    });
    expect(report.runs[0].retrieval.at(-1)?.scores['All@5'].mean).toBe(100);
    const sources = await service.cypher("MATCH (s:Source {text: 'I keep four hens.'}) RETURN s {.*} AS source");
    expect(sources[0].source).toMatchObject({ at: '2022-06-02T18:40:00.000Z', conversation: 'conversation-2' });
    expect(JSON.stringify(sources)).not.toMatch(/answer/);
  });
});
