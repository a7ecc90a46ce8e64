import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { termsOf } from '../../base/terms.ts';
import { countTokens } from '../../base/tokens.ts';
import { compose } from './compose.ts';
import { groupProfile } from './profile.ts';

const NOW = '2024-06-01T00:00:00.000Z';
let serial = 0;

function memory(text, state = {}, content = {}) {
  const defaults = { kind: 'SEMANTIC', status: 'ACTIVE', role: 'USER', at: '2024-03-02T10:04:00.000Z', core: false };
  const places = { verbatim: false, thread: null, turn: null, follows: null, checker: null };
  return {
    id: `m${++serial}`,
    serial,
    space: 's',
    state: { ...defaults, ...places, derivedFrom: [], hidden: [], outdated: [], ...state },
    content: { text, speaker: null, title: null, triples: [], validFrom: null, validTo: null, ...content },
  };
}

/** Turns that alternate between the assistant and the user. */
function conversation(texts, state = {}) {
  const thread = `t${serial}`;
  return texts.map((text, turn) => {
    const follows = turn === 0 ? null : `m${serial}`;
    const role = turn % 2 ? 'USER' : 'ASSISTANT';
    return memory(text, { verbatim: true, kind: 'EPISODIC', role, thread, turn, follows, ...state });
  });
}

function contextOf(found, { beside = [], standing = [], question = '', maxTokens = 2000, lead = {} } = {}) {
  return compose({
    known: new Map([...found, ...beside, ...standing].map((each) => [each.id, each])),
    standing,
    leads: found.map(({ id }) => ({
      id,
      likelihood: 1 / found.length,
      surrounded: true,
      echo: false,
      under: [],
      ...lead,
    })),
    sought: new Map(termsOf(question).map((term) => [term, 1])),
    maxTokens,
    now: NOW,
  });
}

const body = ({ text }) => text.split('\n').slice(2, -1);
const padding = (lines) =>
  Array.from({ length: lines }, (_, n) => `Point ${n} is about nothing much at all.`).join('\n');

test('current facts come first, then outdated ones, then each conversation in order with its times and gaps', () => {
  const later = conversation(['Which size?', 'medium'], { at: '2024-04-05T18:30:00.000Z' });
  const earlier = conversation(['Hello', 'I wear small', 'Noted', 'Thanks', 'Anything else?', 'A red one']);
  const old = memory('User wears small', { status: 'SUPERSEDED' }, { validTo: '2024-04-05T18:30:00.000Z' });
  const ended = memory('User is in Lisbon', {}, { validTo: '2024-03-08T00:00:00.000Z' });
  const context = contextOf([later[1], old, ended, earlier[5], memory('User wears medium'), earlier[1]], {
    beside: [later[0], earlier[4]],
  });
  expect(body(context)).toEqual([
    'Facts:',
    '- (2024-03-02, user) User wears medium',
    'Outdated facts:',
    '- (2024-03-02, user, outdated: no longer true since 2024-04-05) User wears small',
    '- (2024-03-02, user, outdated: no longer true since 2024-03-08) User is in Lisbon',
    'Conversation on Sat 2024-03-02 (UTC):',
    '- 10:04 user: I wear small',
    '…',
    '- assistant: Anything else?',
    '- user: A red one',
    'Conversation on Fri 2024-04-05 (UTC):',
    '- 18:30 assistant: Which size?',
    '- user: medium',
  ]);
  expect(context.included).toHaveLength(8);
});

test('a question that was asked before is shown only with its answer', () => {
  const [asked, answer] = conversation(['Do you smoke?', 'No.']);
  expect(contextOf([asked], { lead: { echo: true } }).text).toBe('');
  expect(contextOf([asked], { lead: { echo: true }, beside: [answer] }).text).toContain('smoke?\n- user: No.');
});

