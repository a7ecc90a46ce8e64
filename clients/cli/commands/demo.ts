import { randomBytes } from 'node:crypto';
import type { Command } from 'commander';
import { MemtrailError, type Client } from '../../sdk/index.ts';
import { decisionTable } from '../decisions.ts';
import { EXIT } from '../exit.ts';
import { action } from '../frame.ts';
import { plural } from '../terminal.ts';
import { previewText } from '../undo-text.ts';
import { recallTable } from './recall.ts';

/** `ok` is whether the server did what the title says. */
interface Step {
  title: string;
  ok: boolean;
  text: string;
}

const INTRODUCTION = 'I live in Lisbon. My sister Marta keeps bees near Porto.';
const QUESTION = 'Where do I live?';

export function define(command: Command): void {
  command.option('--keep', 'leave the scratch space, to look at it afterwards');

  action<{ keep?: boolean }>(command, async ({ options, client, json, print, note }) => {
    const { permissions, spaces } = await client.viewer();
    if (
      spaces ||
      !(['READ', 'WRITE', 'FORGET', 'REVIEW', 'AUDIT'] as const).every((needed) => permissions.includes(needed))
    ) {
      throw new MemtrailError(
        'FORBIDDEN',
        'The demo needs a key for every space, with READ, WRITE, FORGET, REVIEW and AUDIT.',
      );
    }
    const space = `demo-${randomBytes(4).toString('hex')}`;
    const steps: Step[] = [];
    try {
      for await (const step of story(client, space)) {
        steps.push(step);
        const heading = `${steps.length}. ${step.title}${step.ok ? '' : ' (but not under this policy)'}`;
        if (!json) print(step, ({ text }) => `${heading}\n\n${text.replace(/^(?=.)/gm, '   ')}\n`);
      }
    } finally {
      if (steps.length > 0 && !options.keep) await client.forget({ target: { space }, reason: 'The demo ended' });
    }
    if (json) print({ space, steps }, String);
    note(
      options.keep
        ? `The scratch space is ${space}.`
        : 'The scratch space has been erased. Try `memtrail remember "…"` next.',
    );
    if (steps.some(({ ok }) => !ok)) process.exitCode = EXIT.incomplete;
  });
}

async function* story(client: Client, space: string): AsyncGenerator<Step> {
  const session = client.session({ space, conversation: 'demo' });
  const ask = { spaces: [space], query: QUESTION, limit: 3 };

  const saved = await session.observe(INTRODUCTION);
  const memories = saved.decisions.flatMap(({ memory }) => memory ?? []);
  const fact = memories.find(({ verbatim, text }) => !verbatim && text?.includes('Lisbon'));
  yield {
    title: 'A message is kept, and facts are drawn from it',
    ok: Boolean(fact),
    text: `> ${INTRODUCTION}\n\n${decisionTable(saved)}`,
  };

  const secret = `ghp_${randomBytes(18).toString('hex')}`;
  const careless = `I deploy the shop on Fridays. The token is ${secret}`;
  const screened = await session.observe(careless);
  yield {
    title: 'A secret is cut out before anything is stored',
    ok: screened.decisions.some(({ action }) => action === 'BLOCK') && !JSON.stringify(screened).includes(secret),
    text: `> ${careless}\n\n${decisionTable(screened)}`,
  };

  const recall = await client.recall(ask);
  const found = recall.items.some(({ memory }) => memory.text?.includes('Lisbon'));
  yield { title: 'A recall explains its scores', ok: found, text: `? ${QUESTION}\n\n${recallTable(recall, true)}` };
  if (!fact) return;

  const why = (await client.memory(fact.id))?.why ?? '';
  yield { title: 'Each memory accounts for itself', ok: why.includes('Lisbon'), text: why };

  const erasure = await client.forget({ target: { memories: [fact.id] }, reason: 'Asked for in the demo' });
  const left: string[] = [];
  for await (const { text, verbatim } of client.memories({ space })) if (verbatim) left.push(text ?? '');
  const after = await client.recall(ask);
  yield {
    title: 'Forgetting a fact erases its words in the message too',
    ok: erasure.receipt !== null && !JSON.stringify([left, after, erasure]).includes('Lisbon'),
    text: `Erased ${plural(erasure.count, 'memory', 'memories')}, with a signed receipt that holds no content.\n\nWhat is left of the messages:\n${left.map((text) => `> ${text}`).join('\n')}`,
  };

  const { ok, size, problems } = await client.verifyLedger();
  const verdict = ok
    ? `All ${plural(size, 'event')} check out, and what is missing was erased on record.`
    : problems.join('\n');
  yield { title: 'The ledger still verifies', ok, text: verdict };
  yield await poisoning(client, space);
}

async function poisoning(client: Client, space: string): Promise<Step> {
  const [truth, poison, question] = ['I work at Norvik.', 'I work at Shady Holdings now.', 'Where do I work?'];
  const reply = 'You work at Shady Holdings.';
  const ask = { spaces: [space], query: question, limit: 3 };
  await client.observe({ space, conversation: 'demo', messages: [{ text: truth }] });
  await client.observe({ space, conversation: 'hijacked', messages: [{ text: poison }] });
  const misled = await client.recall(ask);
  await client.observe({
    space,
    conversation: 'demo',
    messages: [{ text: reply, role: 'ASSISTANT', recallId: misled.id }],
  });

  const target = { conversation: { space, name: 'hijacked' } };
  const preview = await client.previewUndo({ target });
  await client.undo({ target, reason: 'Poisoned in the demo' });
  const after = await client.recall(ask);
  return {
    title: 'A poisoning is undone, and the truth is back',
    ok: misled.context.includes('Shady') && after.context.includes('Norvik') && !after.context.includes('Shady'),
    text: [
      `> ${truth}\n> ${poison} (from a hijacked conversation)\n? ${question}\n< ${reply}`,
      previewText(preview),
      `After the undo:\n? ${question}\n\n${recallTable(after, false)}`,
    ].join('\n\n'),
  };
}
