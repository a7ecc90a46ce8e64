import { query, type Runner } from '../../cypher/index.ts';
import { need, type Scope, spaceFor } from '../access/index.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import { Intake } from '../intake.ts';
import {
  erase,
  type Erasure,
  Journal,
  load,
  loadNamed,
  type Memory,
  type Moment,
  newId,
  put,
  readHead,
} from '../ledger/index.ts';
import { settle } from '../lifecycle/settle.ts';
import { atMost, LIMITS } from '../limits.ts';
import { commitAndEmbed } from '../memories/index.ts';
import { type Page, pageOfList, type PageRequest } from '../pages.ts';
import { eraseMemories } from './erase.ts';
import { type Roots, trace } from './trace.ts';

const SOURCES_IN = query<{ space: string }, { id: string }>('erasure/sources-in-space');

export interface ForgetTarget {
  memories?: readonly string[] | null;
  sources?: readonly string[] | null;
  space?: string | null;
}

export interface ForgetRequest {
  target: ForgetTarget;
  reason: string;
  requestedBy?: string | null;
}

async function rootsOf(
  core: Core,
  tx: Runner,
  moment: Moment,
  target: ForgetTarget,
): Promise<Roots & { space: string | null }> {
  if (target.space != null) {
    const { id } = await loadNamed(tx, moment, 'space', spaceFor(core, moment.scope, target.space).id);
    return { sources: (await tx.run(SOURCES_IN, { space: id })).map((row) => row.id), space: id };
  }
  const kind = target.memories ? 'memory' : 'source';
  const ids = target.memories ?? target.sources ?? [];
  atMost('The number of ids', ids.length, LIMITS.ids);
  await load(tx, moment, kind, ids);
  const spaces = new Set(ids.map((id) => moment.journal.find(kind, id)?.space));
  if (spaces.has(undefined)) throw new Refusal('NOT_FOUND', `There is no such ${kind}. Nothing was erased.`);
  return {
    [kind === 'memory' ? 'memories' : 'sources']: ids,
    space: spaces.size === 1 ? ([...spaces][0] ?? null) : null,
  };
}

export async function forget(core: Core, scope: Scope, request: ForgetRequest): Promise<Erasure> {
  need(scope, 'FORGET');
  const intake = new Intake();
  const content = {
    reason: intake.required('reason', request.reason, LIMITS.noteLength),
    requestedBy: intake.optional('requestedBy', request.requestedBy),
  };
  return commitAndEmbed(core, scope, async (tx, moment) => {
    const { journal, now } = moment;
    const { space, ...roots } = await rootsOf(core, tx, moment, request.target);
    const id = newId();
    const { size: count } = await eraseMemories(tx, moment, roots, { erasure: id });
    await settle(tx, moment);
    const erasure: Erasure = {
      kind: 'erasure',
      id,
      serial: 0,
      space,
      state: { requestedAt: now, completedAt: now, count },
      content,
    };
    const event = journal.emit({
      type: 'erasure.completed',
      space,
      cause: journal.events[0],
      data: { erasure: id, count },
      changes: [put(erasure)],
    });
    if (space && request.target.space != null)
      journal.amend(event, erase({ ...journal.get('space', space), content: null }));
    return erasure;
  });
}

export async function previewForget(
  core: Core,
  scope: Scope,
  target: ForgetTarget,
  page: PageRequest,
): Promise<Page<Memory>> {
  need(scope, 'FORGET');
  const head = await readHead(core.db, scope);
  const policy = await core.policies.byHash(core.db, scope.tenant, head.policy);
  const moment: Moment = { journal: new Journal(), scope, now: core.now(), policy, head };
  const { erased } = await trace(core.db, moment, await rootsOf(core, core.db, moment, target));
  const memories = [...erased].map((id) => moment.journal.get('memory', id)).sort((a, b) => a.serial - b.serial);
  return pageOfList(page, memories, (items) => items);
}
