import { CATEGORIES, SENSITIVE_CATEGORIES } from '../../base/categories.ts';
import type { Policy, Preset, Treatment } from './schema.ts';

function categories(sensitive: Treatment): Policy['categories'] {
  return {
    ...(Object.fromEntries(CATEGORIES.map((category) => [category, 'keep'])) as Policy['categories']),
    ...Object.fromEntries(SENSITIVE_CATEGORIES.map((category) => [category, sensitive])),
    injection: 'hold',
  };
}

export const DEFAULT_POLICY: Policy = {
  version: 1,
  preset: 'default',
  categories: categories('hold'),
  screening: { similarity: 0.5 },
  admission: { minConfidence: 0.7, minSupport: 0.5, untrusted: 'quarantine', newFacts: 'keep', confirmations: 1 },
  reviews: { separateApprover: false },
  impact: { feedback: 2, outcome: 1.5, recalls: 0.5, conversations: 1 },
  promotion: { minImpact: 5, minConversations: 3, maxCore: 30 },
  decay: {
    EPISODIC: { afterDays: 90, archiveAfterDays: null },
    SEMANTIC: { afterDays: 90, archiveAfterDays: null },
    PROCEDURAL: { afterDays: 180, archiveAfterDays: null },
    PROJECT: { afterDays: 60, archiveAfterDays: null },
    KNOWLEDGE: { afterDays: 365, archiveAfterDays: null },
    SYSTEM: { afterDays: null, archiveAfterDays: null },
  },
  retention: [],
  erasure: { purgeWithinHours: 24 },
  audiences: { owner: 'SENSITIVE', team: 'PERSONAL', public: 'NORMAL' },
  consent: { required: [] },
  audit: { reads: false },
  reflection: { enabled: false },
  compression: { afterDays: null },
  reconciler: { use: 'rules' },
};

export const PRESET_POLICIES: Record<Preset, Policy> = {
  default: DEFAULT_POLICY,
  personal: {
    ...DEFAULT_POLICY,
    preset: 'personal',
    categories: categories('keep'),
    admission: { ...DEFAULT_POLICY.admission, minConfidence: 0, untrusted: 'keep' },
  },
  strict: { ...DEFAULT_POLICY, preset: 'strict', admission: { ...DEFAULT_POLICY.admission, newFacts: 'quarantine' } },
};

/** The whole `memory.policy.yaml` of a preset, with every setting explained. */
export function presetYaml(name: Preset): string {
  const policy = PRESET_POLICIES[name];
  const { admission, impact, promotion } = policy;
  const lines = (entries: object, write: (value: never) => string = String): string =>
    Object.entries(entries)
      .map(([key, value]) => `  ${key}: ${write(value as never)}`)
      .join('\n');
  const decay = ({ afterDays, archiveAfterDays }: Policy['decay']['SYSTEM']): string =>
    `{ afterDays: ${afterDays}, archiveAfterDays: ${archiveAfterDays} }`;

  return `# Memtrail's policy for one tenant. Secrets are cut out whatever it says.
version: 1

# A setting that this file leaves out takes its preset's value.
#   default   sensitive statements and planted instructions wait for approval
#   personal  for your own assistant: only planted instructions wait
#   strict    as default, and each new fact waits until a second conversation confirms it
preset: ${name}

# What becomes of a sentence of each category. Diets and allergies are ordinary, not health.
#   keep        active at once
#   quarantine  hidden until approved, or confirmed by a trusted source in another conversation
#   hold        hidden until a reviewer approves it
#   block       never stored
categories:
${lines(policy.categories)}

screening:
  # How much a sentence must resemble a category to be caught by meaning, from 0 to 1, on the same scale for
  # every embedder. Lower catches more paraphrases and raises more false alarms; 1 leaves only the word rules.
  similarity: ${policy.screening.similarity}

admission:
  # A fact extracted with less confidence than this is quarantined.
  minConfidence: ${admission.minConfidence}
  # What a caption says is quarantined unless its image supports it by more than this. A check that cannot run
  # quarantines too, and 0 turns the check off.
  minSupport: ${admission.minSupport}
  # Tool output and untrusted documents: keep or quarantine.
  untrusted: ${admission.untrusted}
  # Tools whose output is trusted as a document is, by their exact names: a TOOL message's speaker.
  trustedTools: []
  # Every other new fact: keep or quarantine.
  newFacts: ${admission.newFacts}
  # How many trusted conversations, besides the first, must repeat a quarantined fact to release it.
  confirmations: ${admission.confirmations}

reviews:
  # Whether the credential that wrote a memory is barred from approving it.
  separateApprover: ${policy.reviews.separateApprover}

# A fact's impact is the sum of its feedback, outcomes, recalls and conversations beyond the first,
# each times its weight.
impact:
${lines(impact)}

# A fact is proposed for the core, which goes into every context, once it reaches both minimums.
promotion:
  minImpact: ${promotion.minImpact}
  minConversations: ${promotion.minConversations}
  # The most core facts that a space may have.
  maxCore: ${promotion.maxCore}

# Days unused until a memory ranks lower, and until it is archived; null means never.
# An archived memory leaves recall though it may still be true. Pinned and core memories are exempt.
decay:
${lines(policy.decay, decay)}

# Rules that erase memories some days after they were stored. A legal hold outranks them. For example:
#   retention:
#     - { sensitivity: SENSITIVE, days: 365 }
#     - { kind: EPISODIC, days: 730 }
retention: []

erasure:
  # Neo4j keeps deleted values in its files. Memtrail's own is written anew within this many hours of an erasure,
  # while it serves. Fractions count, and 0 means at once.
  purgeWithinHours: ${policy.erasure.purgeWithinHours}

# The audiences that a recall may name, and the most that each may see: NORMAL, PERSONAL (contact details too)
# or SENSITIVE (everything). Audiences given here replace the preset's.
audiences:
${lines(policy.audiences)}

consent:
  # Categories that are recalled only for a purpose that the space has consented to, such as [health, religion].
  required: []

audit:
  # Recalls and exports are always recorded. This records every other read of content too.
  reads: ${policy.audit.reads}

reflection:
  # Whether workers propose new facts drawn from stored ones.
  enabled: ${policy.reflection.enabled}

compression:
  # Days after which old conversations are summarised; null means never.
  afterDays: ${policy.compression.afterDays}

reconciler:
  # What compares a new fact with known ones: rules, learned, or shadow (rules decide, the learned one only runs beside).
  use: ${policy.reconciler.use}
`;
}
