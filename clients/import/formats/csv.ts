import { parse, type Options } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { attempt, BadFile, keyword, skipped, type Entry } from '../entry.ts';
import { decode, peek } from '../files.ts';
import type { Reading, ReadOptions } from '../reading.ts';
import { namesFor } from './columns.ts';
import { langChainRow } from './langchain.ts';
import { rowReader } from './rows.ts';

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
export async function* readCsv(reading: Reading): AsyncGenerator<Entry> {
  const [head, whole] = await peek(decode(reading.file, reading.options.encoding), 65_536);
  if (head.trim() === '') return;
  const { line, delimiter, columns } = findHeader(head, reading.options);
  const read = rowReader(reading);

  let last = line;
  for await (const row of rowsOf(fromLine(whole, line + 1), delimiter)) {
    if ('problem' in row) throw new Error(`the row after line ${last} is broken (${row.problem.split(':')[0]})`);
    last = line + row.lines;
    const where = `line ${last}`;
    const { cells } = row;
    if (cells.every((cell) => cell === '') || cells[0] === '```') continue;
    if (cells.slice(columns.length).some((cell) => cell !== '')) {
      yield skipped(where, `it has more cells than the header: put text that holds "${delimiter}" in quotes`);
    } else if (columns.length > 1 && columns.every((name, index) => name === cells[index])) {
      yield skipped(where, 'it repeats the header');
    } else {
      const fields = Object.fromEntries(columns.map((name, index) => [name, cells[index] ?? '']));
      yield* attempt(where, () => read(langChainRow(fields) ?? fields, where, { list: 'table' }));
    }
  }
}

type Row = { cells: string[]; lines: number } | { problem: string };

/** Faults travel among the rows, so that the rows before one are still delivered. */
async function* rowsOf(text: AsyncIterable<string>, delimiter: string): AsyncGenerator<Row> {
  const rows: Row[] = [];
  const parser = parse({
    ...DIALECT,
    delimiter,
    max_record_size: MAX_ROW,
    skip_records_with_error: true,
    on_record: (cells, { lines }) => void rows.push({ cells, lines }),
    on_skip: (error) => void rows.push({ problem: error?.message ?? '' }),
  });
  const ended = new Promise((resolve) => {
    parser.on('end', resolve).on('error', ({ message }) => resolve(rows.push({ problem: message })));
  });
  parser.resume();
  for await (const chunk of text) {
    await new Promise((resolve) => parser.write(chunk, resolve));
    yield* rows.splice(0);
  }
  parser.end();
  await ended;
  yield* rows;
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
  const names = namesFor(options);
  let best: (Header & { score: number }) | undefined;
  for (const [index, text] of head.split('\n', HEADER_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const [columns = []] = parseAll(text, { ...DIALECT, delimiter, skip_records_with_error: true });
      const keys = new Set(columns.map(keyword));
      const has = (part: string[]): boolean => part.some((name) => keys.has(name));
      const known = has(names.text) ? Object.values(names).filter(has).length : 0;
      const score = known + (known > 0 && columns.filter(Boolean).length > 1 ? 0.5 : 0);
      if (score <= (best?.score ?? 0)) continue;
      // A table of one column has no separator, so its commas are text.
      best = { line: index + 1, delimiter: columns.length > 1 ? delimiter : '\0', columns, score };
    }
  }
  if (best) return best;
  const wanted = options.textColumn ? `"${options.textColumn}"` : 'text, content, message, memory or note';
  const first = head.trimStart().split('\n', 1)[0]?.slice(0, 200);
  throw new BadFile(
    `no column is named ${wanted} in "${first}": add a header row, or name the text's column with --text-column`,
  );
}
