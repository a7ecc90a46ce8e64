/** What giving and withdrawing consent does to a space's memories. Its consents must be loaded. */
import type { Category } from '../base/categories.ts';
import { sha256 } from '../base/ids.ts';
import type { Consent, Memory } from '../base/records.ts';
import { refusedCategories, stands } from '../policy/consent.ts';
import type { LoadContext, RuleContext } from './context.ts';
import { Journal } from './journal.ts';
import { release, withhold } from './lifecycle/withhold.ts';
import { Records } from './records.ts';
import { withSpace } from './spaces.ts';

const EVENTS = { GRANTED: 'consent.granted', WITHDRAWN: 'consent.withdrawn', EXPIRED: 'consent.expired' } as const;

/** What stands in `withheldBy` while the space refuses the category. */
export function consentReason(space: string, category: string): string {
  return sha256('consent', space, category).slice(0, 32);
}

function consentsIn(journal: Records, space: string): Consent[] {
  return journal.all('consent').filter((consent) => consent.space === space);
}

export function lapsedConsents({ journal, now }: LoadContext, space: string): Consent[] {
  return consentsIn(journal, space).filter((consent) => consent.state.state === 'GRANTED' && !stands(consent, now));
}

/** The memories of its category must be loaded. */
export function enactConsent(context: RuleContext, consent: Consent): void {
  const { journal, now } = context;
  const { id, space, state, content } = consent;
  const cause = journal.emit({
    type: EVENTS[state.state],
    space,
    data: { consent: id },
    changes: withSpace(journal, consent),
  });
  const category = content?.category;
  if (!category) return;
  const reason = consentReason(space, category);
  if (!refusedCategories(consentsIn(journal, space), now).includes(category)) return release(context, reason, cause);
  const memories = journal
    .all('memory')
    .filter((memory) => memory.space === space && memory.content?.categories.includes(category));
  withhold(context, memories, reason, cause);
}

function gainedBy(journal: Journal, { id, content }: Memory): Category[] {
  return (content?.categories ?? []).filter(
    (category) => !journal.before('memory', id)?.content?.categories.includes(category),
  );
}

/** The spaces in which the command has given a memory a category. */
export function spacesGaining(journal: Journal): string[] {
  return [
    ...new Set(journal.all('memory').flatMap((memory) => (gainedBy(journal, memory).length > 0 ? memory.space : []))),
  ];
}

/** Text is screened before the commit, so a withdrawal may overtake it. These memories then came in against it. */
export function overtaken({ journal, now }: RuleContext): { ids: string[]; reason: string }[] {
  return spacesGaining(journal).flatMap((space) =>
    refusedCategories(consentsIn(journal, space), now).map((category) => ({
      ids: journal
        .all('memory')
        .flatMap((memory) => (memory.space === space && gainedBy(journal, memory).includes(category) ? memory.id : [])),
      reason: consentReason(space, category),
    })),
  );
}
