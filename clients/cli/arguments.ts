import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { InvalidArgumentError } from 'commander';
import { MemtrailError, type Moment } from '../sdk/index.ts';

/** Parsers for commander's options. Each refuses with an example of what it takes. */

export function count(value: string): number {
  if (!/^[1-9]\d{0,8}$/.test(value)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(value);
}

/** A day, or a time in ISO 8601. Without a zone it is UTC. */
export function moment(value: string): string {
  const [, day, clock = '00:00', zone = 'Z'] =
    /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+) ?(Z|[+-]\d\d:?\d\d)?)?$/.exec(value.trim()) ?? [];
  const time = new Date(`${day}T${clock}${zone}`);
  if (Number.isNaN(time.getTime()) || !new Date(`${day}`).toISOString().startsWith(`${day}`)) {
    throw new InvalidArgumentError('Give a date like 2024-01-31 or 2024-01-31T09:30:00+01:00.');
  }
  return time.toISOString();
}

/** A position of the ledger, or a `moment`. */
export function place(value: string): Moment {
  return /^\d{1,15}$/.test(value.trim()) ? { position: Number(value) } : { at: moment(value) };
}

/** One of an enum's values, in any letter case. */
export function oneOf<Value extends string>(values: readonly Value[]): (value: string) => Value {
  return (value) => {
    const found = values.find((candidate) => candidate.toLowerCase() === value.trim().toLowerCase());
    if (!found) throw new InvalidArgumentError(`Choose from ${choices(values)}.`);
    return found;
  };
}

/** Several of an enum's values, with commas between them or the option repeated. */
export function someOf<Value extends string>(values: readonly Value[]): (value: string, earlier?: Value[]) => Value[] {
  return (value, earlier = []) => [...earlier, ...value.split(',').map(oneOf(values))];
}

export function choices(values: readonly string[]): string {
  return values.join(', ').toLowerCase();
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function jsonObject(value: string): Record<string, unknown> {
  const refusal = new InvalidArgumentError('Give a JSON object, like {"project":"atlas"}.');
  try {
    const parsed: unknown = JSON.parse(value);
    if (typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed)) return { ...parsed };
  } catch {
    throw refusal;
  }
  throw refusal;
}

function utf8(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch (cause) {
    throw new MemtrailError('BAD_USER_INPUT', `${name} is not UTF-8 text.`, { cause });
  }
}

export async function textFile(path: string): Promise<string> {
  if (path === '-') return textFrom([path]);
  const bytes = await readFile(path).catch((cause: unknown) => {
    throw new MemtrailError('NOT_FOUND', `There is no file to read at ${path}.`, { cause });
  });
  return utf8(bytes, path);
}

/** The words on the command line, or standard input where they are `-` or missing. */
export async function textFrom(words: string[]): Promise<string> {
  const piped = words.length === 0 ? !process.stdin.isTTY : words.length === 1 && words[0] === '-';
  const text = (piped ? utf8(await buffer(process.stdin), 'Standard input') : words.join(' ')).trim();
  if (text === '') throw new MemtrailError('BAD_USER_INPUT', 'Give the text as an argument, or on standard input.');
  return text;
}
