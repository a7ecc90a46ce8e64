/** Checks claims against a picture with CLIP, on this machine. */
import type { ModelOptions } from '../../types.ts';
import type { Checker } from '../types.ts';

export function openClipChecker(name: string, _options: ModelOptions): Checker & { close(): Promise<void> } {
  return { name, check: () => Promise.reject(new Error(`${name} cannot be loaded.`)), close: async () => {} };
}
