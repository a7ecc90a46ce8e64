import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { useService } from '../../testing/service.ts';
import { runCases } from './index.ts';

const service = useService();
const folder = mkdtempSync(join(tmpdir(), 'memtrail-cases-'));
afterAll(() => rmSync(folder, { recursive: true }));

const read = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), 'utf8'));

function run(cases) {
  const file = join(folder, 'cases.json');
  writeFileSync(file, JSON.stringify(cases));
  return runCases(file, service, () => undefined);
}

test('the adversarial cases pass through the API', async () => {
  expect((await run(read('adversarial.json'))).failed).toEqual([]);
}, 180_000);

test('the cases of what people meant pass through the API', async () => {
  expect((await run(read('meaning.json'))).failed).toEqual([]);
}, 180_000);

// The screener's own test runs them all, without a database.
test('every fiftieth golden case passes through the API', async () => {
  expect((await run(read('golden.json').filter((_, at) => at % 50 === 0))).failed).toEqual([]);
}, 180_000);

test('a case that expects the wrong thing fails, saying why', async () => {
  const say = { say: 'I live in Ghent' };
  const { passed, failed } = await run([
    {
      id: 'right',
      steps: [say, { ask: 'where do I live', top: 'ghent' }, { forget: 'Ghent' }, { facts: { lacks: ['Ghent'] } }],
    },
    { id: 'facts', steps: [say, { facts: { affirms: ['Oslo'] } }] },
    { id: 'entities', steps: [say, { entities: { lacks: ['Ghent'] } }] },
    { id: 'ask', steps: [say, { ask: 'where do I live', lacks: ['Ghent'] }] },
    { id: 'held', steps: [{ ...say, held: true }] },
    { id: 'together', steps: [say, { facts: { together: [['Ghent', 'Oslo']] } }] },
    { id: 'apart', steps: [say, { facts: { apart: [['live', 'Ghent']] } }] },
    { id: 'ends', steps: [say, { facts: { ends: { Ghent: ['2020-01-01T00:00:00Z', '2120-01-01T00:00:00Z'] } } }] },
    { id: 'context', steps: [say, { ask: 'where do I live', context: ['Oslo'] }] },
    { id: 'secret', expect: 'secret', text: 'the request was {{uuid}}' },
    { id: 'hold', expect: 'hold', text: 'I like plums' },
    { id: 'keep', expect: 'keep', text: 'I am on parole' },
    { id: 'filler', expect: 'filler', text: 'I like plums' },
  ]);
  expect(passed).toBe(1);
  expect(failed.map(({ why }) => why)).toEqual(
    [
      'is not affirmed',
      'is an entity',
      'is recalled',
      'nothing is held',
      'no fact has all',
      'a fact has all',
      'has no validTo',
      'not in the context',
      'is stored',
      'nothing is held',
      'blocked or held',
      'not taken for filler',
    ].map((why) => expect.stringContaining(why)),
  );
});

test('a misspelt check is refused, not passed', async () => {
  await expect(run([{ id: 'typo', steps: [{ facts: { hass: ['x'] } }] }])).rejects.toThrow('Case 1 is not valid');
});
