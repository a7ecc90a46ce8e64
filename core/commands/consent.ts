import { query, type Runner } from '../../cypher/index.ts';
import { CATEGORIES, type Category } from '../base/categories.ts';
import { Refusal } from '../base/errors.ts';
import { put } from '../base/events.ts';
import { sha256 } from '../base/ids.ts';
import { LIMITS } from '../base/limits.ts';
import type { Consent, Memory } from '../base/records.ts';
import { need, type Scope } from '../base/scope.ts';
import type { Instant } from '../base/vocabulary.ts';
import { type NodeRow, recordsIn } from '../ledger/nodes.ts';
import { refusedCategories, stands } from '../policy/consent.ts';
import { consentsOf, purposeKeyOf } from '../queries/consents.ts';
import { spaceFor } from '../queries/spaces.ts';
import { Intake } from '../reading/intake.ts';
import type { RuleContext } from '../rules/context.ts';
import { settle } from '../rules/lifecycle/settle.ts';
import { release, withhold } from '../rules/lifecycle/withhold.ts';
import { openSpace } from './access/open-space.ts';
import type { Core } from './core.ts';
import { commitAndEmbed } from './vectors.ts';

const IN_CATEGORY = query<{ space: string; category: Category }, NodeRow>('consent/memories-in-category');

export interface ConsentRequest {
  space?: string | null;
  purpose: string;
  category?: string | null;
  expiresAt?: Instant | null;
}

export async function recordConsent(
  core: Core,
  scope: Scope,
  request: ConsentRequest,
  state: 'GRANTED' | 'WITHDRAWN',
): Promise<Consent> {
  need(scope, 'WRITE', 'ADMIN');
  const space = spaceFor(core, scope, request.space);
  const purpose = new Intake().required('purpose', request.purpose.trim(), LIMITS.nameLength);
  const category =
    request.category == null ? null : CATEGORIES.find((name) => name === request.category?.trim().toLowerCase());
  if (category === undefined)
    throw new Refusal(
      'BAD_USER_INPUT',
      `The category must be one of ${CATEGORIES.join(', ')}, or be left out for all.`,
    );
  const expiresAt = request.expiresAt ?? null;
  if (expiresAt !== null && expiresAt <= core.now()) throw new Refusal('BAD_USER_INPUT', '`expiresAt` is in the past.');
  const purposeKey = purposeKeyOf(core, scope, request.purpose);
  const id = core.keyring.hash(scope.tenant, 'consent', space.id, purposeKey, category);

  return commitAndEmbed(core, scope, async (tx, context) => {
    await openSpace(tx, context, space);
    context.journal.know(await consentsOf(tx, [space.id]));
    const serial = context.journal.find('consent', id)?.serial ?? 0;
    const consent: Consent = {
      kind: 'consent',
      id,
      serial,
      space: space.id,
      state: { purposeKey, state, changedAt: context.now, expiresAt },
      content: { purpose, category },
    };
    await enact(tx, context, consent);
    return consent;
  });
}

/** Treats each of a space's consents that has run out as withdrawn, and returns how many. */
export async function expireConsents(tx: Runner, context: RuleContext, space: string): Promise<number> {
  const consents = await consentsOf(tx, [space]);
  context.journal.know(consents);
  const expired = consents.filter((consent) => consent.state.state === 'GRANTED' && !stands(consent, context.now));
  for (const consent of expired)
    await enact(tx, context, { ...consent, state: { ...consent.state, state: 'EXPIRED', changedAt: context.now } });
  return expired.length;
}

function reasonFor(space: string, category: string): string {
  return sha256('consent', space, category).slice(0, 32);
}

/** Text is screened before the commit, so a withdrawal may overtake it. What it then brings is withheld like the rest. */
export async function withholdOvertaken(tx: Runner, context: RuleContext): Promise<void> {
  const { journal, now } = context;
  const gained = ({ id, content }: Memory): string[] =>
    (content?.categories ?? []).filter(
      (category) => !journal.before('memory', id)?.content?.categories.includes(category),
    );
  const memories = journal.all('memory').filter((memory) => gained(memory).length > 0);
  for (const space of new Set(memories.map((memory) => memory.space))) {
    for (const category of refusedCategories(await consentsOf(tx, [space]), now)) {
      const refused = memories.filter((memory) => memory.space === space && gained(memory).includes(category));
      withhold(
        context,
        refused.map(({ id }) => journal.get('memory', id)),
        reasonFor(space, category),
      );
    }
  }
}

/** The space's other consents must be in the journal. */
async function enact(tx: Runner, context: RuleContext, consent: Consent): Promise<void> {
  const { journal, now } = context;
  const { id, space, state, content } = consent;
  const type = ({ GRANTED: 'consent.granted', WITHDRAWN: 'consent.withdrawn', EXPIRED: 'consent.expired' } as const)[
    state.state
  ];
  const cause = journal.emit({ type, space, data: { consent: id }, changes: [put(consent)] });
  const category = content?.category;
  if (!category) return;

  const reason = reasonFor(space, category);
  if (
    refusedCategories(
      journal.all('consent').filter((other) => other.space === space),
      now,
    ).includes(category)
  ) {
    const memories = recordsIn('memory', await tx.run(IN_CATEGORY, { space, category }));
    journal.know(memories);
    withhold(
      context,
      memories.map((memory) => journal.get('memory', memory.id)),
      reason,
      cause,
    );
  } else {
    await release(tx, context, reason, cause);
  }
  await settle(tx, context);
}
