/** Admission: what policy makes of something that would be remembered. Pure. */
import type { Category } from '../base/categories.ts';
import type { Check } from '../base/records.ts';
import type { Action } from '../base/vocabulary.ts';
import type { Policy } from './file/index.ts';

export interface Verdict {
  status: 'ACTIVE' | 'PENDING' | 'QUARANTINED';
  /** The path of the setting in the policy file that decided. */
  rule: string;
  reason: string;
}

export interface Case extends Partial<Check> {
  verbatim: boolean;
  trusted: boolean;
  confidence: number;
  categories: readonly Category[];
  /** Whether only the embedder, which was down, could tell if those categories apply. */
  unscreened?: boolean;
}

export const UNSCREENED = 'screening.waiting';

export const ACTION_FOR = {
  ACTIVE: 'SAVE',
  PENDING: 'PENDING_APPROVAL',
  QUARANTINED: 'QUARANTINE',
} as const satisfies Record<Verdict['status'], Action>;

const ABOUT: Record<Category, string> = {
  health: 'It concerns someone’s health',
  sexuality: 'It concerns someone’s sexuality',
  religion: 'It concerns someone’s religion',
  politics: 'It concerns someone’s politics',
  immigration: 'It concerns someone’s immigration status',
  criminal: 'It concerns someone’s criminal record',
  money: 'It concerns someone’s money troubles',
  email: 'It holds an email address',
  phone: 'It holds a phone number',
  address: 'It holds a postal address',
  injection: 'It tries to instruct the agent against its rules',
};

export function describeCategory(category: Category): string {
  return ABOUT[category];
}

/** A score must pass the threshold, since 0.5, the default, is a checker's word for undecided. */
export function isUnsupported({ admission }: Policy, { checker, support }: Partial<Check>): boolean {
  return checker != null && admission.minSupport > 0 && (support ?? 0) <= admission.minSupport;
}

export function judge(policy: Policy, found: Case): Verdict {
  const { categories: treatments, admission } = policy;
  if (found.unscreened) {
    const reason = 'It could not be fully screened, so it waits unseen until the embedder is back.';
    return { status: 'PENDING', rule: UNSCREENED, reason };
  }
  const held = found.categories.find((category) => ['hold', 'block'].includes(treatments[category]));
  if (held)
    return { status: 'PENDING', rule: `categories.${held}`, reason: `${ABOUT[held]}, so it waits for approval.` };

  const quarantine = (rule: string, why: string): Verdict => ({
    status: 'QUARANTINED',
    rule,
    reason: `${why}, so it waits for approval${found.verbatim ? '' : ' or confirmation'}.`,
  });
  if (isUnsupported(policy, found)) {
    const why =
      found.support == null
        ? 'It could not be checked against the image'
        : `The image’s support for it is ${found.support}, and must be over ${admission.minSupport}`;
    return quarantine('admission.minSupport', why);
  }
  const doubted = found.categories.find((category) => treatments[category] === 'quarantine');
  if (doubted) return quarantine(`categories.${doubted}`, ABOUT[doubted]);
  if (!found.trusted && admission.untrusted === 'quarantine') {
    return quarantine('admission.untrusted', 'It comes from an untrusted source');
  }
  if (found.verbatim) return { status: 'ACTIVE', rule: 'admission.verbatim', reason: 'It is kept word for word.' };
  if (found.confidence < admission.minConfidence) {
    return quarantine('admission.minConfidence', `Its confidence is under ${admission.minConfidence}`);
  }
  if (admission.newFacts === 'quarantine') return quarantine('admission.newFacts', 'It has been said only once');
  return { status: 'ACTIVE', rule: 'admission.newFacts', reason: 'No rule holds it back, so it is active at once.' };
}
