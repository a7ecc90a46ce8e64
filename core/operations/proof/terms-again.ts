/** Makes a listed change of policy, consent or legal hold again, in a ledger that lacks it. */
import { CATEGORIES } from '../../base/categories.ts';
import { put } from '../../base/events.ts';
import type { AnyRecord, Consent, Hold, PolicyVersion, Space } from '../../base/records.ts';
import type { Scope } from '../../base/scope.ts';
import { loadCategory } from '../../commands/consent.ts';
import type { Core } from '../../commands/core.ts';
import { execute } from '../../commands/execute.ts';
import { consentsOf } from '../../queries/consents.ts';
import { load } from '../../queries/load/records.ts';
import { latestPolicy } from '../../queries/policy/versions.ts';
import type { Listed } from '../../queries/proof/erasure-list.ts';
import { keptTerms } from '../../queries/proof/kept-terms.ts';
import { enactConsent } from '../../rules/consent.ts';
import type { RuleContext } from '../../rules/context.ts';
import { openSpace, withSpace } from '../../rules/spaces.ts';

type Terms = PolicyVersion | Consent | Hold;

/** Stands for words that the keys folder has lost. The term binds without them. */
const LOST = '(lost in a restore)';

/** With `moot`, its space has been erased since, and only its making again is recorded. */
export async function makeTermsAgain(core: Core, scope: Scope, entry: Listed, moot: boolean): Promise<void> {
  const record = moot ? null : await listedRecord(core, scope.tenant, entry);
  const space = record?.space ? await keptTerms<'space'>(core.keyring, scope.tenant, record.space) : null;
  await execute(core, scope, {
    async load(tx, context) {
      if (!record) return;
      await load(tx, context, record.kind, [record.id]);
      if (record.kind === 'policy') return context.journal.know(await latestPolicy(tx, scope));
      await load(tx, context, 'space', [record.space]);
      if (record.kind === 'hold') return load(tx, context, 'memory', record.state.memory ? [record.state.memory] : []);
      context.journal.know(await consentsOf(tx, [record.space]));
      if (record.content?.category) await loadCategory(tx, context, record.space, record.content.category);
    },
    decide(context) {
      context.journal.emit({ type: 'erasure.reapplied', space: null, data: { lost: entry.hash } });
      if (record && isNews(context, record)) enact(context, record, space);
    },
  });
}

async function listedRecord({ keyring, log }: Core, tenant: string, { changes }: Listed): Promise<Terms | null> {
  const change = changes.find(({ kind }) => kind !== 'space');
  if (!change) return null;
  const { kind, id, space, state } = change;
  const record = { kind, id, serial: 0, space, state, content: await keptTerms(keyring, tenant, id) } as Terms;
  if (record.content) return record;
  if (record.kind === 'hold') return { ...record, content: { reason: LOST } };
  if (record.kind === 'policy') {
    log.error({ tenant, hash: record.state.hash }, 'The keys folder lacks a policy set since the backup. Set it again');
    return null;
  }
  const { purposeKey } = record.state;
  const category = CATEGORIES.find((name) => keyring.hash(tenant, 'consent', space, purposeKey, name) === id) ?? null;
  return { ...record, content: { purpose: LOST, category } };
}

/** Two processes may list their events out of order, and the later word stands. */
function isNews({ journal }: RuleContext, record: Terms): boolean {
  switch (record.kind) {
    case 'policy':
      return journal.all('policy').every(({ state }) => state.setAt <= record.state.setAt) && !journal.has(record.id);
    case 'consent':
      return (journal.find('consent', record.id)?.state.changedAt ?? '') <= record.state.changedAt;
    case 'hold': {
      const { memory, liftedAt } = record.state;
      const stored = journal.find('hold', record.id);
      // What the backup never had cannot be held.
      return stored ? !stored.state.liftedAt && liftedAt !== null : memory === null || journal.has(memory);
    }
  }
}

function enact(context: RuleContext, listed: Terms, named: Space['content']): void {
  const { journal } = context;
  if (listed.kind === 'policy') return void journal.emit({ type: 'policy.set', space: null, changes: [put(listed)] });

  const { id, space } = listed;
  if (!journal.find('space', space)?.content) openSpace(context, { id: space, name: named?.name ?? LOST });
  const stored: AnyRecord | undefined = journal.find(listed.kind, id);
  const record = { ...listed, serial: stored?.serial ?? 0 };
  if (record.kind === 'consent') return enactConsent(context, record);
  const { memory, liftedAt } = record.state;
  journal.emit({
    type: liftedAt ? 'hold.lifted' : 'hold.placed',
    space,
    data: { hold: id },
    changes: withSpace(journal, record),
    concerns: memory ? [memory] : [],
  });
}
