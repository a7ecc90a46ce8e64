// `npm run codegen`: makes the server's, the clients' and the console's types. With `--check`, it only compares them.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { readJson, root } from './ready.js';

const CLI = 'node_modules/@graphql-codegen/cli';
const bin = join(root, CLI, readJson(`${CLI}/package.json`).bin['graphql-codegen']);

for (const config of ['codegen.yml', 'console/codegen.yml']) {
  const { status } = spawnSync(process.execPath, [bin, '--config', config, ...process.argv.slice(2)], {
    cwd: root,
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
