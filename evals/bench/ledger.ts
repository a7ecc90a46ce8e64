/** How verify and rebuild grow with a ledger. */
import type { Draft } from '../../core/base/events.ts';
import { newId } from '../../core/base/ids.ts';
import { type Scope, trustedScope } from '../../core/base/scope.ts';
import { createTenant } from '../../core/commands/access/tenants.ts';
import { observe } from '../../core/commands/capture/capture.ts';
import type { Core } from '../../core/commands/core.ts';
import { forget } from '../../core/commands/erasure/forget.ts';
import { execute } from '../../core/commands/execute.ts';
import { recall } from '../../core/commands/recall/recall.ts';
import type { Envelope } from '../../core/ledger/envelope.ts';
import { recordOf } from '../../core/ledger/graph.ts';
import { readHead } from '../../core/ledger/read.ts';
import { eraseTenant } from '../../core/operations/proof/erase-tenant.ts';
import { redraw } from '../../core/operations/proof/rebuild.ts';
import { listMemories } from '../../core/queries/memories/list.ts';
import { readPage } from '../../core/queries/proof/stored.ts';
import { needSoundLedger, verifyLedger } from '../../core/queries/proof/verify.ts';
import { millisecondsOf } from './timing.ts';

const SAID = [
  'I live in Lisbon, and I work at Acme as a designer.',
  'My sister Ana is visiting next week, so we might drive down to the coast if the weather holds.',
  'I prefer short answers. My dog is called Biscuit.',
  'We spent most of the afternoon arguing about the roadmap, and nothing was settled in the end.',
  'I moved to Porto last month.',
  'Could you suggest something to cook tonight that does not take long?',
];

/** One space's life, through the product: twelve messages with their facts, a recall for each turn, and an erasure. */
async function live(core: Core, scope: Scope): Promise<void> {
  for (const text of SAID) {
    await recall(core, scope, { spaces: ['main'], query: text, limit: 5, maxTokens: 1_000, effort: 'FAST' });
    const messages = [
      { role: 'USER', text },
      { role: 'ASSISTANT', text: 'Understood, and I will keep that in mind when we next make plans together.' },
    ] as const;
    await observe(core, scope, { space: 'main', conversation: 'a', messages });
  }
  const { nodes } = await listMemories(core, scope, { space: 'main', first: 1, filter: { verbatim: false } });
  await forget(core, scope, { target: { memories: nodes.map(({ id }) => id) }, reason: 'A benchmark.' });
}

/** That life as drafts, under new ids each time. Living it anew would measure the models, and take hours. */
async function lifeOf(core: Core, tenant: string, after: number): Promise<() => Draft[]> {
  const { events } = await readPage(core.db, { tenant, after, upTo: Number.MAX_SAFE_INTEGER });
  const bodies = new Map(events.flatMap(({ payloads }) => payloads.map(({ commitment, body }) => [commitment, body])));
  const drafts = events.map((event) => {
    const { type, space, data, changes, shown, concerns } = event.envelope as Envelope;
    const decided = changes.map((change) => ({
      op: change.op,
      record: { ...recordOf(change, bodies.get(change.payload ?? '') ?? null), serial: 0 },
    }));
    return { type, space, data, shown, concerns, changes: decided };
  });
  const ids = new RegExp(drafts.flatMap(({ changes }) => changes.map(({ record }) => record.id)).join('|'), 'g');
  const text = JSON.stringify(drafts);
  return () => {
    const renamed = new Map<string, string>();
    return JSON.parse(text.replace(ids, (id) => renamed.get(id) ?? renamed.set(id, newId()).get(id)!)) as Draft[];
  };
}

async function seconds(work: () => Promise<unknown>): Promise<number> {
  return (await millisecondsOf(work)) / 1000;
}

export async function benchLedger(core: Core, sizes: number[]): Promise<void> {
  const { tenant } = await createTenant(core, 'benchmark');
  const scope = trustedScope(tenant, 'operator');
  const { position: after } = await readHead(core.db, scope);
  await live(core, scope);
  const life = await lifeOf(core, tenant, after);
  const verify = async (): Promise<void> => {
    const { ok, problems } = await verifyLedger(core, scope);
    if (!ok) throw new Error(problems.join('\n'));
  };

  const rows = [];
  let events = 0;
  for (const size of sizes) {
    console.error(`Writing up to ${size} events`);
    while (events < size) {
      events = await execute(core, scope, {
        decide({ journal, head }) {
          while (journal.events.length < 500) for (const draft of life()) journal.emit(draft);
          return head.position + journal.events.length;
        },
      });
    }
    await verify();
    const [, verifying = NaN] = [await seconds(verify), await seconds(verify), await seconds(verify)].sort(
      (a, b) => a - b,
    );
    // What `rebuild` does, less making vectors, which the copies never had.
    const rebuilding = await seconds(() => needSoundLedger(core, scope, 'rebuilt').then(() => redraw(core.db, tenant)));
    await verify();
    rows.push({
      events,
      records: (await readHead(core.db, scope)).serial,
      'verify, s': Number(verifying.toFixed(2)),
      'verify, events/s': Math.round(events / verifying),
      'rebuild, s': Number(rebuilding.toFixed(2)),
      'rebuild, events/s': Math.round(events / rebuilding),
      'peak RSS, MB': Math.round(process.resourceUsage().maxRSS / 1024),
    });
  }
  console.table(rows);
  if (process.env.NEO4J_URI) await eraseTenant(core, tenant);
}
