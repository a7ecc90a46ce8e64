/** The operator's file of plans. */
import { readFile } from 'node:fs/promises';
import { parse } from 'yaml';
import { z } from 'zod';
import { Refusal } from '../../base/errors.ts';

export const METERS = ['sources', 'recalls', 'modelTokens'] as const;
export type Meter = (typeof METERS)[number];

export interface Plan {
  name: string;
  /** For a calendar month in UTC. What is left out has no limit. */
  monthly: Partial<Record<Meter, number>>;
  stripePrices: string[];
}

export interface Plans {
  default: Plan;
  /** In the file's order, which is from the least to the greatest. */
  all: Plan[];
}

/** A heading with nothing under it is an empty one. */
function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const known = `takes only ${Object.keys(shape).join(', ')}`;
  const error = (issue: z.core.$ZodRawIssue): string =>
    issue.code === 'unrecognized_keys' ? `has "${issue.keys.join('", "')}", but ${known}` : known;
  return z.preprocess((value) => value ?? {}, z.strictObject(shape, { error }));
}

const AMOUNT = 'must be a whole number, such as 10000. Leave it out for no limit';
const amount = z.preprocess(
  (value) => (typeof value === 'string' && /^\d{1,3}([,_]\d{3})+$/.test(value) ? +value.replace(/\D/g, '') : value),
  z.int(AMOUNT).min(0, AMOUNT).optional(),
);

const PRICES = 'must list ids of Stripe prices, such as [price_123]';
const fileSchema = section({
  default: z.string('must name the plan of a new tenant').toLowerCase(),
  plans: z.record(
    z.string(),
    section({
      monthly: section({ sources: amount, recalls: amount, modelTokens: amount }),
      stripePrices: z.array(z.string(PRICES), PRICES).nullish(),
    }),
    'must hold each plan under its name',
  ),
});

/** Null where `MEMTRAIL_PLANS` names no file. */
export async function readPlans(env: NodeJS.ProcessEnv): Promise<Plans | null> {
  const path = env.MEMTRAIL_PLANS?.trim();
  if (!path) return null;
  const text = await readFile(path, 'utf8').catch((cause: NodeJS.ErrnoException) => {
    throw new Refusal('BAD_USER_INPUT', `MEMTRAIL_PLANS names ${path}, which cannot be read (${cause.code}).`);
  });
  return parsePlans(text, path);
}

/** Plans' names are taken in any letter case, and kept in lower case. */
export function parsePlans(text: string, path: string): Plans {
  const invalid = (...problems: string[]): Refusal =>
    new Refusal('BAD_USER_INPUT', `The plans in ${path} are not valid: ${problems.join('; ')}.`);
  if (text.includes('\0')) throw invalid('the file is not UTF-8 text');
  let given: unknown;
  try {
    given = parse(text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' '), { merge: true, logLevel: 'error' });
  } catch (error) {
    throw invalid((error as Error).message.replace(/:?\n[^]*/, ''));
  }
  const { data, error } = fileSchema.safeParse(given);
  if (error) throw invalid(...error.issues.map(({ path, message }) => `${path.join('.') || 'the file'} ${message}`));

  const all = Object.entries(data.plans).map(([name, { monthly, stripePrices }]): Plan => ({
    name: name.toLowerCase(),
    monthly,
    stripePrices: [...new Set(stripePrices)],
  }));
  const names = all.map(({ name }) => name);
  const problems = [
    ...names
      .filter((name) => !/^[a-z][\w-]{0,39}$/.test(name))
      .map((name) => `the name "${name}" must be a letter and then up to 39 letters, digits, - or _`),
    ...repeated(names).map((name) => `there are two plans named ${name}`),
    ...repeated(all.flatMap(({ stripePrices }) => stripePrices)).map((price) => `${price} is under two plans`),
  ];
  if (problems.length > 0) throw invalid(...problems);
  const usual = all.find(({ name }) => name === data.default);
  if (!usual) throw invalid(`default is "${data.default}", which is not one of the plans (${names.join(', ')})`);
  return { default: usual, all };
}

function repeated(items: string[]): string[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.size === seen.add(item).size);
}
