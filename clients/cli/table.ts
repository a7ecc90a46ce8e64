import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { printable } from './terminal.ts';

export type Cell = string | number | null | undefined;

const GAP = '  ';
const NARROWEST_TEXT = 30;
const LONGEST_CELL = 600;

/** Rows under a heading. The last column wraps to fit the terminal, so it is the place for long text. */
export function table(heading: string[], rows: Cell[][], width: number = process.stdout.columns || 120): string {
  const cells = [heading.map((name) => name.toUpperCase()), ...rows.map((row) => row.map(oneLine))];
  const widths = heading
    .slice(0, -1)
    .map((_, column) => cells.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '')), 0));
  const indent = widths.reduce((sum, each) => sum + each + GAP.length, 0);
  const lines = cells.map((row) => {
    const start = widths.map((each, column) => pad(row[column] ?? '', each) + GAP).join('');
    const text = wrapAnsi(row[widths.length] ?? '', Math.max(width - indent, NARROWEST_TEXT), { hard: true });
    return (start + text.replaceAll('\n', `\n${' '.repeat(indent)}`)).trimEnd();
  });
  return lines.join('\n');
}

function pad(text: string, width: number): string {
  return text + ' '.repeat(width - stringWidth(text));
}

/** Stored text cannot start a line of its own, where it could pass for another row. */
export function oneLine(cell: Cell): string {
  const text = String(cell ?? '').replace(/\s+/g, ' ');
  return printable(text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL).toWellFormed()}…` : text);
}
