/** Follows a page of the manual as its reader would. docs/contributing.md says what each kind of code block means. */
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format } from 'node:util';
import { expect, jest } from '@jest/globals';
import MarkdownIt from 'markdown-it';
import { runProgram } from '../../clients/cli/index.ts';
import { createProgram } from '../../local/program.ts';

const SDK = new URL('../../clients/sdk/index.ts', import.meta.url);
const ID = /\b[\da-f]{32}\b/;

/** What has been printed since the last output that the page showed. */
let printed = '';
let lastId = '';
let differences: { shown: string; printed: string }[] = [];

/** The page's blocks become one module in the working folder, so that a later one can use an earlier one's names. */
export async function follow(page: string): Promise<void> {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
  const blocks = new MarkdownIt().parse(text, {}).filter(({ type }) => type === 'fence');
  const steps = blocks.map(({ info, content }) => {
    const [language, name] = info.split(' ');
    const literal = JSON.stringify(content);
    if (name === 'untested') return '';
    if (language === 'ts') return content.replace("'memtrail/client'", JSON.stringify(SDK));
    if (language === 'sh') return `await reader.type(${literal});`;
    if (language === 'text') return `reader.see(${literal});`;
    if (!name) throw new Error(`${page} has a ${language} block with no file name.`);
    return `reader.save(${JSON.stringify(name)}, ${literal});`;
  });
  const prelude = `import * as reader from ${JSON.stringify(import.meta.url)}; const console = reader;`;
  writeFileSync('page.mts', [prelude, ...steps].join('\n'));
  [printed, differences] = ['', []];
  await import(pathToFileURL(resolve('page.mts')).href);
  expect(differences).toEqual([]);
}

export const save = writeFileSync;

export function log(...values: unknown[]): void {
  printed += `${format(...values)}\n`;
}

/** The lines must have been printed, in this order. `…` stands for anything. */
export function see(shown: string): void {
  const parts = shown.split(/…|\n/).map((part) =>
    part
      .trim()
      .replace(/[^\w\s]/g, '\\$&')
      .replace(/\s+/g, '\\s+'),
  );
  if (!new RegExp(parts.filter(Boolean).join('[^]*?')).test(printed)) differences.push({ shown, printed });
  printed = '';
}

export async function type(commands: string): Promise<void> {
  for (const line of commands.replaceAll('\\\n', '').trim().split('\n')) {
    const [, command, file] = /^(?:npx )?memtrail (.+?)(?: > (\S+))?(?: +#.*)?$/.exec(line) ?? [];
    if (!command) throw new Error(`Mark the block that has "${line}" as untested.`);
    const words = [...command.matchAll(/"([^"]*)"|\S+/g)].map(([bare, quoted]) => quoted ?? bare);
    const args = words.map((word) => (/^[A-Z]+_ID$/.test(word) ? lastId : word));
    let result = await memtrail(args, !file);
    // Where a terminal would ask, the reader agrees.
    if (result.stderr.includes('Pass --yes')) result = await memtrail([...args, '--yes'], !file);
    if (result.code) throw new Error(`"${line}" exited with ${result.code}:\n${result.stderr}${result.stdout}`);
    if (file) writeFileSync(file, result.stdout);
    else printed += result.stdout;
    lastId = ID.exec(result.stdout)?.[0] ?? lastId;
  }
}

async function memtrail(args: string[], onTerminal: boolean) {
  const written = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    jest.spyOn(process[name], 'write').mockImplementation((text) => Boolean((written[name] += Buffer.from(text)))),
  );
  const before = [process.stdin.isTTY, process.stdout.isTTY] as const;
  [process.stdin.isTTY, process.stdout.isTTY] = [false, onTerminal];
  try {
    await runProgram(createProgram(), ['node', 'memtrail', ...args]);
    return { ...written, code: process.exitCode };
  } finally {
    spies.forEach((spy) => spy.mockRestore());
    [process.stdin.isTTY, process.stdout.isTTY] = before;
    process.exitCode = 0;
  }
}
