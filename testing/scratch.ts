import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';

/** Call at the top of a test file. Returns a maker of empty folders, which go when the file's tests end. */
export function scratchFolders(): () => string {
  // The space and the accent make every test that uses one a test of such paths.
  const parent = realpathSync(mkdtempSync(join(tmpdir(), 'memtrail tést ')));
  afterAll(() => rmSync(parent, { recursive: true, force: true, maxRetries: 3 }));
  return () => mkdtempSync(join(parent, 'folder '));
}
