// `npm test`: installs what is missing, then runs jest with the arguments given.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { checkNode, installMissing, root } from './ready.js';

checkNode();
installMissing();
const jest = join(root, 'node_modules', 'jest', 'bin', 'jest.js');
const { status } = spawnSync(process.execPath, [jest, ...process.argv.slice(2)], {
  cwd: root,
  stdio: 'inherit',
});
process.exit(status ?? 1);
