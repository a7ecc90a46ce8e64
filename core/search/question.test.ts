import { expect, it } from '@jest/globals';
import { readQuestion } from './question.ts';
import { speakersOf } from './speakers.ts';

const WEDNESDAY = '2024-07-17T09:00:00.000Z';
const read = (text: string) => readQuestion(text, WEDNESDAY);
const days = (text: string) =>
  read(text).periods.map(({ from, to }) =>
    [from, to].map((time) => new Date(time).toISOString().slice(0, 10)).join(' '),
  );

it.each([
  ['what did I cook yesterday', '2024-07-16 2024-07-17'],
  ['who called last week?', '2024-07-08 2024-07-15'],
  ['what happened on Friday', '2024-07-12 2024-07-13'],
  ['plans made last month', '2024-06-01 2024-07-01'],
  ['trips in 2021', '2021-01-01 2022-01-01'],
  ['news on the evening of 3 March, 2022', '2022-03-03 2022-03-04'],
  ['the week before 10 May 2023', '2023-05-03 2023-05-11'],
  ['books since April 2024', '2024-04-01 2024-07-17'],
  ['where did we go last summer', '2023-06-01 2023-09-01'],
  ['runs in the past two weeks', '2024-07-03 2024-07-17'],
])('reads the period of "%s"', (text, period) => {
  expect(days(text)).toEqual([period]);
});

it('counts days in the space’s time zone', () => {
  const { periods } = readQuestion('what did I cook yesterday', WEDNESDAY, { timeZone: 'Pacific/Honolulu' });
  expect(periods).toEqual([{ from: Date.parse('2024-07-15T10:00Z'), to: Date.parse('2024-07-16T10:00Z') }]);
});

it('takes a month without a year for each recent one, latest first', () => {
  expect(days('what did I read in October').slice(0, 2)).toEqual(['2023-10-01 2023-11-01', '2022-10-01 2022-11-01']);
});

it.each(['who sat next to me', 'may I have the address', 'where do I live now', 'who stayed for two weeks'])(
  'finds no period in "%s"',
  (text) => {
    expect(days(text)).toEqual([]);
  },
);

it('tells the past from the present, and finds the event that a question counts from', () => {
  expect(['where did I work', 'where do I work', 'what did I say I drive now'].map((text) => read(text).tense)).toEqual(
    ['past', 'present', 'now'],
  );
  expect(read('what was my gym before I moved?').anchor).toEqual({ side: 'before', terms: ['move'] });
});

it('offers runs of words as names, without their punctuation', () => {
  expect(read('Who built "The Bridge of Sighs", and Orla’s boat?').names).toEqual(
    expect.arrayContaining(['bridge of sighs', 'orla']),
  );
});

it('stands a long query in by its start and its end', () => {
  const { terms, names } = read(`alpha ${Array.from({ length: 20_000 }, (_, n) => `w${n}`).join(' ')} omega`);
  expect([terms[0], terms.at(-1), terms.length]).toEqual(['alpha', 'omega', 48]);
  expect(names.length).toBeLessThanOrEqual(400);
});

it.each([
  ['profile', 'what do you know about me?'],
  ['profile', 'Tell me about this customer'],
  ['profile', 'who am I'],
  ['profile', 'Give me a quick summary of the account.'],
  ['profile', 'what have I told you about myself so far?'],
  ['profile', '¿Qué sabes de mí?'],
  ['recap', 'what did we discuss last time?'],
  ['recap', 'Where did we leave off?'],
  ['recap', 'what were we talking about yesterday'],
  ['recap', 'remind me what I asked in our previous chat'],
  ['subject', 'what do you know about lupus?'],
  ['subject', 'what did we decide about the database last week?'],
  ['subject', 'where did I work before?'],
  ['subject', 'who called last week?'],
  ['subject', 'what is my account number'],
  ['subject', 'thanks'],
  ['subject', 'can you help me?'],
])('takes it for a %s: "%s"', (intent, text) => {
  expect(read(text).intent).toBe(intent);
});

it('reads a follow-up by the turns before it, and a question that stands alone without them', () => {
  const topic = (text: string, ...turns: string[]) =>
    readQuestion(text, WEDNESDAY, { earlier: turns.map((turn) => ({ id: null, text: turn })) }).topic?.words;
  expect(topic('where does he live?', 'Ines is in town.', 'I need to post a parcel to Farid.')).toBe('Farid');
  expect(topic('and the price?', 'tell me about the orchid plan', 'is it monthly?', 'and the price?')).toContain(
    'orchid plan',
  );
  expect(topic('where do I live?', 'I need to post a parcel to Farid.')).toBeUndefined();
});

it('finds a speaker by a nickname or a misspelling, and embeds the question as they would ask it', () => {
  const speakers = speakersOf(
    ['Katrin Aho', 'Muhammad'],
    [
      ['Muhammad', 'Hey Kaisa!'],
      ['Muhammad', 'Hi Kaisa, guess what'],
    ],
  );
  const asked = (text: string) => readQuestion(text, WEDNESDAY, { speakers });
  expect(asked('What is Kaisa’s job?')).toMatchObject({ gist: 'What is my job?', speakers: [['katrin', 'aho']] });
  expect(asked('Where did Mohamed and Katrin Aho meet?')).toMatchObject({
    gist: 'Where did we meet?',
    speakers: { length: 2 },
  });
  expect(asked('Who is Mahmoud?')).toMatchObject({ gist: 'Who is Mahmoud?', speakers: [] });
});
