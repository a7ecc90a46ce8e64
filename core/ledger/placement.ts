/** Where each tenant lives. It is kept in the keys folder, which every process shares and no server's outage takes away. */
import { z } from 'zod';
import { Refusal } from '../base/errors.ts';
import { type Folder, pathOf, readIfThere, replaceFile } from './folder.ts';

/** The server of `NEO4J_URI`, or Memtrail's own. A tenant without an entry lives there. */
export const DEFAULT_SERVER = 'default';

const shape = z.object({
  server: z.string(),
  /** Set for the length of a move: the server whose copy is not served, first the new one and then the old. */
  copyOn: z.string().optional(),
});
export type Placement = z.infer<typeof shape>;

export async function readPlacement(folder: Folder, tenant: string): Promise<Placement> {
  // No file is named for what a caller made up.
  if (!/^[0-9a-f]{32}$/.test(tenant)) return { server: DEFAULT_SERVER };
  const text = await readIfThere(pathOf(folder, tenant, 'placement.json'));
  try {
    return text === null ? { server: DEFAULT_SERVER } : shape.parse(JSON.parse(text));
  } catch (cause) {
    throw new Refusal('UNAVAILABLE', `tenants/${tenant}/placement.json in the keys folder is damaged.`, { cause });
  }
}

export function writePlacement(folder: Folder, tenant: string, placement: Placement): Promise<void> {
  return replaceFile(pathOf(folder, tenant, 'placement.json'), JSON.stringify({ version: 1, ...placement }));
}
