/** Every string that a caller sends passes through here before it is stored, logged or shown to a model. */
import { Refusal } from '../base/errors.ts';
import { canonicalJson } from '../base/ids.ts';
import { atMost, LIMITS } from '../base/limits.ts';
import { BLANK } from '../base/memory-text.ts';
import { atOnce, type Steps } from '../base/pace.ts';
import { redactInSteps, redactJson } from './screen/index.ts';

/** Takes in the strings of one message, document or note, and keeps count of the secrets that it cut out of them. */
export class Intake {
  readonly secrets: string[] = [];

  text(field: string, text: string, limit: number): string {
    return atOnce(this.textInSteps(field, text, limit));
  }

  *textInSteps(field: string, text: string, limit: number): Steps<string> {
    atMost(`The length of ${field}`, text.length, limit);
    const redacted = yield* redactInSteps(storable(text));
    for (const secret of redacted.secrets) this.secrets.push(secret);
    return redacted.text;
  }

  /** Like `text`, and refuses a blank. */
  required(field: string, text: string, limit: number): string {
    if (text.trim() === '') throw new Refusal('BAD_USER_INPUT', `The ${field} is blank.`);
    return this.text(field, text, limit);
  }

  /** Like `text`, where a blank counts as left out. */
  optional(field: string, text: string | null | undefined, limit: number = LIMITS.nameLength): string | null {
    return text?.trim() ? this.text(field, text, limit) : null;
  }

  metadata(value: unknown): string | null {
    if (value == null) return null;
    const redacted = redactJson(checkedMetadata(value));
    for (const secret of redacted.secrets) this.secrets.push(secret);
    return canonicalJson(redacted.value);
  }
}

/** A lone surrogate would not survive UTF-8, and `BLANK` is kept for erased words. */
function storable(text: string): string {
  return text.toWellFormed().replaceAll(BLANK, '\uFFFD');
}

export function checkedMetadata(value: unknown): object {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new Refusal('BAD_USER_INPUT', 'Metadata must be a JSON object, such as {"channel": "email"}.');
  }
  const copy = (item: unknown, depth: number): unknown => {
    if (typeof item === 'string') return storable(item);
    if (typeof item === 'number' && !Number.isFinite(item)) {
      throw new Refusal('BAD_USER_INPUT', 'A number in the metadata is too large for JSON.');
    }
    if (typeof item !== 'object' || item === null) return item;
    atMost('The depth of the metadata', depth, LIMITS.metadataDepth);
    if (Array.isArray(item)) return item.map((member) => copy(member, depth + 1));
    return Object.fromEntries(Object.entries(item).map(([key, member]) => [storable(key), copy(member, depth + 1)]));
  };
  const metadata = copy(value, 1) as object;
  atMost('The length of the metadata', JSON.stringify(metadata).length, LIMITS.metadataLength);
  return metadata;
}
