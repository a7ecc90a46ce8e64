import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { covers } from '../../../base/spans.ts';
import { extractByRules } from '../index.ts';
import type { Utterance } from '../types.ts';

// A Wednesday.
const AT = '2024-06-12T12:00:00.000Z';
const extract = (text: string, more: Partial<Utterance> = {}) =>
  extractByRules({ text, mode: 'speech', speaker: null, title: null, at: AT, ...more });
const texts = (text: string, more: Partial<Utterance> = {}) => extract(text, more).candidates.map((one) => one.text);
const names = (text: string, more: Partial<Utterance> = {}) => extract(text, more).mentions.map((one) => one.name);

describe('spans', () => {
  const quotes = (text: string) =>
    extract(text).candidates.map(({ span, focus }) => [span, focus].map(({ start, end }) => text.slice(start, end)));

  test('each clause is its own fact’s quote, after emoji and contractions too', () => {
    expect(quotes('🎉 btw I’m vegan, and my niece Zoë plays the oboe!')).toEqual([
      ['my niece Zoë', 'Zoë'],
      ['I’m vegan', 'I’m vegan'],
      ['my niece Zoë plays the oboe', 'plays the oboe'],
    ]);
  });

  test('a list shares its quote, and each item has its own focus', () => {
    expect(quotes('I like figs and plums')).toEqual([
      ['I like figs and plums', 'figs'],
      ['I like figs and plums', 'plums'],
    ]);
  });

  test('any text gives spans inside it, a focus inside its span, and names as they are written', () => {
    const words = `I i my our Nell's sister Nell dog is am not don't like live work in at to and but , . ? " ( ) : 🙂 é 猫 used
      moved called favourite tea Riga 2020 since yesterday have a the who always use born 3 May it she no longer \n`;
    const chat = fc
      .array(fc.constantFrom(...words.split(/ +/)), { maxLength: 16, size: 'max' })
      .map((list) => list.join(' '));
    fc.assert(
      fc.property(
        fc.oneof(chat, chat, fc.string({ unit: 'binary' })),
        fc.constantFrom('speech', 'prose'),
        (text, mode) => {
          const { candidates, mentions } = extract(text, { mode, title: 'Nell' });
          for (const { span, focus, claims, confidence } of candidates) {
            expect(covers({ start: 0, end: text.length }, span) && covers(span, focus) && focus.start < focus.end).toBe(
              true,
            );
            for (const { triple } of claims) expect(triple.subject && triple.relation && triple.object).toBeTruthy();
            expect(confidence).toBeGreaterThanOrEqual(0.7);
          }
          for (const { name, start, end } of mentions) expect(text.slice(start, end).replace(/\s+/g, ' ')).toBe(name);
        },
      ),
      { seed: 4, numRuns: 4000 },
    );
  });
});

describe('dates count from the message', () => {
  test.each([
    ['yesterday', '2024-06-11'],
    ['the day before yesterday', '2024-06-10'],
    ['on monday', '2024-06-10'],
    ['last Wednesday', '2024-06-05'],
    ['two weeks ago', '2024-05-29'],
    ['six months ago', '2023-12-01'],
    ['last year', '2023-01-01'],
    ['in december', '2023-12-01'],
    ['on 5 March', '2024-03-05'],
    ['on March 3, 2021', '2021-03-03'],
    ['on 2021-04-05', '2021-04-05'],
    ['a few years ago', null],
    ['last spring', null],
    ['on 03/04/2021', null],
  ])('%s', (when, day) => {
    const dates = extract(`I moved to Riga ${when}`).candidates.map(({ validFrom }) => validFrom);
    expect(dates).toEqual([day && `${day}T00:00:00.000Z`]);
  });

  test.each([
    ['I lived in Rome from 2010 to 2015', '2010-01-01', '2015-01-01'],
    ['I lived in Rome in 2015', '2015-01-01', '2016-01-01'],
    ['I left Norvane in 2020', undefined, '2020-01-01'],
    ["I'm in Rome until Friday", undefined, '2024-06-15'],
    ['I work night shifts this month only', undefined, '2024-07-01'],
    ["I'm working from home this week", undefined, '2024-06-17'],
    ["i'm off sugar till the end of the month", undefined, '2024-07-01'],
    ["I'm on call for the next two weeks", undefined, '2024-06-27'],
    ["I'm vegetarian for the rest of the year", undefined, '2025-01-01'],
    ['The office is closed through June 20th', undefined, '2024-06-21'],
    ["We're on a code freeze until the 15th", undefined, '2024-06-16'],
    ['I work from Monday to Friday', undefined, undefined],
    ['The exam is on Friday', undefined, undefined],
    ["I've worked at Norvane for 3 years", '2021-01-01', undefined],
  ])('%s', (text, from, to) => {
    const periods = extract(text).candidates.map(({ validFrom, validTo }) => [
      validFrom?.slice(0, 10),
      validTo?.slice(0, 10),
    ]);
    expect(periods).toEqual([[from, to]]);
  });

  test.each([
    [-420, '2024-06-12T05:30:00.000Z', '2024-06-10T07:00:00.000Z'],
    [720, '2024-06-11T19:00:00.000Z', '2024-06-10T12:00:00.000Z'],
  ])('"yesterday" is the speaker’s own, %d minutes from UTC', (utcOffset, at, validFrom) => {
    expect(extract('I moved to Riga yesterday', { at, utcOffset }).candidates).toMatchObject([{ validFrom }]);
  });
});

