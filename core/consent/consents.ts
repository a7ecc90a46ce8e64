import { query, type Runner } from '../../cypher/index.ts';
import { need, openSpace, type Scope, spaceFor } from '../access/index.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import { Intake } from '../intake.ts';
import { type Consent, type Memory, type Moment, type NodeRow, put, recordsIn, sha256 } from '../ledger/index.ts';
import { settle } from '../lifecycle/settle.ts';
import { release, withhold } from '../lifecycle/withhold.ts';
import { LIMITS } from '../limits.ts';
import { commitAndEmbed } from '../memories/index.ts';
import { type Page, pageOfList, type PageRequest } from '../pages.ts';
import type { Policy } from '../policy/file/index.ts';
import { policyInForce } from '../policy/in-force.ts';
import { CATEGORIES, type Category } from '../policy/screen/index.ts';
import type { Instant } from '../words.ts';
import { refusedCategories, stands } from './rules.ts';

const OF_SPACES = query<{ spaces: readonly string[] }, NodeRow>('consent/of-spaces');
const IN_CATEGORY = query<{ space: string; category: Category }, NodeRow>('consent/memories-in-category');

export interface ConsentRequest {
  space?: string | null;
  purpose: string;
  category?: string | null;
  expiresAt?: Instant | null;
}

/** The spaces must be ones that the scope reaches. */
export async function consentsOf(runner: Runner, spaces: readonly string[]): Promise<Consent[]> {
  return recordsIn('consent', await runner.run(OF_SPACES, { spaces }));
}

/** Purposes are compared without regard to letter case. */
export function purposeKeyOf({ keyring }: Core, { tenant }: Scope, purpose: string): string {
  return keyring.hash(tenant, 'purpose', purpose.normalize().trim().toLowerCase());
}

/** The tenant's policy, in which a category whose consent the space has withdrawn is blocked. */
export async function policyForSpace(core: Core, scope: Scope, space: string): Promise<Policy> {
  const [policy, consents] = await Promise.all([policyInForce(core, scope), consentsOf(core.db, [space])]);
  const blocked = refusedCategories(consents, core.now()).map((category) => [category, 'block']);
  return { ...policy, categories: { ...policy.categories, ...Object.fromEntries(blocked) } };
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

  return commitAndEmbed(core, scope, async (tx, moment) => {
    await openSpace(tx, moment, space);
    moment.journal.know(await consentsOf(tx, [space.id]));
    const serial = moment.journal.find('consent', id)?.serial ?? 0;
    const consent: Consent = {
      kind: 'consent',
      id,
      serial,
      space: space.id,
      state: { purposeKey, state, changedAt: moment.now, expiresAt },
      content: { purpose, category },
    };
    await enact(tx, moment, consent);
    return consent;
  });
}

/** Treats each of a space's consents that has run out as withdrawn, and returns how many. */
export async function expireConsents(tx: Runner, moment: Moment, space: string): Promise<number> {
  const consents = await consentsOf(tx, [space]);
  moment.journal.know(consents);
  const expired = consents.filter((consent) => consent.state.state === 'GRANTED' && !stands(consent, moment.now));
  for (const consent of expired)
    await enact(tx, moment, { ...consent, state: { ...consent.state, state: 'EXPIRED', changedAt: moment.now } });
  return expired.length;
}

function reasonFor(space: string, category: string): string {
  return sha256('consent', space, category).slice(0, 32);
}

/** Text is screened before the commit, so a withdrawal may overtake it. What it then brings is withheld like the rest. */
export async function withholdOvertaken(tx: Runner, moment: Moment): Promise<void> {
  const { journal, now } = moment;
  const gained = ({ id, content }: Memory): string[] =>
    (content?.categories ?? []).filter(
      (category) => !journal.before('memory', id)?.content?.categories.includes(category),
    );
  const memories = journal.all('memory').filter((memory) => gained(memory).length > 0);
  for (const space of new Set(memories.map((memory) => memory.space))) {
    for (const category of refusedCategories(await consentsOf(tx, [space]), now)) {
      const refused = memories.filter((memory) => memory.space === space && gained(memory).includes(category));
      withhold(
        moment,
        refused.map(({ id }) => journal.get('memory', id)),
        reasonFor(space, category),
      );
    }
  }
}

/** The space's other consents must be in the journal. */
async function enact(tx: Runner, moment: Moment, consent: Consent): Promise<void> {
  const { journal, now } = moment;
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
      moment,
      memories.map((memory) => journal.get('memory', memory.id)),
      reason,
      cause,
    );
  } else {
    await release(tx, moment, reason, cause);
  }
  await settle(tx, moment);
}

export async function listConsents(
  core: Core,
  scope: Scope,
  listing: PageRequest & { space?: string | null },
): Promise<Page<Consent>> {
  need(scope, 'READ', 'AUDIT', 'ADMIN');
  return pageOfList(listing, await consentsOf(core.db, [spaceFor(core, scope, listing.space).id]), (some) => some);
}
