import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { Refusal } from '../../base/errors.ts';
import { PRESET_POLICIES } from './presets.ts';
import { type Policy, policySchema, presetSchema } from './schema.ts';

const MAX_CHARACTERS = 65_536;
const MAX_ALIASES = 50;
const MAX_PROBLEMS = 5;

type Path = readonly PropertyKey[];
type Settings = Record<string, unknown>;

/** Reads a `memory.policy.yaml`, filling in from its preset what it leaves out. */
export function parsePolicy(yaml: string, presets = PRESET_POLICIES): Policy {
  if (yaml.length > MAX_CHARACTERS) throw refusal(`it is longer than ${MAX_CHARACTERS} characters`);
  if (yaml.includes('\0')) throw refusal('line 1: it is not UTF-8 text; save it as UTF-8');
  if (/^\s*```/.test(yaml)) throw refusal('it starts with a Markdown fence; remove the lines of ```');
  const lineCounter = new LineCounter();
  const document = parseDocument(yaml.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' '), {
    lineCounter,
    prettyErrors: false,
    merge: true,
  });
  const line = (offset: number): string => `line ${lineCounter.linePos(offset).line}`;
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const cause = fault.code === 'MULTIPLE_DOCS' ? 'a second document starts here; keep one' : fault.message;
    throw refusal(`${line(fault.pos[0])}: ${cause.slice(0, 200)}`);
  }

  const given = settingsOf(document);
  const base = presets[presetSchema.safeParse(given.preset).data ?? 'default'];
  const parsed = policySchema.safeParse(
    overlay({ ...base, ...(isSettings(given.audiences) && { audiences: {} }) }, given),
  );
  if (parsed.success) return parsed.data;
  throw refusal(
    parsed.error.issues
      .flatMap((issue) => problemsOf(issue, base))
      .map(({ path, cause }) => ({ offset: offsetOf(document, path), name: nameOf(path), cause }))
      .sort((a, b) => a.offset - b.offset)
      .slice(0, MAX_PROBLEMS)
      .map(({ offset, name, cause }) => `${line(offset)}: ${name} ${cause}`)
      .join('; '),
  );
}

function refusal(cause: string, options?: ErrorOptions): Refusal {
  return new Refusal('BAD_USER_INPUT', `The policy is not valid: ${cause}.`, options);
}

function isSettings(value: unknown): value is Settings {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function settingsOf(document: Document): Settings {
  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: MAX_ALIASES });
  } catch (cause) {
    throw refusal(`an alias (*name) has no anchor before it, or there are more than ${MAX_ALIASES}`, { cause });
  }
  // An empty upload is more likely a mistake than a wish to reset every setting.
  if (value === null) throw refusal('it is empty; write "preset: default" for the defaults');
  if (!isSettings(value)) throw refusal('line 1: it must be settings, such as "preset: default"');
  return value;
}

/** `given` over `base`. A heading with nothing under it changes nothing; a list replaces the preset's. */
function overlay(base: unknown, given: unknown): unknown {
  if (given === null && typeof base === 'object') return base;
  if (!isSettings(base) || !isSettings(given)) return given;
  const changed = Object.entries(given).map(([key, value]) => [
    key,
    Object.hasOwn(base, key) ? overlay(base[key], value) : value,
  ]);
  return { ...base, ...Object.fromEntries(changed) };
}

function problemsOf(issue: z.core.$ZodIssue, base: Policy): { path: Path; cause: string }[] {
  if (issue.code !== 'unrecognized_keys') return [{ path: issue.path, cause: issue.message }];
  const section = issue.path.reduce<unknown>((at, key) => (isSettings(at) ? at[String(key)] : undefined), base);
  const known = isSettings(section) ? Object.keys(section) : ['kind', 'sensitivity', 'days'];
  return issue.keys.map((key) => ({
    path: [...issue.path, key],
    cause: `is not a setting (those here are ${known.join(', ')})`,
  }));
}

function nameOf(path: Path): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 64)}`));
  return JSON.stringify(steps.join('').slice(1));
}

/** Where the file writes `path`, or as much of it as it has. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const place = pair?.key ?? node;
    if (isNode(place) && place.range) offset = place.range[0];
  }
  return offset;
}
