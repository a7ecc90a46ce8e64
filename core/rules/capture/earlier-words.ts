/** What a message does with the turns before it: resting on them, putting them right, taking them back. Pure. */
import { type Draft, put, revised } from '../../base/events.ts';
import type { Memory, Source } from '../../base/records.ts';
import { overlaps, type Span } from '../../base/spans.ts';
import type { Proposal } from '../../reading/proposals.ts';
import type { Journal } from '../journal.ts';
import { allows } from '../lifecycle/states.ts';
import type { Outcome } from './decision.ts';
import type { SpaceState } from './standing.ts';

/** Whether the earlier words that a proposal was read with are still there. They may have been erased since. */
export function stillRests(journal: Journal, { leansOn }: Proposal): boolean {
  return leansOn.every(
    ({ source, start, end, words }) => journal.find('source', source)?.content?.text.slice(start, end) === words,
  );
}

/** Notes on each earlier turn that `fact` rests on it too, as the source `by` states it. */
export function noteLeanings(journal: Journal, { leansOn }: Proposal, fact: string, by: string): void {
  const last = journal.events.at(-1);
  for (const { source: id, start, end } of last ? leansOn : []) {
    const source = journal.get('source', id);
    const leanedOn = [...(source.state.leanedOn ?? []), { memory: fact, span: { start, end }, by }];
    journal.amend(last!, put({ ...source, state: { ...source.state, leanedOn } }));
  }
}

function factsIn({ known }: SpaceState, { state }: Source, span?: Span): Memory[] {
  const cited = state.evidence.filter(({ focus, droppedBy }) => !droppedBy && (!span || overlaps(focus, span)));
  return cited
    .flatMap(({ memory }) => known.find(memory) ?? [])
    .filter((fact) => allows(fact, 'superseded') && fact.state.kind !== 'SYSTEM' && fact.state.confidence <= 1);
}

/** The ids of the facts that a proposal puts right. */
export function correctedBy(spaceState: SpaceState, { leansOn }: Proposal): string[] {
  const { journal } = spaceState.context;
  return leansOn
    .filter(({ corrects }) => corrects)
    .flatMap((words) => factsIn(spaceState, journal.get('source', words.source), words).map(({ id }) => id));
}

/**
 * "Scratch that": what only the earlier turn said becomes history, and what that had replaced holds again. Where the
 * message goes on to say something else, it takes back only the last thing said.
 */
export function takeBack(spaceState: SpaceState, turn: string, goesOn: boolean, by: string, cause: Draft): Outcome[] {
  const { context, space, known } = spaceState;
  const { journal } = context;
  const source = journal.find('source', turn);
  const last = source?.state.evidence.at(-1)?.span;
  const facts = source
    ? factsIn(spaceState, source, goesOn ? last : undefined).filter(({ state }) => state.statements === 1)
    : [];
  return facts.map((fact) => {
    const over = revised(
      fact,
      { status: 'SUPERSEDED', supersededBy: by, conflictsWith: null, core: false },
      { validTo: fact.content?.validFrom ?? fact.state.at },
    );
    const superseded = journal.emit({ type: 'memory.superseded', space, cause, changes: [put(over)] });
    for (const earlier of journal
      .all('memory')
      .filter(({ state }) => state.supersededBy === fact.id && state.status === 'SUPERSEDED')) {
      const back = revised(earlier, { status: 'ACTIVE', supersededBy: null }, { validTo: null });
      journal.emit({ type: 'memory.reinstated', space, cause: superseded, changes: [put(back)] });
      known.add(back);
    }
    return {
      action: 'UPDATE_EXISTING',
      rule: 'reconcile.retract',
      reason: 'It takes back what was just said, which stays as history.',
      memory: fact.id,
    };
  });
}
