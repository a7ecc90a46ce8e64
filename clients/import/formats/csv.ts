import { pipeline, Readable } from 'node:stream';
import { parse, type Info, type Options, type Parser } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { attempt, skipped, type Entry, type ReadOptions } from '../entry.ts';
import { peek } from '../files.ts';
import { headerScore, rowReader } from './rows.ts';

const DIALECT: Options = { trim: true, relax_quotes: true, relax_column_count: true, record_delimiter: '\n' };
const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_LINES = 30;
const MAX_ROW = 8_000_000;

interface Header {
  line: number;
  delimiter: string;
  columns: string[];
}

/** The rows of a table, whichever separator it has and whatever titles stand above it. */
export async function* readCsv(text: AsyncGenerator<string>, options: ReadOptions): AsyncGenerator<Entry> {
  const [head, whole] = await peek(text, 65_536);
  if (head.trim() === '') return;
  const { line, delimiter, columns } = findHeader(head, options);
  const read = rowReader(options);

  const parser: Parser = parse({
    ...DIALECT,
    delimiter,
    info: true,
    max_record_size: MAX_ROW,
    skip_records_with_error: true,
    // Faults travel among the rows, so that the rows before one are still delivered.
    on_skip: (error) => void parser.push({ problem: error?.message }),
  });
  pipeline(Readable.from(fromLine(whole, line + 1)), parser, () => {});

  let last = line;
  for await (const row of parser as AsyncIterable<{ record: string[]; info: Info } | { problem: string }>) {
    if ('problem' in row) throw new Error(`the row after line ${last} is broken (${row.problem.split(':')[0]})`);
    last = line + row.info.lines;
    const where = `line ${last}`;
    const cells = row.record;
    if (cells.every((cell) => cell === '') || cells[0] === '```') continue;
    if (cells.slice(columns.length).some((cell) => cell !== '')) {
      yield skipped(where, `it has more cells than the header: put text that holds "${delimiter}" in quotes`);
      continue;
    }
    const fields = Object.fromEntries(columns.map((name, index) => [name, cells[index] ?? '']));
    try {
      yield* attempt(where, () => [read(fields, where, 'table')]);
    } catch (cause) {
      throw new Error(`${where}: ${(cause as Error).message}`, { cause });
    }
  }
}

async function* fromLine(text: AsyncIterable<string>, line: number): AsyncGenerator<string> {
  let left = line - 1;
  for await (let chunk of text) {
    for (; left > 0 && chunk.includes('\n'); left--) chunk = chunk.slice(chunk.indexOf('\n') + 1);
    if (left === 0) yield chunk;
  }
}

/** The line near the top that names the most known columns, and then the most columns. */
function findHeader(head: string, options: ReadOptions): Header {
  let best: (Header & { score: number }) | undefined;
  for (const [index, text] of head.split('\n', HEADER_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const [columns = []] = parseAll(text, { ...DIALECT, delimiter, skip_records_with_error: true });
      const known = headerScore(columns, options);
      const score = known + (known > 0 && columns.filter(Boolean).length > 1 ? 0.5 : 0);
      if (score <= (best?.score ?? 0)) continue;
      // A table of one column has no separator, so its commas are text.
      best = { line: index + 1, delimiter: columns.length > 1 ? delimiter : '\0', columns, score };
    }
  }
  if (best) return best;
  const wanted = options.textColumn ? `"${options.textColumn}"` : 'text, content, message, memory or note';
  throw new Error(`no column is named ${wanted}: add a header row, or name the text's column with --text-column`);
}
