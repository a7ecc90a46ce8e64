/** The program that each hook runs. It stands apart from `memtrail` so as to start quickly, and always exits with 0. */
import { json } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { handle, type HookInput } from './events.ts';
import { lightFetch } from './light-fetch.ts';

globalThis.fetch = lightFetch;

try {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ options: { 'memtrail-space': text, home: text, url: text } });
  Object.assign(process.env, { MEMTRAIL_HOME: values.home ?? '', MEMTRAIL_URL: values.url ?? '' });
  const input = (await json(process.stdin)) as HookInput;
  const additionalContext = await handle(input, values['memtrail-space'] ?? '');
  const output = { hookSpecificOutput: { hookEventName: input.hook_event_name, additionalContext } };
  if (additionalContext) await new Promise((done) => process.stdout.write(JSON.stringify(output), done));
} catch (error) {
  // Only Claude Code's debug log shows this.
  console.error(`Memtrail: ${error instanceof Error ? error.message : String(error)}`);
}
process.exit(0);
