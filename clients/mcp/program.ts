import { realpathSync } from 'node:fs';

export interface Program {
  command: string;
  args: string[];
}

/** How to run a script with this same Node, without relying on a PATH. */
export function nodeProgram(script: string, ...args: string[]): Program {
  const options = process.execArgv.filter((option) => !option.startsWith('--inspect'));
  return { command: process.execPath, args: [...options, script, ...args] };
}

/** How to run this same `memtrail` again. */
export function thisProgram(...args: string[]): Program {
  return nodeProgram(realpathSync(process.argv[1] ?? ''), ...args);
}

/** Single quotes keep text as it is in POSIX shells and in PowerShell, which differ only in how they hold a quote. */
export function commandLine(words: string[], powerShell = process.platform === 'win32'): string {
  const quote = powerShell ? "''" : "'\\''";
  return words.map((word) => (/^[\w/.:=-]+$/.test(word) ? word : `'${word.replaceAll("'", quote)}'`)).join(' ');
}
