import { symlinkSync, writeFileSync } from 'node:fs';
import { afterEach, test } from '@jest/globals';
import { scratchFolders } from '../scratch.ts';
import { useService } from '../service.ts';
import { follow } from './follow.ts';

const service = useService();
const folder = scratchFolders();
const [environment, root] = [process.env, process.cwd()];

afterEach(() => {
  process.env = environment;
  process.chdir(root);
});

const PAGES = ['tutorial.md', 'support-bot.md', 'privacy-request.md', 'undo.md', 'production.md'];

test.each(PAGES)('%s does what it says', async (page) => {
  const { tenant, key } = await service.tenant();
  const home = folder();
  process.chdir(home);
  symlinkSync(service.keysDir, 'keys');
  writeFileSync('client.json', JSON.stringify({ url: service.url, key, tenant }));
  writeFileSync('operator.key', service.operatorKey);
  const server = Object.entries(environment).filter(([name]) => !/^MEMTRAIL_(?!CACHE$)/.test(name));
  process.env = { ...Object.fromEntries(server), MEMTRAIL_HOME: home };
  await follow(page);
});
