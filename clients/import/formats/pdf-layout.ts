/** A PDF says only where each run of letters stands. Headings, paragraphs and tables are told from that. */
import { markdownTable } from '../documents.ts';

interface Cell {
  left: number;
  right: number;
  text: string;
}

/** Distances are in points, and `y` grows upward. */
export interface Line {
  y: number;
  size: number;
  cells: Cell[];
}

/** Gaps, as multiples of the letters' size. */
const [WORD_GAP, CELL_GAP, PARAGRAPH_GAP, ROW_GAP] = [0.15, 1, 1.65, 4];
const HEADING_SIZE = 1.12;
const ITEM = /^([•◦▪‣●■\uF0B7]\s*|[-–*]\s+|(?=\d{1,3}[.)]\s))/;

/** Runs come in the order in which they were drawn, which follows the columns of a page. */
export function linesOf(runs: { str: string; transform: number[]; width: number }[]): Line[] {
  const lines: Line[] = [];
  let spaced = false;
  for (const { str, transform, width } of runs) {
    if (str.trim() === '') {
      spaced ||= str !== '';
      continue;
    }
    const [a = 1, b = 0, c = 0, d = 0, e = 0, f = 0] = transform;
    // Measured along the run's own direction, so that a turned page reads like an upright one.
    const [size, along] = [Math.hypot(c, d), Math.hypot(a, b) || 1];
    const [left, y] = [(a * e + b * f) / along, (a * f - b * e) / along];
    const [line, cell] = [lines.at(-1), { left, right: left + width, text: str }];
    const last = line?.cells.at(-1);
    if (!line || !last || Math.abs(line.y - y) > Math.max(size, line.size) / 2) lines.push({ y, size, cells: [cell] });
    else if (left - last.right > size * CELL_GAP && !/^([^\p{L}\p{N}]|\d{1,3}[.)])$/u.test(last.text))
      line.cells.push(cell);
    else {
      last.text += spaced || left - last.right > size * WORD_GAP ? ` ${str}` : str;
      last.right = cell.right;
      // A bullet or an initial may be larger than its line.
      if (str.length * 2 >= last.text.length && line.cells.length === 1) line.size = size;
    }
    spaced = false;
  }
  return lines;
}

