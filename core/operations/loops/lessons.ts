/** What people's decisions suggest. It is drawn anew each time from what is stored, so an erasure takes its cases along. */
import { parseDocument } from 'yaml';
import { query } from '../../../cypher/index.ts';
import { CATEGORIES, SENSITIVE_CATEGORIES } from '../../base/categories.ts';
import type { Memory, Review } from '../../base/records.ts';
import { need, needWholeTenant, type Scope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import { findRecords } from '../../ledger/read.ts';
import type { Policy } from '../../policy/file/schema.ts';
import { isAdmitted } from '../../queries/gate.ts';
import { citationsOf, quote, wordsOf } from '../../queries/memories/evidence.ts';
import { policyInForce } from '../../queries/policy/in-force.ts';
import { getPolicy } from '../../queries/policy/versions.ts';
import { sidesOf } from '../../rules/lifecycle/review-steps.ts';

const DECIDED = query<{ tenant: string; limit: number }, NodeRow>('loops/decided');
const HELPFUL = query<{ tenant: string; limit: number }, { id: string }>('loops/helpful');

const REVIEWS_READ = 1_000;
const MOST_CASES = 100;
const LEAST_DECISIONS = 10;
const AGREEMENT = 0.9;

export interface PolicyChange {
  setting: string;
  from: string;
  to: string;
  approved: number;
  rejected: number;
  yaml: string;
}

export interface ProposedCase {
  reason: string;
  memory: Memory;
  /** The other memory that it quotes. */
  against?: Memory;
  case: object;
}

export async function lessons(
  core: Core,
  scope: Scope,
): Promise<{ policyChanges: PolicyChange[]; cases: ProposedCase[] }> {
  need(scope, 'REVIEW');
  need(scope, 'READ');
  needWholeTenant(scope);
  const reviews = recordsIn('review', await core.db.run(DECIDED, { tenant: scope.tenant, limit: REVIEWS_READ }));
  const [policyChanges, cases] = await Promise.all([
    changesFrom(core, scope, reviews),
    casesFrom(core, scope, reviews),
  ]);
  return { policyChanges, cases };
}

/** A setting's value, and what it would be if reviewers always approve, or always reject, what it holds back. */
function alternatives({ categories, admission }: Policy, setting: string): (string | number | null)[] {
  const category = CATEGORIES.find((name) => setting === `categories.${name}`);
  // However often reviewers wave them through, planted instructions are never proposed for keeping.
  if (category) return [categories[category], category === 'injection' ? null : 'keep', 'block'];
  if (setting === 'admission.untrusted') return [admission.untrusted, 'keep', null];
  if (setting === 'admission.newFacts') return [admission.newFacts, 'keep', null];
  if (setting !== 'admission.minConfidence') return [];
  return [admission.minConfidence, Math.max(0, Math.round(admission.minConfidence * 100 - 10) / 100), null];
}

async function changesFrom(core: Core, scope: Scope, reviews: Review[]): Promise<PolicyChange[]> {
  const [policy, version] = await Promise.all([policyInForce(core, scope), getPolicy(core, scope)]);
  // Decisions on what an earlier policy held back say nothing about this one.
  const admissions = reviews.filter(({ state }) => state.kind === 'ADMISSION' && state.openedAt >= version.state.setAt);
  return [...new Set(admissions.map(({ state }) => state.rule))].flatMap((setting) => {
    const decided = admissions.filter(({ state }) => state.rule === setting);
    const approved = decided.filter(({ state }) => state.state === 'APPROVED').length;
    const rejected = decided.length - approved;
    const [from, milder, harsher] = alternatives(policy, setting);
    const to = approved > rejected ? milder : harsher;
    const agreed = decided.length >= LEAST_DECISIONS && Math.max(approved, rejected) >= AGREEMENT * decided.length;
    if (!agreed || to == null || to === from) return [];
    const document = parseDocument(version.content?.yaml ?? '');
    const path = setting.split('.');
    // A section that is written with nothing under it is null, and takes no setting.
    if (!document.get(path[0])) document.delete(path[0]);
    document.setIn(path, to);
    return [
      { setting, from: String(from), to: String(to), approved, rejected, yaml: document.toString({ lineWidth: 0 }) },
    ];
  });
}

async function casesFrom(core: Core, scope: Scope, decided: Review[]): Promise<ProposedCase[]> {
  const reviews = decided
    .filter(({ state }) => state.state === 'APPROVED' || state.kind === 'CONFLICT')
    .slice(0, MOST_CASES);
  const helpful = (await core.db.run(HELPFUL, { tenant: scope.tenant, limit: MOST_CASES })).map(({ id }) => id);
  const said = await saidBy(core, scope, [...reviews.flatMap(sidesOf), ...helpful]);

  const ofReviews = reviews.flatMap(({ id, state }): ProposedCase[] => {
    const [own, other] = [said.get(state.memory), said.get(state.against ?? '')];
    if (!own) return [];
    if (state.kind === 'CONFLICT') {
      const [winner, loser] = state.state === 'APPROVED' ? [own, other] : [other, own];
      if (!winner?.object || !loser?.object || winner.object === loser.object) return [];
      const steps = [{ say: loser.text }, { say: winner.text, conversation: 'b' }, { facts: { has: [winner.object] } }];
      return [
        {
          reason: 'A reviewer settled this conflict.',
          memory: winner.memory,
          against: loser.memory,
          case: { id, steps },
        },
      ];
    }
    if (SENSITIVE_CATEGORIES.some((category) => state.rule === `categories.${category}`)) {
      const reason = 'It was held as sensitive, and a reviewer approved it. If it is not sensitive, expect "keep".';
      return [{ reason, memory: own.memory, case: { id, text: own.text, expect: 'hold' } }];
    }
    if (!own.object) return [];
    const steps = [{ say: own.text }, { facts: { has: [own.object] } }];
    return [{ reason: 'A reviewer approved this fact.', memory: own.memory, case: { id, steps } }];
  });
  const ofFeedback = helpful.flatMap((id): ProposedCase[] => {
    const { memory, text, object, about } = said.get(id) ?? {};
    if (!memory || !object) return [];
    const steps = [{ say: text }, { ask: about, has: [object] }];
    return [{ reason: 'Feedback says that recalling this fact helped.', memory, case: { id, steps } }];
  });
  return [...ofReviews, ...ofFeedback].slice(0, MOST_CASES);
}

interface Said {
  memory: Memory;
  /** Its first source's words. */
  text: string;
  object: string | undefined;
  about: string;
}

/** Only of memories that a reader may see: none that is erased, withheld or held. */
async function saidBy(core: Core, scope: Scope, ids: string[]): Promise<Map<string, Said>> {
  const memories = (await findRecords(core.db, scope, 'memory', ids)).filter(({ state }) => isAdmitted(state.status));
  const pages = await citationsOf(
    core,
    memories.map((memory) => ({ memory, window: { after: 0, limit: 2 } })),
  );
  const citations = pages.flatMap(({ nodes }) => nodes);
  const words = await wordsOf(
    core,
    citations.map(({ source }) => source.id),
  );
  return new Map(
    citations.flatMap((citation, index) => {
      const { memory } = citation.source;
      const text = quote(citation, words[index] ?? null);
      const [triple] = memory.content?.triples ?? [];
      const about = `${triple?.subject} ${triple?.relation.replaceAll('_', ' ')}`;
      return text ? [[memory.id, { memory, text, object: triple?.object, about }] as const] : [];
    }),
  );
}
