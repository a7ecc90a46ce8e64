/** Each of Claude Code's hooks as a whole process, beside a Node that starts and does nothing. */
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { appendFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createClient } from '../../clients/sdk/index.ts';
import type { Corpus } from './corpus.ts';
import type { Stage } from './stage.ts';
import { race } from './timing.ts';

const HOOK = fileURLToPath(new URL('../../dist/clients/hooks/main.js', import.meta.url));
const SPACE = 'repo:bench';

export async function benchHooks(
  { home, serve }: Stage,
  corpus: Corpus,
  { turns, rounds }: { turns: number; rounds: number },
): Promise<void> {
  if (!existsSync(HOOK)) throw new Error('The hooks are timed as they are shipped. Run `npm run build` first.');
  const { url, createTenant } = await serve();
  const { secret: key } = await createTenant('bench');
  const client = createClient({ url, key });
  const conversations = corpus.conversations();
  for (let stored = 0; stored < turns;) {
    const messages = conversations.next().value;
    await client.observe({ space: SPACE, conversation: String(stored), messages });
    stored += messages.length;
  }
  // A hook gives up sooner than a cold Neo4j plans its queries.
  await client.profile({ space: SPACE });
  for (const query of corpus.questions.slice(0, 5)) await client.recall({ spaces: [SPACE], query, conversation: '0' });
  await writeFile(join(home, 'client.json'), JSON.stringify({ url, key }));

  const transcript = join(home, 'transcript.jsonl');
  const promptOf = (round: number): string => corpus.questions[round % corpus.questions.length]!;
  async function node(args: string[], input = {}): Promise<void> {
    const running = promisify(execFile)(process.execPath, args, { env: {} });
    running.child.stdin?.end(JSON.stringify({ session_id: 'bench', transcript_path: transcript, ...input }));
    const { stderr } = await running;
    if (stderr) throw new Error(stderr);
  }
  const hook = (event: string, input: object): Promise<void> =>
    node([HOOK, `--memtrail-space=${SPACE}`, `--home=${home}`], { hook_event_name: event, ...input });
  const times = await race(
    {
      'bare node': () => node(['--eval', '']),
      SessionStart: () => hook('SessionStart', { source: 'resume' }),
      UserPromptSubmit: (round) => hook('UserPromptSubmit', { prompt: promptOf(round) }),
      Stop: (round) => hook('Stop', { last_assistant_message: `That is done, in ${round} steps.` }),
    },
    rounds,
    (round) =>
      appendFile(
        transcript,
        `${JSON.stringify({ type: 'user', uuid: `${round}`, message: { content: promptOf(round) } })}\n`,
      ),
  );
  for (const [name, { p50 }] of Object.entries(times)) {
    console.log(`${name.padEnd(18)}${p50.toFixed(0).padStart(6)} ms  ${(p50 / times['bare node'].p50).toFixed(1)} ×`);
  }
}
