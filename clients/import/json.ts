import { getManyValues, isMany, none } from 'stream-chain/core';
import { Assembler } from 'stream-json/core/assembler.js';
import { jsoncParser } from 'stream-json/core/jsonc/parser.js';
import type { Token } from 'stream-json/core/parser.js';
import type { Fields } from './entry.ts';
import { lines, peek } from './files.ts';

/**
 * `list` numbers the arrays of a file: records of one list belong together, as a conversation's messages do. A record
 * with very many `messages` comes several times, with some of them each time, and `more` on all but the last.
 */
type Found =
  | { value: unknown; list: number; more?: boolean }
  /** What an object holds beside its lists of records, and how many those were. */
  | { wrapper: Fields; count: number }
  | { problem: string };

export type JsonRecord = { where: string } & Found;

/** The paths under which exports wrap their list of records. */
const WRAPPERS = new Set([
  ...['conversations', 'results', 'memories', 'data', 'entities', 'relations', '@graph'],
  ...['chats.list', 'left_chats.list'],
]);

/** A record is held whole. Each value counts for some characters more, since it takes memory even when empty. */
const MAX_RECORD = 64_000_000;
const SLICE = 16_000_000;
const VALUE_WEIGHT = 16;
const TOO_LARGE = `the record is over ${MAX_RECORD / 1e6} MB`;

/**
 * Splits JSON into records as it arrives: the items of a top-level array or of a wrapped one, and otherwise each
 * top-level value. `write(null)` ends the text.
 */
function splitter(wrappers: Set<string>, nextList: () => number): (text: string | null) => Generator<Found> {
  const tokenize = jsoncParser({
    jsonStreaming: true,
    streamValues: false,
    streamWhitespace: false,
    streamComments: false,
    packComments: false,
    maxPackedLength: MAX_RECORD,
  });
  const fresh = (): { assembler: Assembler; size: number } => ({ assembler: new Assembler(), size: 0 });
  let [top, item] = [fresh(), fresh()];
  let depth = 0;
  /** The list that is open, if one is, with the depth of its records. */
  let list: { number: number; depth: number } | null = null;
  /** How many records the lists of this top-level value have given. */
  let count: number | null = null;

  function opensList(): boolean {
    const { path, key } = top.assembler;
    return depth === 0 || (depth <= 2 && top.size <= MAX_RECORD && wrappers.has([...path, key].join('.')));
  }

  return function* write(text) {
    const output = tokenize((text ?? none) as string);
    for (const token of isMany(output) ? (getManyValues(output) as Token[]) : []) {
      const opens = token.name === 'startArray' && !list && opensList();
      if (token.name === 'startObject' || token.name === 'startArray') depth++;
      if (token.name === 'endObject' || token.name === 'endArray') depth--;
      if (list && depth < list.depth) list = null;

      const held = list ? item : top;
      const { assembler } = held;
      held.size += VALUE_WEIGHT + ('value' in token && typeof token.value === 'string' ? token.value.length : 0);
      const fits = held.size <= MAX_RECORD;
      if (fits) assembler.consume(token);

      if (opens) [list, count] = [{ number: nextList(), depth }, count ?? 0];
      else if (list && depth === list.depth) {
        yield fits ? { value: assembler.current, list: list.number } : { problem: TOO_LARGE };
        [item, count] = [fresh(), (count ?? 0) + 1];
      } else if (depth === 0) {
        if (count === null) yield fits ? { value: assembler.current, list: 0 } : { problem: TOO_LARGE };
        else if (fits && !Array.isArray(assembler.current)) yield { wrapper: assembler.current as Fields, count };
        [top, count] = [fresh(), null];
      } else if (fits && held.size > SLICE && assembler.depth === 2 && assembler.path[0] === 'messages') {
        if (!Array.isArray(assembler.current)) continue;
        const value = { ...(assembler.stack[0] as Fields), messages: assembler.current.splice(0) };
        yield { value, list: list?.number ?? 0, more: true };
        held.size = 0;
      }
    }
  };
}

/** The records of a JSON file. Broken JSON ends it with an error, since nothing after the fault can be trusted. */
export async function* readJson(text: AsyncGenerator<string>): AsyncGenerator<JsonRecord> {
  let lists = 0;
  let count = 0;
  const write = splitter(WRAPPERS, () => ++lists);
  function* records(chunk: string | null): Generator<JsonRecord> {
    try {
      for (const found of write(chunk)) {
        yield { ...found, where: `record ${count + 1}` };
        if (!('wrapper' in found || 'more' in found)) count++;
      }
    } catch (cause) {
      const fault = chunk === null ? 'is cut short' : `is broken (${(cause as Error).message})`;
      throw new Error(`the JSON ${fault}${count > 0 ? ` after record ${count}` : ''}`, { cause });
    }
  }
  const [head, whole] = await peek(text, 1024);
  if (head.trimStart().startsWith('```')) throw new Error('it starts with a Markdown code fence: remove the ``` lines');
  for await (const chunk of whole) yield* records(chunk);
  yield* records(null);
}

/** The records of a file with one JSON value a line. A broken line costs only itself. */
export async function* readJsonLines(text: AsyncGenerator<string>): AsyncGenerator<JsonRecord> {
  const [head, whole] = await peek(text, 1024);
  if (/^(\[|\{ *\n)/.test(head.trimStart())) return yield* readJson(whole);

  let lists = 0;
  let number = 0;
  for await (const line of lines(whole, MAX_RECORD)) {
    const where = `line ${++number}`;
    if (line === null) yield { where, problem: TOO_LARGE };
    else if (line.trim() !== '' && !line.startsWith('```')) {
      for (const found of parseLine(line, () => ++lists)) yield { ...found, where };
    }
  }
}

function parseLine(line: string, nextList: () => number): Found[] {
  try {
    if (line.startsWith('{') && line.length < SLICE) return [{ value: JSON.parse(line), list: 0 }];
  } catch {
    // The slower parser also takes comments, trailing commas and several values.
  }
  const write = splitter(new Set(), nextList);
  try {
    return [...write(line.trim().replace(/,$/, '')), ...write('\n'), ...write(null)];
  } catch {
    return [{ problem: 'the line is not valid JSON' }];
  }
}
