/** What undoing costs beside writing, and a preview beside recalls. */
import { createClient, type Client } from '../../clients/sdk/index.ts';
import type { Corpus } from './corpus.ts';
import { progress, type Stage } from './stage.ts';
import { millisecondsOf, race } from './timing.ts';

export interface UndoOptions {
  writes: number;
  size: number;
  previewed: number;
  rounds: number;
}

const RECALLS = 10;

export async function benchUndo(
  stage: Stage,
  corpus: Corpus,
  { writes, size, previewed, rounds }: UndoOptions,
): Promise<void> {
  const service = await stage.serve();
  const client = createClient({
    url: service.url,
    key: (await service.createTenant('bench')).secret,
    timeoutMs: 600_000,
  });
  const conversations = corpus.conversations();
  let talks = 0;
  /** Gives how many memories the messages made. */
  async function write(space: string, count: number, importId?: string): Promise<number> {
    let made = 0;
    for (let left = count; left > 0;) {
      const turns = conversations.next().value.slice(0, left);
      const messages = turns.map((turn) => ({ ...turn, externalId: undefined }));
      const { decisions } = await client.observe({ space, conversation: `talk ${talks++}`, messages, importId });
      made += decisions.filter(({ action, memory }) => memory && action !== 'MERGE_WITH_EXISTING').length;
      left -= messages.length;
    }
    return made;
  }

  // The undone writes repeat and replace what was there before them.
  await write('undone', Math.ceil(writes / 10));
  progress(`Writing ${writes} messages`);
  const writing = await millisecondsOf(() => write('undone', writes, 'large'));
  let hidden = 0;
  const undoing = await millisecondsOf(async () => {
    const start = performance.now();
    const { id } = await client.undo({ target: { import: 'large' }, reason: 'A benchmark' });
    hidden = performance.now() - start;
    await completion(client, id);
  });
  console.log(
    `${writes} writes: written in ${seconds(writing)}, out of recall in ${seconds(hidden)}, undone in ${seconds(undoing)}`,
  );
  console.log(`undoing / writing: ${(undoing / writing).toFixed(2)} (at most 1 is the aim)`);

  progress(`Filling a space with ${size} memories`);
  for (let stored = 0; stored < size;) stored += await write('large', Math.min(500, size - stored));
  await write('large', previewed, 'small');
  const { questions } = corpus;
  const { preview, recalls } = await race(
    {
      async recalls(round) {
        for (let asked = 0; asked < RECALLS; asked++)
          await client.recall({
            spaces: ['large'],
            query: questions[(round * RECALLS + asked) % questions.length] ?? '',
          });
      },
      preview: () => client.previewUndo({ target: { import: 'small' } }),
    },
    rounds,
  );
  console.log(
    `a preview of ${previewed} writes among ${size} memories: ${preview.p50.toFixed(0)} ms; ${RECALLS} recalls: ${recalls.p50.toFixed(0)} ms`,
  );
  console.log(`preview / ${RECALLS} recalls: ${(preview.p50 / recalls.p50).toFixed(2)} (at most 1 is the aim)`);
}

async function completion(client: Client, id: string): Promise<void> {
  while ((await client.pastUndo(id))?.state === 'RUNNING') await new Promise((resolve) => setTimeout(resolve, 250));
}

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}
