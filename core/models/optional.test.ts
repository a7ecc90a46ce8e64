import { copyFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolders } from '../../testing/scratch.ts';
import { needPackages } from './optional.ts';

const folder = scratchFolders();
const { peerDependencies } = createRequire(import.meta.url)('memtrail/package.json');

test('a missing package is named, in the version that is tested', () => {
  const bare = join(folder(), 'package.json');
  copyFileSync(new URL('../../package.json', import.meta.url), bare);
  for (const name of [
    'stripe',
    '@langchain/core',
    '@langchain/openai',
    '@langchain/anthropic',
    '@langchain/google-genai',
  ]) {
    expect(peerDependencies).toHaveProperty([name]);
    needPackages('This', [name]);
    expect(() => needPackages('This', [name], createRequire(bare))).toThrow(new RegExp(`npm install ${name}@\\d`));
  }
});
