import { z } from 'zod';
import { CATEGORIES, type Category } from '../../base/categories.ts';
import { MEMORY_KINDS, type MemoryKind, SENSITIVITIES, type Sensitivity } from '../../base/vocabulary.ts';

export const PRESETS = ['default', 'personal', 'strict'] as const;
export type Preset = (typeof PRESETS)[number];

/** From mildest to harshest. */
export const TREATMENTS = ['keep', 'quarantine', 'hold', 'block'] as const;
export type Treatment = (typeof TREATMENTS)[number];

/** A policy with every setting filled in. `presetYaml` explains each. */
export interface Policy {
  version: 1;
  preset: Preset;
  categories: Record<Category, Treatment>;
  screening: { similarity: number };
  admission: {
    minConfidence: number;
    minSupport: number;
    untrusted: 'keep' | 'quarantine';
    /** Absent where there is none, so that a policy without any keeps its hash. */
    trustedTools?: string[];
    newFacts: 'keep' | 'quarantine';
    /** Distinct trusted conversations other than the first. */
    confirmations: number;
  };
  reviews: { separateApprover: boolean };
  impact: { feedback: number; outcome: number; recalls: number; conversations: number };
  promotion: { minImpact: number; minConversations: number; maxCore: number };
  decay: Record<MemoryKind, { afterDays: number | null; archiveAfterDays: number | null }>;
  retention: { kind?: MemoryKind; sensitivity?: Sensitivity; days: number }[];
  erasure: { purgeWithinHours: number };
  audiences: Record<string, Sensitivity>;
  consent: { required: Category[] };
  audit: { reads: boolean };
  reflection: { enabled: boolean };
  compression: { afterDays: number | null };
  reconciler: { use: 'rules' | 'learned' | 'shadow' };
}

/** One of `words`, in any letter case. */
function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  const spelled = (value: unknown): unknown =>
    (typeof value === 'string' && words.find((word) => word.toLowerCase() === value.trim().toLowerCase())) || value;
  return z.preprocess(spelled, z.enum(words, `must be one of ${words.join(', ')}`));
}

function between(min: number, max: number): z.ZodNumber {
  const error = `must be a number from ${min} to ${max}, without quotes or a unit`;
  return z.number(error).min(min, error).max(max, error);
}

function whole(min: number, max: number): z.ZodNumber {
  const error = `must be a whole number from ${min} to ${max}, without quotes or a unit`;
  return z.number(error).int(error).min(min, error).max(max, error);
}

const SECTION = 'must be a group of settings, each on an indented line as "name: value"';
const section = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> =>
  z.strictObject(shape, SECTION);
const each = <Key extends string, Value extends z.ZodType>(keys: readonly Key[], value: Value): Record<Key, Value> =>
  Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>;

const TOOLS = 'must be a list of the names of tools, such as [crm_lookup]';
const flag = z.boolean('must be true or false');
const days = whole(1, 36_500);
const weight = between(0, 1000);
const admitted = oneOf(['keep', 'quarantine']);

export const presetSchema = oneOf(PRESETS);

export const policySchema: z.ZodType<Policy> = section({
  version: z.literal(1, 'must be 1, the only version that this Memtrail reads'),
  preset: presetSchema,
  categories: section(each(CATEGORIES, oneOf(TREATMENTS))),
  screening: section({ similarity: between(0, 1) }),
  admission: section({
    minConfidence: between(0, 1),
    minSupport: between(0, 1),
    untrusted: admitted,
    trustedTools: z
      .array(z.string(TOOLS).trim().min(1, TOOLS), TOOLS)
      .max(1000, 'takes at most 1000 names')
      .transform((names) => (names.length > 0 ? [...new Set(names)].sort() : undefined))
      .optional(),
    newFacts: admitted,
    confirmations: whole(1, 100),
  }),
  reviews: section({ separateApprover: flag }),
  impact: section({ feedback: weight, outcome: weight, recalls: weight, conversations: weight }),
  promotion: section({ minImpact: between(0, 1_000_000), minConversations: whole(1, 1000), maxCore: whole(0, 1000) }),
  decay: section(
    each(
      MEMORY_KINDS,
      section({ afterDays: days.nullable(), archiveAfterDays: days.nullable() }).refine(
        ({ afterDays, archiveAfterDays }) => !afterDays || !archiveAfterDays || afterDays <= archiveAfterDays,
        {
          error: ({ input }) =>
            `would archive (archiveAfterDays) before it decays (afterDays): ${JSON.stringify(input)}`,
        },
      ),
    ),
  ),
  retention: z
    .array(
      section({ kind: oneOf(MEMORY_KINDS).optional(), sensitivity: oneOf(SENSITIVITIES).optional(), days }),
      'must be a list of rules, each starting with "- ", or []',
    )
    .max(100, 'takes at most 100 rules'),
  erasure: section({ purgeWithinHours: between(0, 8_760) }),
  audiences: z
    .record(z.string().regex(/^\p{L}[\p{L}\p{N}_.-]{0,63}$/u), oneOf(SENSITIVITIES), {
      error: ({ code }) =>
        code === 'invalid_key' ? 'must be a name of at most 64 letters, digits, _ . or -' : SECTION,
    })
    .refine((audiences) => Object.keys(audiences).length <= 100, 'takes at most 100 audiences'),
  consent: section({
    required: z
      .array(oneOf(CATEGORIES), 'must be a list of categories, such as [health, religion]')
      .transform((required) => CATEGORIES.filter((category) => required.includes(category))),
  }),
  audit: section({ reads: flag }),
  reflection: section({ enabled: flag }),
  compression: section({ afterDays: days.nullable() }),
  reconciler: section({ use: oneOf(['rules', 'learned', 'shadow']) }),
});
