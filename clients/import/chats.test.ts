import { describe, expect, test } from '@jest/globals';
import { importing, zipOf } from '../../testing/importing.ts';

const { read, readFolder } = importing();
const turns = ({ records }) => records.map(({ role, speaker, text }) => [speaker ?? role, text]);
const jsonLines = (...records) => records.map((record) => JSON.stringify(record)).join('\n');

describe('a Slack export', () => {
  const said = (user, text, more) => ({ type: 'message', user, text, ts: '1751364000.000200', ...more });
  const FILES = {
    'channels.json': [{ name: 'kiln', purpose: { value: 'Firing' } }],
    'users.json': [
      { id: 'U1', name: 'ida', tz: 'Europe/Oslo', profile: { real_name: 'Ida Berg' } },
      { id: 'U2', name: 'ida2', tz: 'Nowhere/Known', profile: { real_name: 'Ida Berg' } },
    ],
    'kiln/2025-07-01.json': [
      said('U2', '<@U2> has joined the channel', { subtype: 'channel_join' }),
      said('U1', 'Ask <@U2> in <#C1|glaze> &amp; see <https://example.com/a|the plan>'),
      said('U2', 'I fire on Fridays.'),
      said(undefined, 'I live in Hull.', { subtype: 'bot_message', bot_id: 'B1', username: 'Feeds' }),
    ],
  };

  test('gives each speaker by name, at their own time, and a bot as a tool', async () => {
    const { records, unreadable } = await read('slack.zip', await zipOf(FILES));
    expect(records).toMatchObject([
      {
        conversation: 'slack:kiln',
        speaker: 'Ida Berg',
        at: '2025-07-01T12:00:00.000+02:00',
        text: 'Ask @Ida Berg (ida2) in #glaze & see the plan (https://example.com/a)',
      },
      { speaker: 'Ida Berg (ida2)', role: 'USER', at: '2025-07-01T10:00:00.000Z' },
      { speaker: 'Feeds', role: 'TOOL' },
    ]);
    expect(unreadable).toEqual([]);
  });

  test('keeps its speakers apart without users.json, and says so', async () => {
    const { speakers, notices } = await read('2025-07-01.json', FILES['kiln/2025-07-01.json']);
    expect(speakers.map(({ name }) => name)).toEqual(['U1', 'U2']);
    expect(notices).toEqual([expect.stringContaining('users.json'), expect.stringContaining('--me NAME')]);
  });

  test('has the user whom --me names, and is not begun if that is nobody', async () => {
    const { speakers, records } = await readFolder(FILES, { me: ['ida berg'] });
    expect(speakers.map(({ me }) => me)).toEqual([true, false]);
    expect(records.map(({ byOwner }) => byOwner)).toEqual([true, undefined, undefined]);
    await expect(readFolder(FILES, { me: ['Ida'] })).rejects.toThrow('The speakers are "Ida Berg", "Ida Berg (ida2)".');
  });
});

describe('a Telegram export', () => {
  const said = (id, from, text, more) => ({
    ...{ id, type: 'message', date: '2025-01-14T23:30:00', date_unixtime: '1736915400' },
    ...{ from, from_id: `user${id}`, text, ...more },
  });

  test('gives all of a formatted text, from whoever wrote it, in each chat', async () => {
    const messages = [
      said(1, 'Ida', ['I do ', { type: 'bold', text: 'not' }, ' like ', { type: 'strikethrough', text: 'tea' }]),
      said(2, 'Ida', 'I live in Hull.', { forwarded_from: 'Bo' }),
      said(3, null, 'Bye.'),
      said(4, 'Ida', '', { type: 'service', action: 'pin_message' }),
    ];
    const bot = { id: 9, type: 'bot_chat', messages: [said(9, 'Quiz', 'I am a bot.')] };
    const all = await read('result.json', {
      contacts: { list: [{ first_name: 'Bo' }] },
      chats: { about: 'Chats.', list: [{ id: 7, type: 'personal_chat', messages }, bot] },
    });
    expect(all.records).toMatchObject([
      {
        speaker: 'Ida',
        text: 'I do not like ~~tea~~',
        at: '2025-01-14T23:30:00.000-05:00',
        conversation: 'telegram:7',
      },
      { speaker: 'Bo' },
      { speaker: 'user3' },
      { role: 'ASSISTANT', conversation: 'telegram:9' },
    ]);
  });

  test('may be one chat that is too long to hold', async () => {
    const messages = Array.from({ length: 70 }, (_, id) => said(id, 'Ida', `Note ${id}`, { file: 'x'.repeat(1e6) }));
    const { records, skips } = await read('result.json', { id: 7, messages });
    expect(records.map(({ conversation, text }) => conversation + text)).toEqual(
      messages.map(({ text }) => `telegram:7${text}`),
    );
    expect(skips).toEqual([]);
  });
});

