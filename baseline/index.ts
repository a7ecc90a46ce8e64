/** What the last release promised to keep: its names, and a tenant as it stored one. `recorded/` holds them. */
import { fileURLToPath } from 'node:url';

export const recorded = (name: string): string => fileURLToPath(new URL(`./recorded/${name}`, import.meta.url));

export { listExports } from './exports.ts';
export { readGraph } from './graph.ts';
export { writeKeys } from './keys.ts';
export { listCommands, listRoutes, listSettings, listTools, listWords } from './names.ts';
