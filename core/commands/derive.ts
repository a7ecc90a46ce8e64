/**
 * Summaries and reflections. Each is a fact with a source of its own and `derivedFrom` its origins, which is what makes
 * erasing any origin erase it.
 */
import { categoriesOf, type Category, sensitivityOf } from '../base/categories.ts';
import { put } from '../base/events.ts';
import { LIMITS } from '../base/limits.ts';
import { Refusal } from '../base/errors.ts';
import { hasWords } from '../base/memory-text.ts';
import type { Memory, Source } from '../base/records.ts';
import type { Scope } from '../base/scope.ts';
import { SENSITIVITIES } from '../base/vocabulary.ts';
import { findRecords } from '../ledger/read.ts';
import { refusedCategories } from '../policy/consent.ts';
import { judge, type Verdict } from '../policy/judge.ts';
import { consentsOf, policyForSpace } from '../queries/consents.ts';
import { admits, allowanceFor } from '../queries/gate.ts';
import { findEarlier } from '../queries/load/capture.ts';
import { Intake } from '../reading/intake.ts';
import { newMemory, storedEvent } from '../rules/capture/new-memory.ts';
import type { RuleContext } from '../rules/context.ts';
import { openReview } from '../rules/lifecycle/review-steps.ts';
import type { Core } from './core.ts';
import type { Command } from './execute.ts';

const FORMS = {
  summary: { version: 'summary-1', kind: 'EPISODIC' },
  reflection: { version: 'reflection-1', kind: 'SEMANTIC' },
} as const;

/** The `extractorVersion` of every derived memory, which its tombstone keeps too. A retired one must stay listed. */
export const DERIVED_VERSIONS: string[] = Object.values(FORMS).map(({ version }) => version);

const CONFIDENCE = 0.8;
const BY_REVIEW: Verdict = {
  status: 'PENDING',
  rule: 'reflection.enabled',
  reason: 'A worker drew it from other facts, so it waits for approval.',
};

export interface Derivation {
  form: keyof typeof FORMS;
  text: string;
  /** Of one space, oldest first, as they were when `text` was written. */
  origins: readonly Memory[];
  /** `rules`, or the language model's id. */
  author: string;
}

export type Screened = Derivation & { categories: Category[]; external: string };

/** The active ones among memories of one space, oldest first. None where the space has withdrawn consent for all. */
export async function readOrigins(core: Core, scope: Scope, ids: readonly string[]): Promise<Memory[]> {
  const memories = (await findRecords(core.db, scope, 'memory', ids)).filter(({ state }) => state.status === 'ACTIVE');
  if (!memories[0]) return [];
  const { space } = memories[0];
  const [policy, consents] = await Promise.all([policyForSpace(core, scope, space), consentsOf(core.db, [space])]);
  const allowance = allowanceFor(
    scope,
    { spaces: [space], status: null, audience: null, purposeKey: null },
    policy,
    consents,
    core.now(),
  );
  return memories
    .filter((memory) => admits(allowance, memory))
    .filter(({ state }) => state.hidden.length === 0 && state.outdated.length === 0)
    .sort((a, b) => a.serial - b.serial);
}

/** The slow half. It has every category of its origins, whatever its own words show. */
export async function screenDerivation(core: Core, scope: Scope, derivation: Derivation): Promise<Screened> {
  const { form, origins } = derivation;
  const text = new Intake().text('a derived fact', derivation.text.slice(0, LIMITS.statementLength), Infinity);
  const policy = await policyForSpace(core, scope, origins[0]!.space);
  const [findings = []] = await core.screener.classify([{ text, mode: 'speech' }], policy.screening);
  if (findings.some(({ unsure }) => unsure))
    throw new Refusal('UNAVAILABLE', 'The embedder is down, so it cannot be screened.');
  const inherited = origins.flatMap(({ content }) => content?.categories ?? []).map((category) => ({ category }));
  const external = core.keyring.hash(scope.tenant, form, ...origins.map(({ id }) => id));
  return { ...derivation, text, external, categories: categoriesOf([...findings, ...inherited]) };
}

/** Stores it, unless an origin has changed since it was read, policy blocks it, or it was ever stored before. */
export function storeDerivation(screened: Screened): Command<boolean, boolean> {
  const { origins, external } = screened;
  return {
    async load(tx, { journal, scope }) {
      journal.know(
        await findRecords(
          tx,
          scope,
          'memory',
          origins.map(({ id }) => id),
        ),
      );
      journal.know(await consentsOf(tx, [origins[0]!.space]));
      return (await findEarlier(tx, [{ state: { external } }])).length > 0;
    },
    decide: (context, storedBefore) => !storedBefore && decideDerivation(context, screened),
  };
}

function decideDerivation(context: RuleContext, screened: Screened): boolean {
  const { journal, scope, policy, now, newId } = context;
  const { form, text, origins, categories, external } = screened;
  const { space, state: last } = origins.at(-1)!;
  const derivedFrom = origins.map(({ id }) => id);
  const unchanged = origins.every(({ id, state }) => {
    const current = journal.find('memory', id)?.state;
    return current?.status === 'ACTIVE' && current.version === state.version;
  });
  if (!unchanged || !hasWords(text)) return false;
  const refused = refusedCategories(journal.all('consent'), now);
  if (categories.some((category) => policy.categories[category] === 'block' || refused.includes(category)))
    return false;

  const judged = judge(policy, { verbatim: false, trusted: true, confidence: CONFIDENCE, categories });
  const verdict = form === 'reflection' && judged.status !== 'PENDING' ? BY_REVIEW : judged;
  const levels = [sensitivityOf(categories), ...origins.map(({ state }) => state.sensitivity)];
  const memory = newMemory(
    context,
    space,
    {
      ...{ kind: FORMS[form].kind, status: verdict.status, rule: verdict.rule, at: last.at, role: null, derivedFrom },
      ...{ confidence: CONFIDENCE, extractor: screened.author, extractorVersion: FORMS[form].version },
      sensitivity: SENSITIVITIES.findLast((level) => levels.includes(level)) ?? 'SENSITIVE',
    },
    { text, categories },
  );
  const span = { start: 0, end: text.length };
  const source: Source = {
    kind: 'source',
    id: newId(),
    serial: 0,
    space,
    state: {
      // Untrusted, so that a worker's words never confirm anything.
      ...{ type: 'entry', role: null, trusted: false, at: last.at, writer: scope.actor, external },
      ...{ thread: null, recall: null, deferred: false, erased: false, attachedTo: null, captioner: null },
      evidence: [{ memory: memory.id, span, focus: span }],
    },
    content: { text, externalId: null, conversation: null, speaker: null, title: null, metadata: null, picture: null },
  };
  const received = journal.emit({ type: 'source.received', space, changes: [put(source)], concerns: derivedFrom });
  const stored = journal.emit({ ...storedEvent(space, verdict, received), changes: [put(memory)] });
  if (verdict.status !== 'ACTIVE')
    openReview(context, memory, { kind: 'ADMISSION', ...verdict, against: null }, stored);
  return true;
}
