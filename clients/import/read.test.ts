import { createWriteStream, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import yazl from 'yazl';
import { scratchFolders } from '../../testing/scratch.ts';
import { instant } from './dates.ts';
import { importPath } from './index.ts';
import { readJson } from './json.ts';

const folder = scratchFolders();

async function readAt(path, options = {}) {
  const [records, skips] = [[], []];
  const onRecord = ({ type, conversation, owner, input }) => records.push({ type, conversation, owner, ...input });
  const { unreadable } = await importPath(path, { ...options, onRecord, onSkip: (skip) => void skips.push(skip) });
  return { records, skips, unreadable, texts: records.map(({ text }) => text) };
}

function read(name, content, options) {
  const path = join(folder(), name);
  writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return readAt(path, options);
}

const node = (parent, role, text, time, more = {}) => ({
  parent,
  message: { author: { role }, create_time: time, content: { content_type: 'text', parts: [text] }, ...more },
});

const CHAT = {
  id: 'c1',
  current_node: 'reply',
  mapping: {
    reply: node(
      'search',
      'assistant',
      'Try \uE200entity\uE202["city","Ghent",0]\uE201.\uE200cite\uE202turn0\uE201',
      null,
    ),
    root: { parent: null, message: null },
    typo: node('root', 'user', 'I row on Mondays.', 1700000900),
    edited: node('root', 'user', 'I row on Sundays.', 1700000000.5),
    search: node('edited', 'assistant', '{"q":"rowing"}', 1700000010, { recipient: 'web.run' }),
  },
};

describe('a ChatGPT export', () => {
  test('gives the kept branch in order, with its times, and says what it left', async () => {
    const { records, skips } = await read('conversations.json', [CHAT]);
    const at = '2023-11-14T22:13:20.500Z';
    expect(records).toMatchObject([
      { role: 'USER', text: 'I row on Sundays.', at, conversation: 'chatgpt:c1', externalId: 'edited' },
      { role: 'ASSISTANT', text: 'Try Ghent.', at },
    ]);
    expect(skips).toEqual([
      { where: 'conversations.json, record 1, message search', reason: 'it is a tool call or its result' },
      { where: 'conversations.json, record 1, message typo', reason: 'it is on an abandoned branch' },
    ]);
  });

  test('takes the newest branch where none is named, and ends on links that run in a circle', async () => {
    expect((await read('one.json', { ...CHAT, current_node: null })).texts).toEqual(['I row on Mondays.']);
    const mapping = { a: node('b', 'user', 'A', 1e9), b: node('a', 'user', 'B', 1e9) };
    expect((await read('one.json', { current_node: 'a', mapping })).texts).toEqual(['B', 'A']);
  });

  test('leaves out what is marked not to be remembered, wherever the mark stands', async () => {
    for (const file of [[{ ...CHAT, is_do_not_remember: true }], { is_do_not_remember: true, ...CHAT }]) {
      const { records, skips } = await read('conversations.json', file);
      expect(records).toEqual([]);
      expect(skips).toMatchObject([{ reason: 'it is marked not to be remembered' }]);
    }
  });

  test('is read from its zip, without the account files beside it', async () => {
    const [zip, path] = [new yazl.ZipFile(), join(folder(), 'export.ZIP')];
    zip.addBuffer(Buffer.from('{"text":"someone@example.com"}'), 'export/user.json');
    zip.addBuffer(Buffer.from('junk'), '__MACOSX/export/._conversations.json');
    zip.addBuffer(Buffer.from(JSON.stringify([CHAT])), 'export/conversations-000.json');
    zip.addBuffer(Buffer.from(JSON.stringify([{ ...CHAT, id: 'c2' }])), 'export/conversations-001.json');
    zip.end();
    await pipeline(zip.outputStream, createWriteStream(path));
    const { records, skips, unreadable } = await readAt(path);
    expect(records.map(({ conversation }) => conversation)).toEqual([
      'chatgpt:c1',
      'chatgpt:c1',
      'chatgpt:c2',
      'chatgpt:c2',
    ]);
    expect(skips[0].where).toBe('export/user.json');
    expect(unreadable).toEqual([]);
  });

  test('that was cut short keeps what came before the cut', async () => {
    const { records, unreadable } = await read('conversations.json', JSON.stringify([CHAT, CHAT]).slice(0, -40));
    expect(records).toHaveLength(2);
    expect(unreadable).toMatchObject([{ reason: 'the JSON is cut short after record 1' }]);
    expect((await read('export.zip', 'PK')).unreadable).toMatchObject([
      { reason: expect.stringContaining('not a whole zip') },
    ]);
  });
});

test('a Claude export gives the kept branch without thinking or tools', async () => {
  const blocks = [
    { type: 'thinking', thinking: 'Hm.' },
    { type: 'text', text: 'Lovely.' },
    { type: 'tool_use', text: 'x' },
  ];
  const chat_messages = [
    { uuid: 'a', sender: 'human', text: 'I grow figs.', content: [], created_at: '2025-02-01T08:00:00.123456Z' },
    { uuid: 'b', parent_message_uuid: 'a', sender: 'assistant', text: 'Retried.' },
    { uuid: 'c', parent_message_uuid: 'a', sender: 'assistant', text: 'Hm. Lovely.', content: blocks },
  ];
  const { records } = await read('x.json', { version: 1, conversations: [{ uuid: 'u', chat_messages }], next: null });
  expect(records).toMatchObject([
    { role: 'USER', text: 'I grow figs.', at: '2025-02-01T08:00:00.123Z', conversation: 'claude:u' },
    { role: 'ASSISTANT', text: 'Lovely.' },
  ]);
});

test("a mem0 export gives facts, but not the assistant's, the expired or, unasked, another user's", async () => {
  const results = [
    {
      id: '1',
      memory: 'Plays the oboe',
      user_id: 'ines',
      actor_id: 'Ines',
      metadata: { app: 'x' },
      created_at: '2025-01-01T10:00:00-08:00',
    },
    { id: '2', memory: 'Suggested a reed', user_id: 'ines', attributed_to: 'assistant' },
    { id: '3', memory: 'Has a concert soon', user_id: 'ines', expiration_date: '2020-01-01' },
    { id: '4', memory: 'Plays the tuba', user_id: 'omar' },
  ];
  const { records, skips } = await read('m.json', { results });
  expect(records).toMatchObject([
    { type: 'fact', speaker: 'Ines', at: '2025-01-01T18:00:00.000Z', metadata: { app: 'x', user_id: 'ines' } },
    { type: 'message', role: 'ASSISTANT' },
  ]);
  expect(skips.map(({ reason }) => reason)).toEqual(['it has expired', expect.stringContaining('--space-per-user')]);
  expect((await read('m.json', results, { spacePerUser: true })).records.at(-1)).toMatchObject({ owner: 'omar' });
});

test('a knowledge graph gives a document for each statement, and a broken line costs only itself', async () => {
  const entity = JSON.stringify({
    type: 'entity',
    name: 'Noor_Aziz',
    entityType: 'architect',
    observations: ['Cycles'],
  });
  const relation = JSON.stringify({ type: 'relation', from: 'Noor_Aziz', to: 'Arcus', relationType: 'works_at' });
  const { records, texts, skips } = await read('memory.jsonl', `${entity}\n{"type":\n\n${relation}`);
  expect(texts).toEqual(['Noor Aziz is an architect.', 'Noor Aziz: Cycles', 'Noor Aziz works at Arcus.']);
  expect(records[2].triples).toEqual([{ subject: 'Noor Aziz', relation: 'works at', object: 'Arcus' }]);
  expect(skips).toEqual([{ where: 'memory.jsonl, line 2', reason: 'the line is not valid JSON' }]);
  expect((await read('memory.json', `${entity}\n${relation}\n`)).records).toEqual(records);
});

describe("messages in OpenAI's format", () => {
  const messages = [
    { role: 'system', content: 'Be brief.' },
    {
      role: 'user',
      name: 'Kai',
      content: [
        { type: 'text', text: 'I knit.' },
        { type: 'image_url', image_url: {} },
      ],
    },
    { role: 'assistant', content: null, tool_calls: [] },
    { role: 'tool', content: 'Wool is on sale.' },
    { role: 'user', content: 'Again.' },
    { role: 'user', content: 'Again.' },
  ];

  test('have the same ids under any name or wrapping, and when the conversation has grown', async () => {
    const { records } = await read('a.json', messages);
    expect(records.map(({ role, speaker }) => [role, speaker])).toEqual([
      ['USER', 'Kai'],
      ['TOOL', undefined],
      ['USER', undefined],
      ['USER', undefined],
    ]);
    expect(new Set(records.map(({ externalId }) => externalId)).size).toBe(4);
    expect((await read('b.json', { model: 'm', messages })).records).toEqual(records);
    const grown = [...messages, { role: 'user', content: 'More.' }].map((each) => JSON.stringify(each)).join('\r\n');
    expect((await read('c.jsonl', grown)).records.slice(0, 4)).toEqual(records);
  });

  test('are one conversation to a line', async () => {
    const lines = [{ messages }, { messages: messages.slice(3) }].map((each) => JSON.stringify(each)).join('\n');
    expect(new Set((await read('a.jsonl', lines)).records.map(({ conversation }) => conversation)).size).toBe(2);
  });

  test('go in as several where one is too long', async () => {
    const text = 'word '.repeat(50_000).trim();
    const { texts } = await read('a.json', [{ role: 'user', content: text }]);
    expect(texts.map(({ length }) => length <= 100_000)).toEqual([true, true, true]);
    expect(texts.join(' ')).toBe(text);
  });
});

describe('a table', () => {
  const CLEAN = 'text,role,date\n"I like crème, a lot.",user,2024-03-15\n"Noted.\nTruly.",assistant,2024-03-04\n';

  test.each([
    ['Windows', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`, {}],
    ['an old Mac', CLEAN.replaceAll('\n', '\r').normalize('NFD'), {}],
    ['Excel as Unicode text', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'), { encoding: 'utf-16le' }],
    [
      'a German Excel',
      'sep=;\nNotes\n\nDate;Role ;TEXT;\n15.03.2024;User;I like crème, a lot.;\n;;;\n04.03.24;AI;"Noted.\nTruly.";',
      {},
    ],
    [
      'a spreadsheet',
      'Said\trole\tdate\nI like\u00A0crème, a lot.\tuser\t45366\n"Noted.\nTruly."\tbot\t3/4/2024',
      { dateOrder: 'mdy', textColumn: 'said' },
    ],
  ])('saved by %s reads like a clean one', async (_, content, options) => {
    const { records } = await read('clean.csv', CLEAN);
    expect(records).toMatchObject([
      { text: 'I like crème, a lot.', at: '2024-03-15T00:00:00.000Z' },
      { role: 'ASSISTANT' },
    ]);
    expect(await read('saved.CSV', content, options)).toMatchObject({ records, skips: [], unreadable: [] });
  });

  test.each([
    ['text,date\nHello,03/04/2024', 'line 2: "03/04/2024" may have its day or its month first'],
    ['a,b\n1,2', '--text-column'],
    [Buffer.from('text\ncrème', 'latin1'), '--encoding'],
  ])('that is ambiguous stops with the cause', async (content, cause) => {
    expect(await read('a.csv', content)).toMatchObject({
      records: [],
      unreadable: [{ reason: expect.stringContaining(cause) }],
    });
  });

  test('loses only its bad rows', async () => {
    const { texts, skips, unreadable } = await read(
      'a.csv',
      'text,date\nOne,\nTwo,soon\nThree,2024-01-01,extra\nFour,\n"Five,',
    );
    expect(texts).toEqual(['One', 'Four']);
    expect(skips.map(({ where }) => where)).toEqual(['a.csv, line 3', 'a.csv, line 4']);
    expect(unreadable).toMatchObject([{ reason: 'the row after line 5 is broken (Quote Not Closed)' }]);
  });

  test('gives facts, documents or messages as its columns say', async () => {
    expect((await read('a.csv', 'Memory\nI sail, often.')).records).toMatchObject([
      { type: 'fact', text: 'I sail, often.' },
    ]);
    expect((await read('a.csv', 'title,body,tag\nKnots,Tie a bowline.,sea')).records).toMatchObject([
      { type: 'document', title: 'Knots', metadata: { tag: 'sea' } },
    ]);
    expect((await read('a.csv', 'Date,Time,Author,Message\n2024-03-15,2:30 PM,Li,Hello')).records).toMatchObject([
      { type: 'message', speaker: 'Li', at: '2024-03-15T14:30:00.000Z' },
    ]);
  });
});

test('a folder of notes gives documents with their titles and dates, past a file that cannot be read', async () => {
  const root = folder();
  mkdirSync(join(root, '.obsidian'));
  writeFileSync(join(root, '.obsidian', 'app.json'), '{"text":"settings"}');
  writeFileSync(join(root, 'a.md'), '---\r\ntitle: Kiln\r\ndate: 2023-05-06\r\n---\r\nFire it slowly.\r\n');
  writeFileSync(join(root, 'b.json'), '{oops');
  writeFileSync(join(root, 'c.md'), '# Glaze\n\nStir it.');
  writeFileSync(join(root, 'clay.txt'), 'Wedge it.');
  const { records, unreadable } = await readAt(root);
  expect(records).toMatchObject([
    { title: 'Kiln', at: '2023-05-06T00:00:00.000Z', text: 'Fire it slowly.' },
    { title: 'Glaze' },
    { title: 'clay' },
  ]);
  expect(unreadable).toMatchObject([{ where: 'b.json' }]);
});

test.each([
  ['2024-01-31 10:30:45Z', '2024-01-31T10:30:45.000Z'],
  ['2024-01-31 10:30:45+02', '2024-01-31T08:30:45.000Z'],
  ['2024/1/31 9:05', '2024-01-31T09:05:00.000Z'],
  ['31 Jan 2024', '2024-01-31T00:00:00.000Z'],
  ['Wed, 31 Jan 2024 10:30:45 GMT', '2024-01-31T10:30:45.000Z'],
  ['January 31, 2024 2:30 PM', '2024-01-31T14:30:00.000Z'],
  ['20240131', '2024-01-31T00:00:00.000Z'],
  [1706697045000, '2024-01-31T10:30:45.000Z'],
])('the time %s is %s', (written, meant) => {
  expect(instant(written)).toBe(meant);
});

test.each(['2024-02-30', '2024-13-01', 'yesterday', '31 January', '2024', '2024-01-31 25:99'])(
  '%s is no date',
  (written) => {
    expect(() => instant(written)).toThrow('is not a date');
  },
);

test('JSON gives the same records however it is cut into chunks', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.jsonValue(), { maxLength: 5 }),
    fc.integer({ min: 1, max: 40 }),
    async (values, size) => {
      const text = `${' '.repeat(1024)}{"count":[1],"results":${JSON.stringify(values)},"next":{"a":[]}}`;
      async function* chunks() {
        for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
      }
      const found = [];
      for await (const { value } of readJson(chunks())) found.push(value);
      expect(JSON.stringify(found)).toBe(JSON.stringify(values));
    },
  );
  await fc.assert(property, { seed: 9, numRuns: 100 });
});
