/** What a reader sees of a page, as Markdown that keeps its headings, lists, tables, quotations and code. */
import { DomUtils, type parseDocument } from 'htmlparser2';
import { markdownTable } from '../documents.ts';
import { BadFile } from '../entry.ts';

type Page = ReturnType<typeof parseDocument>;
type Node = Page['children'][number];
type Element = Extract<Node, { attribs: unknown }>;

const names = (list: string): Set<string> => new Set(list.split(' '));
const UNSEEN = names('title script style template noscript svg canvas iframe object nav button select textarea');
const BLOCKS = names(
  'p div section article main header footer aside figure figcaption address dl dt dd form details summary center hr caption tr td th li',
);
const MOST_DEPTH = 500;
const MOST_SPAN = 100;

export function markdownOf(page: Page): string {
  return tidy(inner(page.children, 0));
}

/** Code keeps its own spacing, which is written with these until the rest is tidied. */
const [SPACE, LINE] = ['\u{10FFFD}', '\u{10FFFC}'];

function tidy(text: string): string {
  return squeeze(text).replaceAll(SPACE, ' ').replaceAll(LINE, '\n');
}

function squeeze(text: string): string {
  return text
    .replace(/ +/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

function inner(nodes: Node[], depth: number): string {
  if (depth > MOST_DEPTH) throw new BadFile(`its elements are nested more than ${MOST_DEPTH} deep`);
  return nodes
    .map((node) =>
      isElement(node) ? write(node, depth + 1) : node.type === 'text' ? node.data.replace(/\s+/g, ' ') : '',
    )
    .join('');
}

function isElement(node: Node): node is Element {
  return 'attribs' in node;
}

/** Text that nobody sees is a favourite place for instructions to an agent. */
function isSeen({ name, attribs }: Element): boolean {
  if (UNSEEN.has(name) || 'hidden' in attribs || attribs.role === 'navigation') return false;
  return !/display\s*:\s*none|visibility\s*:\s*hidden/i.test(attribs.style ?? '');
}

function childrenNamed(element: Element, pattern: RegExp): Element[] {
  return element.children.filter(isElement).filter((child) => pattern.test(child.name) && isSeen(child));
}

function write(element: Element, depth: number): string {
  const { name } = element;
  if (!isSeen(element)) return '';
  if (name === 'br') return '\n';
  if (name === 'pre') {
    const code = DomUtils.textContent(element).replace(/^\n/, '').trimEnd();
    return block(`\`\`\`\n${code}\n\`\`\``.replaceAll(' ', SPACE).replaceAll('\n', LINE));
  }
  if (name === 'ul' || name === 'ol') return block(listOf(element, depth));
  const table = name === 'table' && tableOf(element, depth);
  if (table) return block(table);

  const text = inner(element.children, depth);
  if (text.trim() === '') return BLOCKS.has(name) ? '\n\n' : text;
  if (/^h[1-6]$/.test(name)) return block(`${'#'.repeat(Number(name[1]))} ${text.replace(/\s+/g, ' ').trim()}`);
  if (name === 'blockquote') return block(squeeze(text).replace(/^/gm, '> '));
  if (name === 's' || name === 'del' || name === 'strike') return `~~${text}~~`;
  if (name === 'sup' && /^\s*[\d+−-]+\s*$/.test(text)) return `^${text.trim()}`;
  return BLOCKS.has(name) ? block(text) : text;
}

function block(text: string): string {
  return `\n\n${text}\n\n`;
}

function listOf(list: Element, depth: number): string {
  let number = Number(list.attribs.start) || 1;
  const items = list.children.map((child) => {
    const text = squeeze(inner([child], depth)).replace(/\n+/g, `\n${SPACE}${SPACE}`);
    if (text === '') return '';
    if (!isElement(child) || child.name !== 'li') return `${SPACE}${SPACE}${text}`;
    return `${list.name === 'ol' ? `${number++}.` : '-'} ${text}`;
  });
  return items.filter(Boolean).join('\n');
}

/** A cell that spans rows is repeated in each, so that a row stands alone. A table that only lays out a page is none. */
function tableOf(table: Element, depth: number): string | undefined {
  const rows = childrenNamed(table, /^(tr|thead|tbody|tfoot)$/)
    .flatMap((part) => (part.name === 'tr' ? part : childrenNamed(part, /^tr$/)))
    .map((row) => childrenNamed(row, /^t[dh]$/));
  if (rows.length < 2 || rows.every((cells) => cells.length < 2)) return undefined;
  if (DomUtils.findAll(({ name }) => name === 'table', table.children).length > 0) return undefined;

  const grid = rows.map((): string[] => []);
  const span = (value?: string): number => Math.min(Math.max(Math.trunc(Number(value)) || 1, 1), MOST_SPAN);
  for (const [index, cells] of rows.entries()) {
    let column = 0;
    for (const { children, attribs } of cells) {
      const text = tidy(inner(children, depth)).replace(/^#+ /gm, '');
      while (grid[index]?.[column] !== undefined) column++;
      const width = column < MOST_SPAN ? span(attribs.colspan) : 1;
      for (const row of grid.slice(index, index + span(attribs.rowspan))) {
        for (let more = 0; more < width; more++) row[column + more] = more === 0 || index === 0 ? text : '';
      }
    }
  }
  return `${inner(childrenNamed(table, /^caption$/), depth)}${markdownTable(grid.filter((row) => row.some(Boolean)))}`;
}
