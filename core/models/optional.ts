import { createRequire } from 'node:module';
import { Refusal } from '../base/errors.ts';

/**
 * For the packages that only some settings need, which are not installed with Memtrail. `purpose` completes "… needs".
 * `require` is that of the code which loads them.
 */
export function needPackages(purpose: string, names: string[], require = createRequire(import.meta.url)): void {
  const missing = names.filter((name) => {
    try {
      return !require.resolve(name);
    } catch {
      return true;
    }
  });
  if (missing.length === 0) return;
  const { devDependencies: tested } = require('memtrail/package.json') as { devDependencies: Record<string, string> };
  const wanted = missing.map((name) => `${name}@${tested[name]?.replace(/^[~^]/, '')}`).join(' ');
  throw new Refusal(
    'BAD_USER_INPUT',
    `${purpose} needs more than Memtrail brings. Run \`npm install ${wanted}\` where Memtrail is installed, with -g if it was.`,
  );
}