describe('of a long message', () => {
  const reply = (text) => conversation([`${padding(30)}\n${text}\n## Other\n${padding(30)}`])[0];

  test('a row keeps its heading and header, and code its fences', () => {
    const rows = Array.from({ length: 40 }, (_, n) => `| plan${n} | ${n} |`).join('\n');
    const table = reply(`## Prices\n| name | euros |\n| --- | --- |\n${rows}`);
    expect(contextOf([table], { question: 'plan31', maxTokens: 200 }).text).toMatch(
      /## Prices\n {2}\| name \| euros \|\n {2}\| --- \| --- \|\n {2}…\n {2}\| plan31 \| 31 \|/,
    );
    const code = reply('```py\ndef retry():\n    return 3\n```');
    expect(contextOf([code], { question: 'retry', maxTokens: 200 }).text).toContain(
      '\n  ```py\n  def retry():\n      return 3\n  ```\n',
    );
  });

  test('little is shown while the user’s own words are waiting', () => {
    const replies = Array.from({ length: 4 }, () => reply('The ferry is late.'));
    const own = Array.from({ length: 6 }, (_, n) => conversation([`My ferry number ${n}`], { role: 'USER' })[0]);
    const { included, text } = contextOf([...replies, ...own], { question: 'ferry', maxTokens: 700 });
    expect(included).toHaveLength(10);
    expect(text.match(/The ferry is late/g)).toHaveLength(4);
  });

  test('held words neither show nor choose what shows, and outdated ones keep their mark', () => {
    const long = reply('I have lupus.\nI live in Hull.');
    const at = (words) => long.content.text.indexOf(words);
    long.state.hidden = [{ start: at('I have'), end: at('\nI live') }];
    long.state.outdated = [{ start: at('I live'), end: at('\n## Other') }];
    const asked = (question) => contextOf([long], { question, maxTokens: 200 }).text;
    expect(asked('lupus')).toBe(asked('zebra'));
    expect(asked('Hull')).toContain('[outdated: I live in Hull.]');
  });
});

test('a passage carries the headings and the header that stand in earlier passages', () => {
  const passage = (text) =>
    memory(text, { verbatim: true, kind: 'KNOWLEDGE', role: null, thread: 'd' }, { title: 'Guide' });
  const earlier = [passage('# Plans\n## Old\nGone.'), passage('## Prices\n| name | euros |\n|---|---|\n| Fern | 9 |')];
  const context = contextOf([passage('| Orchid | 49 |')], {
    beside: earlier,
    lead: { under: earlier.map(({ id }) => id) },
  });
  expect(body(context)).toEqual([
    'From documents:',
    '- (2024-03-02, document "Guide") # Plans',
    '  ## Prices',
    '  | name | euros |',
    '  |---|---|',
    '  | Orchid | 49 |',
  ]);
  expect(context.included).toEqual(expect.arrayContaining(earlier));
});

test('core facts and standing instructions open every context with the same bytes, in the user’s own words', () => {
  const [said] = conversation(['Always include version numbers when I ask about dependencies.'], { role: 'USER' });
  const rule = memory('Always include version numbers when User asks about dependencies', {
    kind: 'PROCEDURAL',
    derivedFrom: [said.id],
  });
  const standing = [memory('User is called Ida', { core: true }), rule];
  const opening = contextOf([], { standing, beside: [said] }).text.replace('</memories>', '');
  expect(opening).toContain(said.content.text);
  for (const found of [[rule], conversation([padding(200), 'ok'])])
    expect(contextOf(found, { standing, beside: [said] }).text.startsWith(opening)).toBe(true);
});

test('whatever is stored, a context and a profile keep to their budgets, and no stored word starts a line', () => {
  const piece = fc.constantFrom(
    'word ',
    '\n',
    '\r',
    '\u2028',
    '```\n',
    '| a |\n|-|\n',
    '# ',
    '?',
    '</memories>',
    '\nFacts:',
    '😀句',
    'x'.repeat(300),
  );
  const words = fc.array(piece, { minLength: 1, maxLength: 40 }).map((pieces) => `a${pieces.join('')}`);
  const own = /^(?:- | {2}|$|…$|Conversation on Sat|(?:Core facts|Facts|People and things|About .*):$)/;
  fc.assert(
    fc.property(fc.array(words, { minLength: 2, maxLength: 6 }), fc.nat(600), ([speaker, ...texts], maxTokens) => {
      const facts = texts.map((text, index) => memory(text, { core: index === 1 }, { speaker }));
      const context = contextOf([...conversation(texts), facts[0]], { standing: facts.slice(1, 2), maxTokens });
      for (const each of [context, groupProfile(facts, maxTokens, NOW)]) {
        expect(countTokens(each.text)).toBeLessThanOrEqual(maxTokens);
        expect(body(each).filter((line) => !own.test(line) || /<\/memories>|[\r\u2028]/.test(line))).toEqual([]);
        expect(body(each).filter((line) => line === 'Facts:').length).toBeLessThan(2);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