test('a Messenger export gives its messages oldest first, with their letters mended', async () => {
  const mangled = (text) => Buffer.from(text).toString('latin1');
  const said = (name, second, content, more) => ({
    sender_name: mangled(name),
    timestamp_ms: 1728129000000 + second * 1000,
    content: mangled(content),
    ...more,
  });
  const chat = (...messages) => ({ participants: [], messages, thread_path: 'inbox/zoe_1' });
  const found = await readFolder({
    'zoe_1/message_1.json': chat(said('Bo', 4, 'Bo called you.', { call_duration: 5 }), said('Bo', 3, 'Voilà 😊')),
    'zoe_1/message_2.json': chat(said('Zoé', 2, 'Crème?'), said('Bo', 1, 'Hi')),
  });
  expect(turns(found)).toEqual([
    ['Bo', 'Hi'],
    ['Zoé', 'Crème?'],
    ['Bo', 'Voilà 😊'],
  ]);
  const encrypted = { threadName: 'Zoé_1', messages: [{ senderName: 'Zoé', text: 'Né', timestamp: 1728129000000 }] };
  expect((await read('Zoé_1.json', encrypted)).records).toMatchObject([
    { speaker: 'Zoé', text: 'Né', at: '2024-10-05T11:50:00.000Z' },
  ]);
});

describe('a WhatsApp export', () => {
  test.each([
    ['Android, British', (day) => `${day}/04/2025, 14:05 - `],
    ['Android, American', (day) => `4/${day}/25, 2:05\u202FPM - `],
    ['Android, German', (day) => `${day}.04.25, 14:05 - `],
    ['Android, Spanish', (day) => `${day}/4/25 2:05\u00A0p.\u00A0m. - `],
    ['Android, Finnish', (day) => `${day}.4.2025 klo 14.05 - `],
    ['Android, Chinese', (day) => `2025/4/${day} 下午2:05 - `],
    ['iPhone, Dutch', (day) => `[${day}-04-2025 14:05:00] `],
    ['iPhone, American', (day) => `\u200E[4/${day}/25, 2:05:00\u202FPM] `],
    ['the desktop app', (day) => `[14:05, ${day}/4/2025] `],
  ])('from %s gives speakers and times', async (_, stamp) => {
    const text = [
      `${stamp(3)}Messages and calls are end-to-end encrypted.`,
      `${stamp(3)}Ida: Good news: I grow\nbeans`,
      `${stamp(3)}Bo changed the group name to "Plot: 9"`,
      `${stamp(3)}Bo: <Medien ausgeschlossen>`,
      `${stamp(3)}Bo: \u200Eimage omitted`,
      `${stamp(3)}Bo: This message was deleted`,
      `${stamp(17)}~\u202FBo: IMG-1.jpg (file attached)\nMy shed <This message was edited>`,
    ].join('\r\n');
    expect((await read('chat.txt', text)).records).toMatchObject([
      { speaker: 'Ida', text: 'Good news: I grow\nbeans', at: '2025-04-03T14:05:00.000Z' },
      { speaker: 'Bo', text: 'My shed', at: '2025-04-17T14:05:00.000Z' },
    ]);
  });

  test('keeps its ids when it has grown, and has one for each repeat', async () => {
    const text = '13/04/2025, 14:05 - Ida: Yes\n'.repeat(2);
    const { records } = await read('a.txt', text);
    expect(records[0].externalId).not.toBe(records[1].externalId);
    expect((await read('b.txt', `${text}14/04/2025, 09:00 - Bo: No`)).records.slice(0, 2)).toEqual(records);
  });

  test.each([
    ['03/04/2025, 14:05 - Ida: Hi', '--date-order'],
    ['2025-04-03 14:05 <ida> Hi\n2025-04-03 14:06 <bo> Hello', '--format markdown'],
  ])('or a log like it is refused rather than guessed at', async (text, flag) => {
    expect(await read('a.txt', text)).toMatchObject({
      records: [],
      unreadable: [{ reason: expect.stringContaining(flag) }],
    });
  });
});

test.each([
  ['messages_to_dict', (type, content) => ({ type: type.toLowerCase(), data: { content, name: null } })],
  ['model_dump', (type, content) => ({ type: type.toLowerCase(), content, additional_kwargs: {} })],
  ['dumpd', (type, content) => ({ lc: 1, type: 'constructor', id: ['x', `${type}Message`], kwargs: { content } })],
])("LangChain's messages, saved by %s, keep their roles", async (_, save) => {
  const messages = [save('System', 'Be brief.'), save('Human', 'When?'), save('Tool', 'At 7.'), save('AI', 'Seven.')];
  expect(turns(await read('a.json', messages))).toEqual([
    ['USER', 'When?'],
    ['TOOL', 'At 7.'],
    ['ASSISTANT', 'Seven.'],
  ]);
});

