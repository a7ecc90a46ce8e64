/** Extraction that `observe` put off. What waits is marked in the ledger, so a crash loses none of it. */
import { query } from '../../../cypher/index.ts';
import { put } from '../../base/events.ts';
import { BLANK, blank } from '../../base/memory-text.ts';
import type { Source } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import { findRecords } from '../../ledger/read.ts';
import { policyForSpace } from '../../queries/consents.ts';
import { decisionsOf, loadRivals } from '../../queries/load/capture.ts';
import { load } from '../../queries/load/records.ts';
import { turnsBeforeEach } from '../../queries/load/turns.ts';
import { spaceFor } from '../../queries/spaces.ts';
import { foundIn, shifted } from '../../reading/proposals.ts';
import { recordUsage } from '../../rules/capture/capture.ts';
import { decideFacts } from '../../rules/capture/decide-source.ts';
import type { Decision, Outcome } from '../../rules/capture/decision.ts';
import { spaceStateOf } from '../../rules/capture/standing.ts';
import type { Core } from '../core.ts';
import { execute } from '../execute.ts';
import { proposeFacts, turnTakenBack, utteranceOf } from './analyse.ts';

const DEFERRED = query<{ space: string; thread: string | null; after: number; limit: number }, NodeRow>(
  'capture/deferred',
);

const BATCH = 100;

export async function checkpoint(
  core: Core,
  scope: Scope,
  input: { space?: string | null; conversation?: string | null },
): Promise<Decision[]> {
  need(scope, 'WRITE');
  const { id } = spaceFor(core, scope, input.space);
  const thread = input.conversation?.trim() ? core.keyring.hash(scope.tenant, 'thread', id, input.conversation) : null;
  return extractDeferred(core, scope, id, thread);
}

/** A decision's `index` counts the messages that were waiting. */
export async function extractDeferred(
  core: Core,
  scope: Scope,
  space: string,
  thread: string | null,
): Promise<Decision[]> {
  const decisions: Decision[] = [];
  for (let after = 0, done = 0; ;) {
    const sources = recordsIn('source', await core.db.run(DEFERRED, { space, thread, after, limit: BATCH }));
    if (sources.length === 0) return decisions;
    for (const decision of await extract(core, scope, space, sources)) {
      // These were another request's words, so they are shown only to a caller who may read.
      decisions.push({ ...decision, index: done + decision.index, made: false });
    }
    after = sources.at(-1)?.serial ?? after;
    done += sources.length;
  }
}

async function extract(core: Core, scope: Scope, space: string, sources: readonly Source[]): Promise<Decision[]> {
  const cited = sources.flatMap(({ state }) => state.evidence.map(({ memory }) => memory));
  const [policy, memories] = await Promise.all([
    policyForSpace(core, scope, space),
    findRecords(core.db, scope, 'memory', cited),
  ]);
  const passagesById = new Map(memories.filter(({ state }) => state.verbatim).map((memory) => [memory.id, memory]));

  const turns = await turnsBeforeEach(core.db, sources);
  const work = sources.flatMap(({ id, state, content }) => {
    // What is withheld stays waiting: no model may see it, and no fact may come of it.
    if (!content || state.evidence.some(({ memory }) => passagesById.get(memory)?.state.status === 'WITHHELD'))
      return [];
    const passages = state.evidence.filter(({ memory }) => passagesById.has(memory));
    // Sentences that screening held are facts already, and erased words are gone: the extractor sees neither.
    const taken = state.evidence.filter((item) => !passages.includes(item)).map(({ span }) => span);
    const text = blank(content.text, taken).replaceAll(BLANK, ' ');
    const findings = passages.flatMap(({ memory, span }) =>
      (passagesById.get(memory)?.content?.findings ?? []).map((finding) => shifted(finding, span.start)),
    );
    return [
      {
        id,
        stored: content.text,
        state,
        content: { ...content, text },
        before: turns.get(id) ?? [],
        passages,
        findings,
      },
    ];
  });
  const { extractions, usage } = await core.extractor(
    work.flatMap((item) => item.passages.map(({ span }) => utteranceOf(item, span))),
  );
  const proposed = await Promise.all(
    work.map(async (item) => {
      const own = extractions.splice(0, item.passages.length);
      const found = item.passages.flatMap(({ span }, index) =>
        own[index] ? foundIn(own[index], span, item.before) : [],
      );
      const proposals = await proposeFacts(core, policy, item, found, item.findings);
      return {
        ...item,
        speaker: item.content.speaker,
        at: item.state.at,
        proposals,
        takesBack: turnTakenBack(item, proposals),
        fallback: own.find(({ fallback }) => fallback)?.fallback,
      };
    }),
  );

  return execute(core, scope, {
    async load(tx, context) {
      await load(
        tx,
        context,
        'source',
        proposed.map(({ id }) => id),
      );
      await loadRivals(tx, context, space, proposed);
    },
    *decide(context) {
      const { journal } = context;
      const spaceState = spaceStateOf(context, space);
      const outcomes: Outcome[][] = proposed.map(() => []);
      for (const [index, { id, stored, passages, proposals, takesBack, fallback }] of proposed.entries()) {
        const source = journal.get('source', id);
        // One that was erased in part meanwhile stays waiting, and is read anew next time.
        if (!source.state.deferred || source.state.undoneBy || source.content?.text !== stored) continue;
        const event = journal.emit({ type: 'source.extracted', space });
        if (fallback) journal.emit({ type: 'model.failed', space, cause: event, data: { failure: fallback } });
        const facts = yield* decideFacts(
          spaceState,
          proposals,
          { source, event, labelCategories: [] },
          passages,
          takesBack,
        );
        const current = journal.get('source', id);
        const state = { ...current.state, deferred: false, evidence: [...current.state.evidence, ...facts.evidence] };
        journal.amend(journal.events.at(-1) ?? event, put({ ...current, state }));
        outcomes[index] = facts.outcomes;
      }
      recordUsage(context, space, usage);
      return outcomes;
    },
    answer: decisionsOf,
  });
}
