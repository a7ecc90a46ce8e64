import { Option } from 'commander';
import { count } from './arguments.ts';
import type { Frame } from './frame.ts';

export const limitOption = (): Option =>
  new Option('-n, --limit <count>', 'the most to list').argParser(count).default(100);

export const allOption = (): Option => new Option('--all', 'list all, however many');

/** Prints as much of a listing as `--limit` and `--all` ask for, and says so where there is more. */
export async function listed<Node>(
  frame: Frame<unknown>,
  nodes: AsyncIterable<Node>,
  render: (nodes: Node[]) => string,
): Promise<void> {
  const { limit = Infinity, all } = frame.options as { limit?: number; all?: boolean };
  const taken: Node[] = [];
  let more = false;
  for await (const node of nodes) {
    more = !all && taken.length >= limit;
    if (more) break;
    taken.push(node);
  }
  frame.print(taken, render);
  if (more) frame.note(`These are the first ${limit}. Pass --all for the rest.`);
}