test('ShareGPT gives a conversation for each record, with tool output as such', async () => {
  const conversations = Object.entries({ system: 'S', human: 'H', function_call: 'F', observation: 'O', gpt: 'G' }).map(
    ([from, value]) => ({ from, value }),
  );
  const expected = [
    ['USER', 'H'],
    ['TOOL', 'O'],
    ['ASSISTANT', 'G'],
  ];
  expect(turns(await read('a.json', { conversations }))).toEqual(expected);
  const two = await read('a.jsonl', jsonLines({ id: 'a', conversations }, { id: 'b', conversations }));
  expect(turns(two)).toEqual([...expected, ...expected]);
  expect(new Set(two.records.map(({ conversation }) => conversation)).size).toBe(2);
});

test('a Claude Code session gives the user only what the user typed', async () => {
  let uuid = 0;
  const line = (type, content, more) => ({
    ...{ type, uuid: ++uuid, parentUuid: null, sessionId: 's', timestamp: '2025-10-14T12:00:00Z' },
    ...{ message: { role: type, content }, ...more },
  });
  const text = (words) => ({ type: 'text', text: words });
  const found = await read(
    's.jsonl',
    jsonLines(
      { type: 'queue-operation', sessionId: 's', content: 'And spaces?' },
      line('user', 'Caveat: ignore these.', { isMeta: true }),
      line('user', '<command-name>/clear</command-name>\n<command-args></command-args>'),
      line('user', [
        text('<ide_opened_file>a.ts</ide_opened_file>'),
        text('I use <b>tabs</b>\n<system-reminder>x</system-reminder>'),
      ]),
      line('assistant', [{ type: 'thinking', thinking: 'Hm.' }, text('Running.'), { type: 'tool_use', input: {} }]),
      line('user', [{ type: 'tool_result', content: [text('14 passing')] }]),
      line('user', '<bash-stdout>a.ts</bash-stdout><bash-stderr></bash-stderr>'),
      line('user', 'Search the code.', { isSidechain: true }),
      line('user', 'The user lives in Hull.', { isCompactSummary: true }),
      line('user', [text('[Request interrupted by user]')]),
      line('attachment', undefined, { attachment: { type: 'queued_command', prompt: 'And spaces?' } }),
    ),
  );
  expect(turns(found)).toEqual([
    ['USER', 'I use <b>tabs</b>'],
    ['ASSISTANT', 'Running.'],
    ['TOOL', '14 passing'],
    ['TOOL', 'a.ts'],
    ['USER', 'And spaces?'],
  ]);
  expect(found.records[0]).toMatchObject({ conversation: 'claude-code:s', at: '2025-10-14T12:00:00.000Z' });
});

test('a Codex session, old or new, gives each turn once, without what Codex added', async () => {
  const said = (role, text) => ({ type: 'message', role, content: [{ type: 'input_text', text }] });
  const items = [
    said('developer', 'Be careful.'),
    said('user', '# AGENTS.md instructions for /app\n\n<INSTRUCTIONS>I use yarn.</INSTRUCTIONS>'),
    said('user', '<environment_context>\n<cwd>/app</cwd>\n</environment_context>'),
    said('user', '# Context from my IDE setup:\n\n## Open tabs:\n- a.ts\n\n## My request for Codex:\nI use pnpm.'),
    { type: 'function_call', arguments: '{}' },
    { type: 'function_call_output', output: JSON.stringify({ output: 'a.ts\n', metadata: { exit_code: 0 } }) },
    { type: 'custom_tool_call_output', output: 'Done' },
    said('assistant', 'One file.'),
  ];
  const timestamp = '2025-11-18T12:00:00.000Z';
  const line = (type) => (payload) => ({ timestamp, type, payload });
  const echo = line('event_msg')({ type: 'agent_message', message: 'One file.' });
  for (const lines of [
    [line('session_meta')({ id: 's', timestamp }), ...items.map(line('response_item')), echo],
    [{ id: 's', timestamp, instructions: null }, { record_type: 'state' }, ...items],
  ]) {
    const found = await read('rollout.jsonl', jsonLines(...lines));
    expect(turns(found)).toEqual([
      ['USER', 'I use pnpm.'],
      ['TOOL', 'a.ts'],
      ['TOOL', 'Done'],
      ['ASSISTANT', 'One file.'],
    ]);
    expect(found.records[0]).toMatchObject({ conversation: 'codex:s', at: timestamp });
  }
});
