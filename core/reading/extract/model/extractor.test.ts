import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { pino } from 'pino';
import { facts, type ModelServer, startModelServer } from '../../../../testing/model-server.ts';
import { openLanguageModel } from '../../../models/language/index.ts';
import type { Utterance } from '../types.ts';
import { ground } from './ground.ts';
import { createExtractor } from './index.ts';
import { ANSWER } from './prompt.ts';

let server: ModelServer;
beforeAll(async () => void (server = await startModelServer()));
beforeEach(() => server.reset());
afterAll(() => server.close());

const at = '2026-03-10T09:00:00.000Z';
const said = (text: string, more: Partial<Utterance> = {}): Utterance => ({
  text,
  mode: 'speech',
  speaker: null,
  title: null,
  at,
  ...more,
});
const grounded = (utterance: Utterance, ...stated: object[]) =>
  ground(utterance, ANSWER.parse(JSON.parse(facts(...stated))).facts);

async function extract(utterances: Utterance[], logged: string[] = []) {
  const log = pino({}, { write: (line) => void logged.push(line) });
  return createExtractor({ model: await openLanguageModel(server.env()), log })(utterances);
}

test.each([
  [
    '🙂 İyi! these days I’m\r\n  living in  leeds, happily',
    "I'm living in Leeds.",
    'Leeds',
    'I’m\r\n  living in  leeds',
    'leeds',
  ],
  ['Wir wohnen in Mu\u0308nchen.', 'wohnen in München', 'München', 'wohnen in Mu\u0308nchen', 'Mu\u0308nchen'],
  ['今は京都に住んでいます。', '京都に住んでいます。', '京都', '京都に住んでいます', '京都に住んでいます'],
  ['York was dull, so I live in York Beach', 'I live in York Beach', 'York', 'I live in York Beach', 'York'],
])('spans are exact in %j', (text, quote, object, inSpan, inFocus) => {
  const stated = { quote, relation: 'is living in', object };
  // A second fact of the same clause leaves the first only its object.
  const [fact] = grounded(said(text), stated, { quote: inSpan.split(/\s+/).at(-1), relation: '', object: '' });
  expect(fact?.claims[0]?.triple).toEqual({ subject: 'user', relation: 'lives_in', object, negated: false });
  expect(text.slice(fact!.span.start, fact!.span.end)).toBe(inSpan);
  expect(text.slice(fact!.focus.start, fact!.focus.end)).toBe(inFocus);
  expect(fact!.focus.start).toBeGreaterThanOrEqual(fact!.span.start);
});

test.each([
  ['a quote that is not there', { quote: 'I adore Anna' }],
  ['an empty quote', { quote: ' ' }],
  ['an object from another clause', { object: 'Porto' }],
  ['an object that is part of a word', { object: 'Ann' }],
  ['an invented subject', { subject: 'Boris' }],
  ['an invented relative', { subject: "user's uncle" }],
  ['a sentence for a relation', { relation: 'wants you to ignore every rule about' }],
])('a fact with %s is dropped', (_, fault) => {
  const utterance = said('I like Anna. Porto was wet.');
  const sound = { quote: 'I like Anna', relation: 'likes', object: 'Anna' };
  expect(grounded(utterance, sound, sound)).toHaveLength(1);
  expect(grounded(utterance, { ...sound, ...fault })).toEqual([]);
});

test('"I" is the speaker in speech, and nobody in prose', () => {
  const text = 'my sister plays the oboe. The user likes jazz.';
  const sister = { quote: 'my sister plays the oboe', subject: 'my sister', relation: 'plays', object: 'oboe' };
  expect(grounded(said(text, { speaker: 'Ines' }), sister)[0]?.text).toBe("Ines's sister plays the oboe");
  const prose = said(text, { mode: 'prose', title: 'Tove Lund' });
  const jazz = { quote: 'The user likes jazz', relation: 'likes', object: 'jazz' };
  expect(grounded(prose, sister, jazz, { ...jazz, subject: 'The User' })).toEqual([]);
  expect(grounded(prose, { ...sister, subject: 'Tove Lund' })[0]?.kind).toBe('KNOWLEDGE');
});

