// `npm run typecheck`. It names the native compiler by path, since TypeScript 5, whose API ESLint needs, has a `tsc` too.
import { spawnSync } from 'node:child_process';
import { root } from './ready.js';

for (const project of ['.', 'console', 'examples', 'scripts']) {
  const args = ['node_modules/typescript-native/bin/tsc', '--noEmit', '--incremental', 'false', '--project', project];
  if (spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