test.each([
  ['I speak Dutch', 'SEMANTIC'],
  ['met Ida yesterday', 'EPISODIC'],
  ['never use emojis', 'PROCEDURAL'],
  ['our app runs on AWS', 'PROJECT'],
  ['the release deadline is March 14', 'PROJECT'],
])('"%s" is %s', (text, kind) => {
  expect(extract(text).candidates.map((one) => one.kind)).toEqual([kind]);
});

test('a named speaker is the subject of their own words', () => {
  expect(texts('I keep bees and my brother lives in Hull', { speaker: 'Ida' })).toEqual([
    'Ida keeps bees',
    "Ida's brother lives in Hull",
  ]);
});

test('an assistant only mentions things, and a tool’s "I" is nobody', () => {
  expect(extract('Nell lives in Riga.', { mode: 'names' })).toMatchObject({
    candidates: [],
    mentions: [{ name: 'Nell' }, { name: 'Riga' }],
  });
  expect(texts('I live in Riga and you love figs.', { mode: 'prose' })).toEqual([]);
});

test.each([
  ['Frankly I prefer Riga. Wow! Great idea. Thanks Nell', ['Riga', 'Nell']],
  ['On Monday we met J. R. Okafor at the Bank of Ghana', ['J. R. Okafor', 'Bank of Ghana']],
  ['we saw "Gone with the Wind" at Pier 4', ['Gone with the Wind', 'Pier 4']],
  ['my cousin ingvild lives in riga', ['ingvild', 'riga']],
  ['THIS IS SO GOOD', []],
  ['an Italian meal', []],
])('the names in "%s"', (text, expected) => {
  expect(names(text)).toEqual(expected);
});

describe('prose', () => {
  const prose = (text: string, title: string | null = null) => texts(text, { mode: 'prose', title });

  test('relates named things, and takes a pronoun or a surname for the title', () => {
    const passage =
      'Edda Varnhol (born 1931) is a painter. She was born in Tartu. Varnhol was the daughter of Ilmar Kesk.';
    expect(prose(passage, 'Edda Varnhol')).toEqual([
      'Edda Varnhol was born in Tartu',
      'Edda Varnhol was the daughter of Ilmar Kesk',
    ]);
    expect(extract(passage, { mode: 'prose', title: 'Edda Varnhol' }).candidates[0]?.kind).toBe('KNOWLEDGE');
  });

  test('follows participles', () => {
    expect(
      prose('Salt in the Well is a 1961 film directed by Ana Brill and starring Teo Marsk.', 'Salt in the Well'),
    ).toEqual(['Salt in the Well is a 1961 film directed by Ana Brill and starring Teo Marsk']);
  });

  test('indexes a clause by each of its relations', () => {
    const [fact] = extract('Salt is a film directed by Ana Brill and starring Teo Marsk.', {
      mode: 'prose',
      title: 'Salt',
    }).candidates;
    expect(fact?.claims.map(({ triple }) => triple.object)).toEqual(['Ana Brill', 'Teo Marsk']);
  });

  test('does not take a pronoun for the title once someone else is the subject', () => {
    expect(prose('Edda Varnhol paints. Ilmar Kesk taught her. He was born in Narva.', 'Edda Varnhol')).toEqual([]);
  });

  test('takes brackets for another name only where they abbreviate', () => {
    expect(prose('We asked the Baltic Rail Union (BRU) and Tartu (Estonia).')).toEqual([
      'Baltic Rail Union is also known as BRU',
    ]);
  });

  test('leaves out what is denied or hedged', () => {
    expect(prose('Ana Brill was not born in Tartu. Teo Marsk allegedly married Ana Brill.')).toEqual([]);
  });
});
