import { fold } from '../fold.ts';
import type { Redacted } from '../types.ts';
import { MASK, SECRET_KINDS, type Found, type SecretKind } from './found.ts';
import { findKeys } from './keys.ts';
import { findNumbers } from './numbers.ts';
import { findInProse } from './prose.ts';
import { findSettings } from './settings.ts';

const MARKER = new RegExp(`\\[secret:(?:${SECRET_KINDS.join('|')})\\]`, 'g');
const MOST_PASSES = 8;

export function marker(kind: SecretKind): string {
  return `[secret:${kind}]`;
}

/** Replaces each secret with a marker, and leaves every other character as it was. Redacting again changes nothing. */
export function redact(text: string): Redacted {
  let cuts: Found[] = [];
  // A cut can bring a further secret within reach of the word that names it, so the search runs until it finds none.
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const found = find(text);
    if (found.length === 0) break;
    ({ text, cuts } = cut(text, found, cuts));
  }
  return { text, secrets: cuts.map(({ kind }) => kind) };
}

function find(original: string): Found[] {
  const folded = fold(original);
  const text = folded.text.replace(MARKER, ({ length }) => MASK.repeat(length));
  return [findKeys, findNumbers, findSettings, findInProse]
    .flatMap((rule) => rule(text))
    .filter(({ start, end }) => start < end)
    .map((found) => ({ kind: found.kind, ...folded.origin(found) }));
}

/** Cuts `found` out, and says where the markers then stand, the `earlier` ones included. Overlaps make one cut. */
function cut(text: string, found: Found[], earlier: Found[]): { text: string; cuts: Found[] } {
  const cuts: Found[] = [];
  let [result, done] = ['', 0];
  for (const { kind, start, end } of [...earlier, ...found].sort((a, b) => a.start - b.start)) {
    if (start >= done) {
      result += text.slice(done, start);
      cuts.push({ kind, start: result.length, end: result.length + marker(kind).length });
      result += marker(kind);
    }
    done = Math.max(done, end);
  }
  return { text: result + text.slice(done), cuts };
}
