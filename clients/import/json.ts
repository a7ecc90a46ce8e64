import { getManyValues, isMany, none } from 'stream-chain/core';
import { Assembler } from 'stream-json/core/assembler.js';
import { jsoncParser } from 'stream-json/core/jsonc/parser.js';
import type { Token } from 'stream-json/core/parser.js';
import { peek } from './files.ts';

/** `list` numbers the arrays of a file: records of one list belong together, as a conversation's messages do. */
export type JsonRecord = { where: string } & ({ value: unknown; list: number } | { problem: string });

/** Keys under which exports wrap their list of records. */
const WRAPPERS = new Set(['conversations', 'results', 'memories', 'data', 'entities', 'relations', '@graph']);

/** A record is held whole. Each value counts for some characters more, since it takes memory even when empty. */
const MAX_RECORD = 64_000_000;
const VALUE_WEIGHT = 16;
const TOO_LARGE = `the record is over ${MAX_RECORD / 1e6} MB`;

type Found = { value: unknown; list: number } | { problem: string };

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
  let assembler = new Assembler();
  let depth = 0;
  let size = 0;
  let key = '';
  let list = 0;
  /** The depth of the records of the list that is open, if one is. */
  let listDepth: number | null = null;
  let hadList = false;

  return function* write(text) {
    const output = tokenize((text ?? none) as string);
    for (const token of isMany(output) ? (getManyValues(output) as Token[]) : []) {
      if (token.name === 'startArray' && listDepth === null && (depth === 0 || (depth === 1 && wrappers.has(key)))) {
        [listDepth, list, hadList, size, assembler] = [++depth, nextList(), true, 0, new Assembler()];
        continue;
      }
      if (token.name === 'keyValue' && depth === 1) key = token.value;
      if (token.name === 'startObject' || token.name === 'startArray') depth++;
      if (token.name === 'endObject' || token.name === 'endArray') depth--;
      if (listDepth !== null && depth < listDepth) listDepth = null;
      if (hadList && listDepth === null) {
        // What a wrapper holds beside its lists is no record.
        hadList = depth > 0;
        continue;
      }

      size += VALUE_WEIGHT + ('value' in token && typeof token.value === 'string' ? token.value.length : 0);
      if (size <= MAX_RECORD) assembler.consume(token);
      if (depth > (listDepth ?? 0)) continue;
      yield size > MAX_RECORD ? { problem: TOO_LARGE } : { value: assembler.current, list: listDepth ? list : 0 };
      [size, assembler] = [0, new Assembler()];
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
      for (const found of write(chunk)) yield { ...found, where: `record ${++count}` };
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
  for await (const line of lines(whole)) {
    const where = `line ${++number}`;
    if (line === null) yield { where, problem: TOO_LARGE };
    else if (line.trim() !== '' && !line.startsWith('```')) {
      for (const found of parseLine(line, () => ++lists)) yield { ...found, where };
    }
  }
}

function parseLine(line: string, nextList: () => number): Found[] {
  const write = splitter(new Set(), nextList);
  try {
    return [...write(line.trim().replace(/,$/, '')), ...write('\n'), ...write(null)];
  } catch {
    return [{ problem: 'the line is not valid JSON' }];
  }
}

/** Null stands for a line that is too long to hold. */
async function* lines(text: AsyncIterable<string>): AsyncGenerator<string | null> {
  let line: string | null = '';
  for await (const chunk of text) {
    for (const [index, piece] of chunk.split('\n').entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      line = line === null || line.length + piece.length > MAX_RECORD ? null : line + piece;
    }
  }
  yield line;
}