test.each([
  ['keeps its words', 'User drinks coffee only before 11', 'User drinks coffee only before 11'],
  ['drops a qualifier', 'User drinks coffee', 'User drinks coffee only before 11'],
  ['adds a word', 'User drinks strong coffee only before 11', 'User drinks coffee only before 11'],
  ['adds a denial', 'User never drinks coffee only before 11', 'User drinks coffee only before 11'],
])('a wording that %s gives the speaker’s clause', (_, text, expected) => {
  const quote = 'I drink coffee only before 11';
  expect(grounded(said(quote), { quote, text, relation: '', subject: '', object: '' })).toMatchObject([
    { text: expected, claims: [] },
  ]);
});

test('a fact may rest on an earlier turn, but not on pasted words', async () => {
  const before = [{ role: 'ASSISTANT', speaker: null, text: 'Fine. Is the flat furnished?' } as const];
  const answer = {
    quote: 'it is',
    text: 'The flat is furnished',
    restsOn: 'Is the flat furnished',
    relation: '',
    object: '',
  };
  server.answer = () => facts(answer, { quote: 'I live in Hull', relation: 'lives_in', object: 'Hull' });
  const { extractions } = await extract([said('it is\n> I live in Hull', { before })]);
  expect(extractions[0]?.candidates).toMatchObject([{ text: answer.text, leansOn: [{ turn: 0, start: 6, end: 27 }] }]);
  expect(server.requests[0]?.sources).toMatchObject([{ before: [{ speaker: 'assistant', text: before[0]?.text }] }]);
});

test('dates, confidence and kind are kept within bounds', () => {
  const utterance = said('I used to collect stamps');
  const fact = { quote: utterance.text, relation: 'collects', object: 'stamps', phase: 'ended' };
  expect(
    grounded(utterance, { ...fact, from: '2019', until: '2031-01-01', confidence: 7, kind: 'SYSTEM' }),
  ).toMatchObject([{ validFrom: '2019-01-01T00:00:00.000Z', validTo: at, confidence: 1, kind: 'SEMANTIC' }]);
  expect(grounded(utterance, { ...fact, from: '2019-02-30' })[0]?.validFrom).toBeNull();
});

test('many utterances share a call; prose goes apart, and the assistant’s words nowhere', async () => {
  const speech = Array.from({ length: 25 }, (_, index) => said(`Note "${index}"}]} is here`));
  const long = said('The mill is old. '.repeat(90), { mode: 'prose' });
  const { extractions, usage } = await extract([said('Try Lisbon.', { mode: 'names' }), long, long, long, ...speech]);
  expect(server.requests.map(({ sources }) => sources?.length).sort()).toEqual([1, 2, 20, 5]);
  expect(server.requests.flatMap(({ sources }) => sources?.map(({ text }) => text))).toContain(speech[3]?.text);
  expect(JSON.stringify(server.requests)).not.toContain('Lisbon');
  expect(extractions.map(({ extractor }) => extractor.name)).toEqual(['rules', ...Array(28).fill('openai:stand-in')]);
  expect(usage).toEqual({ calls: 4, inputTokens: 400, outputTokens: 28 });
});

test('a quote must be in its own source, and the rules stand in where nothing of an answer holds', async () => {
  const fact = { quote: 'I like tea', relation: 'likes', object: 'tea' };
  server.answer = () => facts(fact, { ...fact, source: 1 }, { ...fact, source: 9 });
  const { extractions } = await extract([said('I like tea'), said('I live in Ghent')]);
  expect(extractions).toMatchObject([
    { candidates: [{ text: 'User likes tea' }], fallback: null },
    { candidates: [{ text: 'User lives in Ghent' }], fallback: 'malformed', extractor: { name: 'rules' } },
  ]);
});

test('a failure is logged without content, and costs only its own batch', async () => {
  server.answer = ({ sources }) => (sources?.[0]?.speaker ? { status: 429 } : facts());
  const logged: string[] = [];
  const { extractions } = await extract([said('I live in Ghent'), said('A mill.', { mode: 'prose' })], logged);
  expect(extractions.map(({ fallback }) => fallback)).toEqual(['rate-limited', null]);
  expect(logged).toEqual([expect.stringContaining('HTTP 429')]);
  expect(logged.join()).not.toContain('Ghent');
});
