import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import MarkdownIt from 'markdown-it';
import { anchorOf } from '../../scripts/markdown.ts';

const manual = readdirSync('docs', { recursive: true }).filter((path) => path.endsWith('.md'));
const paths = ['README.md', 'CHANGELOG.md', 'core/README.md', 'examples/README.md'];
const pages = new Map([...paths, ...manual.map((path) => join('docs', path))].map((path) => [path, read(path)]));

function read(path) {
  const tokens = new MarkdownIt().parse(readFileSync(path, 'utf8'), {});
  const headings = tokens.filter((_, index) => tokens[index - 1]?.type === 'heading_open');
  const links = tokens
    .flatMap((token) => token.children ?? [])
    .map((token) => token.attrGet('href') ?? token.attrGet('src'))
    .filter((link) => link && !URL.canParse(link))
    .map((link) => link.split('#'))
    .map(([file, anchor]) => ({ file: file ? join(dirname(path), file) : path, anchor }));
  return { anchors: headings.map(({ content }) => anchorOf(content)), links };
}

test('every link leads to a file, and to a heading that it has', () => {
  const broken = [...pages].flatMap(([page, { links }]) =>
    links
      .filter(({ file, anchor }) => !existsSync(file) || (anchor && !pages.get(file)?.anchors.includes(anchor)))
      .map(({ file, anchor = '' }) => `${page}: ${file}#${anchor}`),
  );
  expect(broken).toEqual([]);
});

test('the contents list every page', () => {
  const listed = pages.get(join('docs', 'README.md')).links.map(({ file }) => file);
  expect(manual.filter((path) => path !== 'README.md' && !listed.includes(join('docs', path)))).toEqual([]);
});

test('every path into the code that a page names exists', () => {
  const named = /`((?:api|baseline|clients|console|core|cypher|evals|local|scripts|testing|workers)\/[\w./-]*)`/g;
  const missing = [...pages.keys()]
    .filter((page) => page.startsWith('docs'))
    .flatMap((page) => [...readFileSync(page, 'utf8').matchAll(named)].map(([, path]) => ({ page, path })))
    .filter(({ path }) => !existsSync(path));
  expect(missing).toEqual([]);
});
