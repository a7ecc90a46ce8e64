/** A Markdown table, or nothing where there are no rows. */
export function table(heading: string[], rows: string[][]): string {
  const cell = (text: string): string => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');
  const lines = [heading, heading.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`);
  return rows.length > 0 ? lines.join('\n') : '';
}

/** The fragment that GitHub gives a heading. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

export const linkTo = (heading: string, text = heading): string => `[${text}](#${anchorOf(heading)})`;
