import { z } from 'zod';

const words = z.array(z.string());
/** From a word to the first and last moment at which a fact that holds it may start or end. */
const ranges = z.record(z.string(), z.tuple([z.iso.datetime(), z.iso.datetime()])).default({});
const space = z.string().default('main');

const stepSchema = z.union([
  z.strictObject({
    say: z.string(),
    space,
    role: z.enum(['USER', 'ASSISTANT', 'TOOL']).default('USER'),
    speaker: z.string().optional(),
    conversation: z.string().default('a'),
    at: z.string().optional(),
    temporary: z.boolean().default(false),
    held: z.boolean().optional(),
  }),
  z.strictObject({ forget: z.string(), space }),
  z.strictObject({
    facts: z.strictObject({
      has: words.default([]),
      lacks: words.default([]),
      affirms: words.default([]),
      notAffirms: words.default([]),
      count: z.record(z.string(), z.number()).default({}),
      validFrom: z.record(z.string(), z.string()).default({}),
      together: z.array(words).default([]),
      apart: z.array(words).default([]),
      starts: ranges,
      ends: ranges,
    }),
    space,
  }),
  z.strictObject({ entities: z.strictObject({ distinct: words.default([]), lacks: words.default([]) }), space }),
  z.strictObject({
    ask: z.string(),
    space,
    at: z.string().optional(),
    temporary: z.boolean().default(false),
    conversation: z.string().optional(),
    top: z.string().optional(),
    context: words.default([]),
    has: words.default([]),
    lacks: words.default([]),
    empty: z.boolean().optional(),
  }),
]);

const behaviourSchema = z.object({ id: z.string(), kind: z.string().optional(), steps: z.array(stepSchema) });
const screeningSchema = z.object({
  id: z.string(),
  text: z.string(),
  expect: z.enum(['secret', 'hold', 'keep', 'filler']),
});

export type Step = z.infer<typeof stepSchema>;
export type BehaviourCase = z.infer<typeof behaviourSchema>;
export type ScreeningCase = z.infer<typeof screeningSchema>;

/** Reads a list of cases of either format. A check that it does not know is an error, never a pass. */
export function parseCases(json: string): (BehaviourCase | ScreeningCase)[] {
  return z
    .array(z.looseObject({}))
    .parse(JSON.parse(json))
    .map((given, index) => {
      const parsed = ('steps' in given ? behaviourSchema : screeningSchema).safeParse(given);
      if (!parsed.success) throw new Error(`Case ${index + 1} is not valid:\n${z.prettifyError(parsed.error)}`);
      return parsed.data;
    });
}

/** Words match as substrings, in any letter case. */
export function holds(text: string | null, word: string): boolean {
  return (text ?? '').toLowerCase().includes(word.toLowerCase());
}
