import { sensitivityOf } from '../../base/categories.ts';
import { type Draft, put, revised } from '../../base/events.ts';
import type { Memory, Source } from '../../base/records.ts';
import { need } from '../../base/scope.ts';
import { judge, type Verdict } from '../../policy/judge.ts';
import type { Analysis } from '../../reading/analysis.ts';
import type { ModelUsage } from '../../reading/extract/types.ts';
import { recordUsage } from '../capture/capture.ts';
import { gist } from '../capture/clauses.ts';
import { decideBlocked } from '../capture/decide-source.ts';
import { topicKey } from '../capture/known-facts.ts';
import { entering, rule, spaceStateOf, takeEffect } from '../capture/standing.ts';
import type { RuleContext } from '../context.ts';
import { dropOrphans } from '../erasure/orphans.ts';
import { openReview } from './review-steps.ts';
import { statusAfter } from './states.ts';

/** A statement that is to replace a fact's words, as it was read. */
export interface Rewording {
  analyses: Analysis[];
  usage: ModelUsage;
}

export function edit(context: RuleContext, memory: Memory, rewording: Rewording): void {
  statusAfter(memory, 'edited');
  // A core fact goes into every context because someone approved those very words.
  if (memory.state.core) need(context.scope, 'ADMIN', 'REVIEW');
  const { categories = [], unscreened } = rewording.analyses[0]?.proposals[0] ?? {};
  applyEdit(
    context,
    memory,
    rewording,
    judge(context.policy, { verbatim: false, trusted: true, confidence: 1, categories, unscreened }),
  );
}

export function applyEdit(
  context: RuleContext,
  memory: Memory,
  { analyses: [analysis], usage }: Rewording,
  verdict: Verdict,
  cause?: Draft,
): void {
  const [proposal] = analysis?.proposals ?? [];
  if (!analysis || !proposal) throw new Error('An edit needs a statement');
  const { journal, now } = context;
  const { id, space } = memory;
  const { arrival } = analysis;
  const spaceState = spaceStateOf(context, space);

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
    id: context.newId(),
    serial: 0,
    space,
    state: { ...arrival.state, evidence, erased: false },
    content: arrival.content,
  };
  journal.amend(event, put(source));

  const { text, atomic, categories, validFrom, validTo, extractor } = proposal;
  const triples = proposal.claims.map(({ triple }) => spaceState.names.link(triple, event));
  const speaker = memory.content?.speaker ?? null;
  const topic = topicKey(space, speaker, gist({ content: { text, speaker, triples } }));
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
    { text, triples, topic, categories, validFrom, validTo },
  );
  const rulings =
    verdict.status === 'ACTIVE'
      ? rule(spaceState, edited, { phases: proposal.claims.map(({ phase }) => phase) })
      : null;
  const stored = rulings ? entering(spaceState, edited, rulings) : edited;
  journal.amend(event, put(stored));
  dropOrphans(journal, [memory], (change) => journal.amend(event, change));
  if (rulings) takeEffect(spaceState, stored, rulings, event);
  else openReview(context, stored, { kind: 'ADMISSION', ...verdict, against: null }, event);
  decideBlocked(spaceState, analysis, event);
  recordUsage(context, space, usage);
}