function textOf({ cells }: Line): string {
  return cells
    .map(({ text }) => text)
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Each page as Markdown, under the headings that it continues. A sentence belongs to the page on which it begins. */
export function markdownPages(all: Line[][]): string[] {
  const pages = withoutMargins(all);
  const levelOf = headingLevels(pages.flat());
  const blocks = pages.map((lines) => blocksOf(lines, levelOf));
  let headings: string[] = [];
  return blocks.map((page, index) => {
    const [last, next] = [page.at(-1) ?? '', blocks[index + 1] ?? []];
    const rest = /^[^#|].*[\p{L}\d,;-]$/su.test(last) && /^\p{Ll}.*?([.!?](?= |$)|$)/u.exec(next[0] ?? '')?.[0];
    if (rest) [page[page.length - 1], next[0]] = [joined(last, rest), next[0]?.slice(rest.length).trim() ?? ''];

    const depth = (block: string = ''): number => /^#+(?= )/.exec(block)?.[0].length ?? Infinity;
    const own = page.filter(Boolean);
    const above = own.length > 0 ? headings.filter((heading) => depth(heading) < depth(own[0])) : [];
    for (const block of own.filter((each) => depth(each) < Infinity)) {
      headings = [...headings.filter((heading) => depth(heading) < depth(block)), block];
    }
    return [...above, ...own].join('\n\n');
  });
}

/** Without page numbers, or the first and last lines that most pages repeat at one height. */
function withoutMargins(pages: Line[][]): Line[][] {
  const edges = pages.map((lines) => {
    const sorted = lines.toSorted((a, b) => a.y - b.y);
    // A margin stands apart from the text, as a table's repeated header does not.
    const apart = (line?: Line, next?: Line): Line[] =>
      line && Math.abs(line.y - (next?.y ?? Infinity)) > line.size * 2 ? [line] : [];
    return new Set([...apart(sorted[0], sorted[1]), ...apart(sorted.at(-1), sorted.at(-2))]);
  });
  const keyOf = (line: Line, page: number): string =>
    `${Math.round(line.y / 4)} ${textOf(line).replace(new RegExp(`\\b${page + 1}\\b`), '#')}`;
  const counts = new Map<string, number>();
  for (const key of edges.flatMap((lines, page) => [...lines].map((line) => keyOf(line, page)))) {
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const isMargin = (line: Line, page: number): boolean =>
    /^(page )?[-– ]*\d{1,4}[-– ]*((of|\/) ?\d+)?$/i.test(textOf(line)) ||
    (counts.get(keyOf(line, page)) ?? 0) > Math.max(2, pages.length / 2);
  const kept = pages.map((lines, page) => lines.filter((line) => !(edges[page]?.has(line) && isMargin(line, page))));
  return kept.some((lines) => lines.length > 0) ? kept : pages;
}

/** Most letters have the body's size. A short line in a larger one is a heading, the largest of the first level. */
function headingLevels(lines: Line[]): (line: Line) => number {
  const sizeOf = ({ size }: Line): number => Math.round(size * 2) / 2;
  const letters = new Map<number, number>();
  for (const line of lines) {
    // Tables are often set smaller than the body.
    const weight = line.cells.length > 1 ? 0.01 : 1;
    letters.set(sizeOf(line), (letters.get(sizeOf(line)) ?? 0) + textOf(line).length * weight);
  }
  const [body = 0] = [...letters].sort(([, a], [, b]) => b - a)[0] ?? [];
  const larger = [...letters.keys()].filter((size) => size > body * HEADING_SIZE).sort((a, b) => b - a);
  return (line) => {
    const isShort = line.cells.length <= 2 && textOf(line).length <= 120 && !textOf(line).endsWith('.');
    return isShort ? Math.min(larger.indexOf(sizeOf(line)) + 1, 6) : 0;
  };
}

function blocksOf(lines: Line[], levelOf: (line: Line) => number): string[] {
  const blocks: string[] = [];
  const widthOf = ({ cells }: Line): number => (cells.at(-1)?.right ?? 0) - (cells[0]?.left ?? 0);
  const widest = lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
  for (let index = 0; index < lines.length;) {
    const [line, before] = [lines[index]!, lines[index - 1]];
    const { rows, length } = levelOf(line) ? { rows: [], length: 0 } : tableAt(lines, index);
    if (rows.length > 1) {
      blocks.push(markdownTable(rows));
      index += length;
      continue;
    }
    const [text, level, last] = [textOf(line), levelOf(line), blocks.at(-1) ?? '|'];
    const gap = before ? (before.y - line.y) / line.size : Infinity;
    // Lines that are set wide apart, or at the top of the next column, still go on with an unfinished sentence.
    const near = (gap > 0 && gap < PARAGRAPH_GAP) || (/^\p{Ll}/u.test(text) && !/[.!?:]$/.test(last));
    const wraps = level === 0 || (gap < 1.35 && last.length > 25);
    if (before && near && wraps && level === levelOf(before) && !last.startsWith('|') && !ITEM.test(text)) {
      // A line that stops well short of the others was ended by its writer, as in a list or an address.
      const ended = level === 0 && widthOf(before) < widest / 3 && !/^\p{Ll}/u.test(text);
      blocks[blocks.length - 1] = ended ? `${last}\n${text}` : joined(last, text);
    } else blocks.push(level ? `${'#'.repeat(level)} ${text}` : text.replace(ITEM, (mark) => mark && '- '));
    index++;
  }
  return blocks;
}

/** A hyphen at the end of a line may be the word's own, so it stays. */
function joined(start: string, rest: string): string {
  return /\p{L}[-\u00AD]$/u.test(start.slice(-2)) ? `${start.replace(/\u00AD$/, '')}${rest}` : `${start} ${rest}`;
}

/**
 * The rows under a line of several cells, and how many lines they take. A row is drawn cell by cell, and a cell may
 * run over several lines, so a row ends where drawing goes back to an earlier column.
 */
function tableAt(lines: Line[], start: number): { rows: string[][]; length: number } {
  const header = lines[start]?.cells ?? [];
  const rows = [{ cells: header.map(({ text }) => text), end: start + 1 }];
  let [column, lowest, widest] = [Infinity, lines[start]?.y ?? 0, ROW_GAP];
  for (let index = start + 1; header.length > 1 && index < lines.length; index++) {
    const { y, size, cells } = lines[index]!;
    const columns = cells.map((cell) => columnOf(cell, header));
    const [first = -1] = columns;
    const gap = (lowest - y) / size;
    const opensRow = first < column || gap > PARAGRAPH_GAP;
    if (gap > widest || columns.some((each, at) => each <= (columns[at - 1] ?? -1))) break;
    if (opensRow && (gap < 0 || rows.at(-1)!.cells.filter(Boolean).length < 2)) break;
    if (rows.length === 1) widest = gap * 1.5;
    if (opensRow) rows.push({ cells: [], end: 0 });
    const row = rows.at(-1)!;
    for (const [at, { text }] of cells.entries()) row.cells[columns[at]!] = joined(row.cells[columns[at]!] ?? '', text);
    [column, lowest, row.end] = [columns.at(-1)!, Math.min(lowest, y), index + 1];
  }
  // A short line under a table looks like the first cell of another row.
  if (rows.length > 1 && rows.at(-1)!.cells.filter(Boolean).length < 2) rows.pop();
  return { rows: rows.map(({ cells }) => cells), length: rows.at(-1)!.end - start };
}

/** The column of the header that a cell is nearest to, or -1 if it lies under several. */
function columnOf(cell: Cell, header: Cell[]): number {
  const distances = header.map((above) => Math.max(cell.left - above.right, above.left - cell.right));
  return distances.filter((each) => each < 0).length > 1 ? -1 : distances.indexOf(Math.min(...distances));
}
