import { query, type Runner } from '../../cypher/index.ts';
import { CATEGORIES, type Category } from '../base/categories.ts';
import { Refusal } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import type { Consent } from '../base/records.ts';
import { need, type Scope } from '../base/scope.ts';
import type { Instant } from '../base/vocabulary.ts';
import { type NodeRow, recordsIn } from '../ledger/nodes.ts';
import { consentsOf, purposeKeyOf } from '../queries/consents.ts';
import { load } from '../queries/load/records.ts';
import { loadWithheld } from '../queries/load/surroundings.ts';
import { spaceFor } from '../queries/spaces.ts';
import { Intake } from '../reading/intake.ts';
import { consentReason, enactConsent, lapsedConsents } from '../rules/consent.ts';
import type { LoadContext } from '../rules/context.ts';
import { openSpace } from '../rules/spaces.ts';
import type { Core } from './core.ts';
import { type Command, execute } from './execute.ts';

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

  return execute(core, scope, {
    async load(tx, context) {
      await load(tx, context, 'space', [space.id]);
      context.journal.know(await consentsOf(tx, [space.id]));
      if (category) await loadCategory(tx, context, space.id, category);
    },
    decide(context) {
      openSpace(context, space);
      const serial = context.journal.find('consent', id)?.serial ?? 0;
      const consent: Consent = {
        kind: 'consent',
        id,
        serial,
        space: space.id,
        state: { purposeKey, state, changedAt: context.now, expiresAt },
        content: { purpose, category },
      };
      enactConsent(context, consent);
      return consent;
    },
  });
}

/** Treats each of a space's consents that has run out as withdrawn, and returns how many. */
export function expireConsents(space: string): Command<number> {
  return {
    async load(tx, context) {
      context.journal.know(await consentsOf(tx, [space]));
      for (const { content } of lapsedConsents(context, space)) {
        if (content?.category) await loadCategory(tx, context, space, content.category);
      }
    },
    decide(context) {
      const lapsed = lapsedConsents(context, space);
      for (const consent of lapsed) {
        enactConsent(context, { ...consent, state: { ...consent.state, state: 'EXPIRED', changedAt: context.now } });
      }
      return lapsed.length;
    },
  };
}

/** The memories that a consent for this category would withhold or release. */
export async function loadCategory(tx: Runner, context: LoadContext, space: string, category: Category): Promise<void> {
  context.journal.know(recordsIn('memory', await tx.run(IN_CATEGORY, { space, category })));
  await loadWithheld(tx, context, consentReason(space, category));
}
