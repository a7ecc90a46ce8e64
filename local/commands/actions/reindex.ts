import { plural } from '../../../clients/cli/terminal.ts';
import { reindexHome } from '../../reindex.ts';
import type { Frame } from '../frame.ts';

export async function run(frame: Frame<object>): Promise<void> {
  frame.print(
    await reindexHome(frame),
    ({ embedded, embedder }) => `Made ${plural(embedded, 'vector')} with ${embedder}.`,
  );
}
