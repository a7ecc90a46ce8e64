import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { importing, zipOf } from '../../testing/importing.ts';
import { readJson } from './json.ts';

const { read } = importing();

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
    const zip = await zipOf({
      'export/user.json': { text: 'someone@example.com' },
      '__MACOSX/export/._conversations.json': 'junk',
      'export/conversations-000.json': [CHAT],
      'export/conversations-001.json': [{ ...CHAT, id: 'c2' }],
    });
    const { records, skips, unreadable } = await read('export.ZIP', zip);
    expect(records.map(({ conversation }) => conversation)).toEqual([
      'chatgpt:c1',
      'chatgpt:c1',
      'chatgpt:c2',
      'chatgpt:c2',
    ]);
    expect(skips.at(-1).where).toBe('export/user.json');
    expect(unreadable).toEqual([]);
  });

  test("is read from the privacy portal's zips in a zip, without the rest of the account", async () => {
    const zip = await zipOf({
      'Financial/invoices.csv': 'note\nPaid.',
      'User Online Activity/Conversations__1-chatgpt-0001.zip': await zipOf({
        'conversations-000.json': [CHAT],
        'chat.html': '<p>All of it again.',
      }),
      'User Online Activity/Files__1-files-0001.zip': 'never opened',
      'report.html': '<p>Your report.',
    });
    expect(await read('openai.zip', zip)).toMatchObject({ texts: ['I row on Sundays.', 'Try Ghent.'], unreadable: [] });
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

test('a Claude export keeps the text beside blocks of unknown types, and counts those', async () => {
  const placeholder = '```\nThis block is not supported on your current device yet.\n```';
  const chat_messages = [
    { sender: 'human', text: `I grow figs.\n${placeholder}`, content: [{ type: 'novel' }] },
    { sender: 'assistant', content: [{ type: 'token_budget' }, { type: 'text', text: 'Lovely.' }] },
    { sender: 'human', text: '', content: [{ type: 'dictation', text: 'And plums.' }] },
    { sender: 'assistant', text: 'Hm.', content: [{ type: 'thinking', thinking: 'Hm.' }] },
  ];
  const { texts, skips } = await read('c.json', [{ uuid: 'u', chat_messages }]);
  expect(texts).toEqual(['I grow figs.', 'Lovely.', 'And plums.']);
  expect(skips.map(({ reason }) => reason)).toEqual([
    'it is a block of type "novel"',
    'it is a block of type "token_budget"',
    "it is the assistant's reasoning",
  ]);
});

test("a Claude export in parts gives its chats, memories and projects, and not the account's details", async () => {
  const updated_at = '2026-02-01T00:00:00Z';
  const manifest = { data_files: [{ export_url: 'https://example.com/1' }] };
  const zip = await zipOf({
    'manifest.json': manifest,
    'conversations-000.zip': await zipOf({
      'conversations.json': [{ chat_messages: [{ sender: 'human', text: 'Hi.' }] }],
    }),
    'light_metadata-000.zip': await zipOf({ 'users.json': [{ text: 'someone@example.com' }] }),
    'memories-000.zip': await zipOf({
      'memories/a.json': {
        conversations_memory: 'Ida grows figs.',
        project_memories: { p: 'The orchard is new.' },
        memory_files: [{ path: '/people/bo.md', content: '---\nname: Bo\n---\nBo prunes.', updated_at }],
      },
    }),
    'projects-000.zip': await zipOf({
      'projects/p.json': { uuid: 'p', docs: [{ filename: 'soil.md', content: 'Loam.' }] },
    }),
  });
  expect((await read('claude.zip', zip)).records).toMatchObject([
    { type: 'message', text: 'Hi.' },
    { type: 'document', text: 'Ida grows figs.' },
    { text: 'The orchard is new.' },
    { title: 'Bo', text: 'Bo prunes.', at: '2026-02-01T00:00:00.000Z' },
    { title: 'soil', text: 'Loam.' },
  ]);
  expect((await read('manifest.json', manifest)).unreadable[0].reason).toContain('download them');
});

test('a zip that unpacks past the limit, or is nested too deep, is refused whole', async () => {
  const inner = await zipOf({ 'a.txt': 'Hello.' });
  // The size that the zip's directory declares for its file.
  inner.writeUInt32LE(2e9, inner.indexOf('PK\x01\x02') + 24);
  const deep = await zipOf({ 'b.zip': await zipOf({ 'c.zip': await zipOf({ 'd.zip': inner }) }) });
  for (const [zip, cause] of [
    [inner, 'unpacks to over 1 GB'],
    [await zipOf({ 'fine.txt': 'Fine.', 'inner.zip': inner }), 'unpacks to over 1 GB'],
    [deep, 'more than 3 deep'],
  ]) {
    expect(await read('a.zip', zip)).toMatchObject({
      records: [],
      unreadable: [{ where: 'a.zip', reason: expect.stringContaining(cause) }],
    });
  }
});

test("a page of mem0's Node SDK keeps users, dates and roles, leaves out the deleted, and says that it is a page", async () => {
  const results = [
    { id: '1', memory: 'Rows', userId: 'ines', createdAt: '2025-01-01T10:00:00Z', metadata: { actorId: 'Ines' } },
    { id: '2', memory: 'Suggested oars', userId: 'ines', attributedTo: 'assistant' },
    { id: '3', memory: 'Lives in Ghent', userId: 'ines', isDeleted: true },
    { id: '4', memory: 'Lives in Bruges', userId: 'ines', deleted_at: '2025-02-01' },
    { id: '5', memory: 'Sails', userId: 'omar', state: 'active', deletedAt: null },
  ];
  const { records, notices } = await read('m.json', { count: 9, results, next: null }, { spacePerUser: true });
  expect(records).toMatchObject([
    { type: 'fact', owner: 'ines', speaker: 'Ines', at: '2025-01-01T10:00:00.000Z' },
    { role: 'ASSISTANT' },
    { owner: 'omar' },
  ]);
  expect(notices[0]).toContain('one page of several, with 5 of 9 records');
  expect((await read('m.json', { count: 5, next: null, results })).notices.join()).not.toContain('page');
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
    { type: 'fact', speaker: 'Ines', at: '2025-01-01T10:00:00.000-08:00', metadata: { app: 'x', user_id: 'ines' } },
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

  test("keep the ids that they have always had, whatever their time's offset", async () => {
    const { records } = await read('a.json', [{ role: 'user', content: 'I knit.', at: '2024-01-31T10:00:00+02:00' }]);
    expect(records).toMatchObject([
      { at: '2024-01-31T10:00:00.000+02:00', externalId: 'digest:03fd10a683abb1d27584f081' },
    ]);
  });

  test("take their conversation's date, and give a tool's result in the user's turn to the tool", async () => {
    const content = [{ type: 'tool_result', content: [{ type: 'text', text: 'I live in Hull.' }] }];
    const { records } = await read('a.json', { messages: [{ role: 'user', content }], created_at: '2024-01-31' });
    expect(records).toMatchObject([{ role: 'TOOL', text: 'I live in Hull.', at: '2024-01-31T00:00:00.000Z' }]);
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
    ['Excel as Unicode text', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'), {}],
    ['Excel for Western Europe', Buffer.from(CLEAN, 'latin1'), { encoding: 'windows-1252' }],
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

  test.each([
    ['13/06/2025', '2025-06-05'],
    ['06/13/2025', '2025-05-06'],
  ])('settles an ambiguous date by a later one, %s', async (later, day) => {
    const { records } = await read('a.csv', `text,date\nOne,05/06/2025\nTwo,${later}`);
    expect(records.map(({ at }) => at.slice(0, 10))).toEqual([day, '2025-06-13']);
  });

  test.each([
    ['One,2025-01-01\nTwo,05/06/2025', 'no other date tells which'],
    ['One,13/06/2025\nTwo,06/13/2025\nThree,05/06/2025', 'both "13/06/2025" and "06/13/2025" occur'],
  ])('gives no row at all where its dates do not settle one', async (rows, cause) => {
    expect(await read('a.csv', `text,date\n${rows}`)).toMatchObject({
      records: [],
      unreadable: [{ reason: expect.stringContaining(cause) }],
    });
  });

  test('never gives the user a row whose speaker or role is blank', async () => {
    expect((await read('a.csv', 'User Name,Message\n,One\nLi,Two')).records).toMatchObject([
      { speaker: 'Unknown speaker' },
      { speaker: 'Li' },
    ]);
    expect((await read('a.csv', 'role,text\n,One\nassistant,Two')).texts).toEqual(['Two']);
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

describe('a file of no known format', () => {
  const TABLE = 'Absender;Datum;Art;text\nAnna;13.06.2025;human;Eins\nBert;14.06.2025;ai;Zwei';

  test('is refused, with the fields and their flags, where its speakers, roles or dates would be lost', async () => {
    const { records, unreadable } = await read('a.csv', TABLE);
    expect(records).toEqual([]);
    for (const flag of ['--speaker-column "Absender"', '--date-column "Datum"', '--role-column "Art"']) {
      expect(unreadable[0].reason).toContain(flag);
    }
    const columns = { speakerColumn: 'absender', dateColumn: 'Datum', roleColumn: 'Art' };
    expect((await read('a.csv', TABLE, columns)).records).toMatchObject([
      { speaker: 'Anna', role: 'USER', at: '2025-06-13T00:00:00.000Z' },
      { speaker: 'Bert', role: 'ASSISTANT' },
    ]);
    const without = await read('a.csv', TABLE, { speakerColumn: 'none', dateColumn: 'none', roleColumn: 'none' });
    expect(without).toMatchObject({ texts: ['Eins', 'Zwei'], dates: { undated: 2 } });
    expect((await read('a.csv', TABLE, { ...columns, dateColumn: 'Tag' })).unreadable[0].reason).toContain(
      'no column "Tag"',
    );
  });

  test.each([
    [{ posted_by: 'ann' }, { posted_by: 'ann' }, '--speaker-column "posted_by"'],
    [{ role: 'user', user_id: 1 }, { role: 'user', user_id: 2 }, '--speaker-column "user_id"'],
    [{ info: { moment: 1736855708000 } }, {}, '--date-column "info.moment"'],
    [{ is_user: true }, { is_user: false }, '--role-column "is_user"'],
  ])('is refused for %j', async (first, second, flag) => {
    const { records, unreadable } = await read(
      'a.json',
      [first, second].map((fields) => ({ text: 'Hi', ...fields })),
    );
    expect([records, unreadable[0].reason]).toEqual([[], expect.stringContaining(flag)]);
  });

  test('is read where its other fields are none of those, or a flag maps them', async () => {
    const rows = [
      { id: 1736855708, text: 'One', category: 'Travel', city: 'Porto', user_id: 7, version: '1.2.3', is_user: true },
      { id: 1736855709, text: 'Two', category: 'Food', city: 'Ghent', user_id: 7, version: '1.2.4', is_user: false },
    ];
    expect(await read('a.json', rows, { roleColumn: 'is_user' })).toMatchObject({ roles: { USER: 1, ASSISTANT: 1 } });
    expect((await read('a.json', [{ content: 'Hi', author: { name: 'Li' } }])).records).toMatchObject([
      { speaker: 'Li' },
    ]);
  });
});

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
      for await (const record of readJson(chunks())) if ('value' in record) found.push(record.value);
      expect(JSON.stringify(found)).toBe(JSON.stringify(values));
    },
  );
  await fc.assert(property, { seed: 9, numRuns: 100 });
});
