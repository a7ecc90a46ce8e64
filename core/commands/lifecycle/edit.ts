/** A fact keeps its id through an edit. The new words are a source of their own, screened like any other. */
import type { Runner } from '../../../cypher/index.ts';
import { sensitivityOf } from '../../base/categories.ts';
import { Refusal } from '../../base/errors.ts';
import { type Draft, put, revised } from '../../base/events.ts';
import { newId } from '../../base/ids.ts';
import type { Memory, Source } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import { findRecords } from '../../ledger/read.ts';
import { judge, type Verdict } from '../../policy/judge.ts';
import { policyForSpace } from '../../queries/consents.ts';
import { loadSourcesOf } from '../../queries/load/surroundings.ts';
import type { Arrival } from '../../reading/arrival.ts';
import { decideBlocked } from '../../rules/capture/decide-source.ts';
import { entering, rule, takeEffect } from '../../rules/capture/standing.ts';
import type { RuleContext } from '../../rules/context.ts';
import { dropOrphans } from '../../rules/erasure/orphans.ts';
import { openReview } from '../../rules/lifecycle/review-steps.ts';
import { statusAfter } from '../../rules/lifecycle/states.ts';
import { analyse } from '../capture/analyse.ts';
import { statementArrival } from '../capture/arrival.ts';
import { loadSpaceState, recordUsage } from '../capture/commit-capture.ts';
import type { Core } from '../core.ts';
import { changeMemory, type MemoryRef } from './moves.ts';

export type Rewording = Awaited<ReturnType<typeof analyse>>;

export async function editMemory(core: Core, scope: Scope, request: MemoryRef & { text: string }): Promise<Memory> {
  need(scope, 'WRITE');
  need(scope, 'READ');
  const rewording = await reword(core, scope, request.id, request.text);
  return changeMemory(core, scope, request, async (memory, context, tx) => {
    statusAfter(memory, 'edited');
    // A core fact goes into every context because someone approved those very words.
    if (memory.state.core) need(scope, 'ADMIN', 'REVIEW');
    const categories = rewording.analyses[0]?.proposals[0]?.categories ?? [];
    await applyEdit(
      tx,
      context,
      memory,
      rewording,
      judge(context.policy, { verbatim: false, trusted: true, confidence: 1, categories }),
    );
  });
}

/** The slow half of an edit. */
export async function reword(core: Core, scope: Scope, id: string, text: string): Promise<Rewording> {
  const [memory] = await findRecords(core.db, scope, 'memory', [id]);
  if (!memory) throw new Refusal('NOT_FOUND', 'There is no such memory.');
  if (memory.state.verbatim) {
    throw new Refusal(
      'BAD_USER_INPUT',
      'A verbatim memory is what was said, and cannot be edited. Edit a fact, or forget it.',
    );
  }
  const sender = { core, scope, space: { id: memory.space, name: '' } };
  const arrival: Arrival = statementArrival(sender, { text, speaker: memory.content?.speaker });
  const rewording = await analyse(core, await policyForSpace(core, scope, memory.space), [arrival], () => false);
  if (rewording.analyses[0]?.proposals.length !== 1) {
    throw new Refusal(
      'BAD_USER_INPUT',
      'Nothing of the new text is left once its secrets and blocked parts are cut out.',
    );
  }
  return rewording;
}

export async function applyEdit(
  tx: Runner,
  context: RuleContext,
  memory: Memory,
  { analyses: [analysis], usage }: Rewording,
  verdict: Verdict,
  cause?: Draft,
): Promise<void> {
  const [proposal] = analysis?.proposals ?? [];
  if (!analysis || !proposal) throw new Error('An edit needs a statement');
  const { journal, now } = context;
  const { id, space } = memory;
  const { arrival } = analysis;
  await loadSourcesOf(tx, journal, [id]);
  const spaceState = await loadSpaceState(tx, context, space, [
    { speaker: arrival.content.speaker, proposals: [proposal] },
  ]);

  const event = journal.emit({ type: 'memory.edited', space, cause, data: { rule: verdict.rule } });
  for (const source of journal.all('source')) {
    if (!source.state.evidence.some((item) => item.memory === id && !item.corrected)) continue;
    const evidence = source.state.evidence.map((item) =>
      item.memory === id ? { ...item, corrected: true as const } : item,
    );
    journal.amend(event, put({ ...source, state: { ...source.state, evidence } }));
  }
  const evidence = [{ memory: id, span: proposal.span, focus: proposal.focus }];
  const source: Source = {
    kind: 'source',
    id: newId(),
    serial: 0,
    space,
    state: { ...arrival.state, evidence, erased: false },
    content: arrival.content,
  };
  journal.amend(event, put(source));

  const { text, atomic, categories, validFrom, validTo, extractor } = proposal;
  const triples = proposal.claims.map(({ triple }) => spaceState.names.link(triple, event));
  const edited = revised(
    memory,
    {
      ...{ status: verdict.status, rule: verdict.rule, core: memory.state.core && verdict.status === 'ACTIVE' },
      ...{
        atomic,
        role: 'USER',
        at: now,
        touchedAt: now,
        decayed: false,
        confidence: 1,
        checker: null,
        support: null,
        derivedFrom: [],
        conflictsWith: null,
      },
      ...{ sensitivity: sensitivityOf(categories), extractor: extractor.name, extractorVersion: extractor.version },
    },
    { text, triples, categories, validFrom, validTo },
  );
  const rulings =
    verdict.status === 'ACTIVE'
      ? rule(
          spaceState,
          edited,
          proposal.claims.map(({ phase }) => phase),
        )
      : null;
  const stored = rulings ? entering(spaceState, edited, rulings) : edited;
  journal.amend(event, put(stored));
  await dropOrphans(tx, journal, [memory], (change) => journal.amend(event, change));
  if (rulings) takeEffect(spaceState, stored, rulings, event);
  else openReview(context, stored, { kind: 'ADMISSION', ...verdict, against: null }, event);
  decideBlocked(spaceState, analysis, event);
  recordUsage(context, space, usage);
}
