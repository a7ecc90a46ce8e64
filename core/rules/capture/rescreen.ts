/** What becomes of a fact that waited for the embedder, once that has had its say. */
import { type Category, CONTACT_CATEGORIES, sensitivityOf } from '../../base/categories.ts';
import { put, revised } from '../../base/events.ts';
import type { Memory } from '../../base/records.ts';
import { overlaps, within } from '../../base/spans.ts';
import { judge, UNSCREENED } from '../../policy/judge.ts';
import { SCREENING } from '../../reading/proposals.ts';
import type { RuleContext } from '../context.ts';
import { closeReview, openReview } from '../lifecycle/review-steps.ts';
import { DROPPED } from '../lifecycle/states.ts';
import { admit, spaceStateOf } from './standing.ts';

export function isUnscreened({ state }: Memory): boolean {
  return state.status === 'PENDING' && state.rule === UNSCREENED;
}

/** `confirmed` are the categories that its words turn out to have. Its surroundings, rivals and reviews must be loaded. */
export function decideRescreened(context: RuleContext, id: string, confirmed: readonly Category[]): void {
  const { journal, policy } = context;
  const waiting = journal.get('memory', id);
  const { space, state, content } = waiting;
  const stands = (category: Category): boolean =>
    confirmed.includes(category) || (CONTACT_CATEGORIES as readonly Category[]).includes(category);
  const categories = content!.categories.filter(stands);
  const sources = journal.all('source').filter((source) => source.state.evidence.some(({ memory }) => memory === id));
  // No fact was found in such a sentence: it was made one only so that its words could wait.
  const bare = state.extractor === SCREENING.name;
  const trusted = sources.some((source) => source.state.trusted);
  const verdict = judge(policy, { ...state, verbatim: bare, trusted, categories });

  const fact = revised(waiting, { rule: verdict.rule, sensitivity: sensitivityOf(categories) }, { categories });
  const event = journal.emit({ type: 'memory.screened', space, data: { rule: verdict.rule } });
  for (const { state: source } of sources) {
    const spans = source.evidence.flatMap((item) => (item.memory === id ? [item.span] : []));
    for (const { memory, span } of source.evidence.filter((item) => spans.some((own) => overlaps(own, item.span)))) {
      const passage = journal.get('memory', memory);
      const { findings = [] } = passage.content ?? {};
      const left = findings.filter(
        (finding) => stands(finding.category) || !within(span, spans).some((own) => overlaps(own, finding)),
      );
      if (left.length < findings.length) journal.amend(event, put(revised(passage, {}, { findings: left })));
    }
  }

  if (verdict.status !== 'ACTIVE') {
    journal.amend(event, put({ ...fact, state: { ...fact.state, status: verdict.status } }));
    for (const review of journal.all('review')) {
      if (review.state.memory === id && review.state.state === 'OPEN')
        closeReview(context, review, 'WITHDRAWN', null, event);
    }
    openReview(context, fact, { kind: 'ADMISSION', ...verdict, against: null }, event);
  } else if (bare) {
    journal.amend(event, put({ ...fact, state: { ...fact.state, status: 'ARCHIVED', rule: DROPPED } }));
  } else {
    journal.amend(event, put(fact));
    admit(spaceStateOf(context, space), fact, verdict.rule, event);
  }
}
