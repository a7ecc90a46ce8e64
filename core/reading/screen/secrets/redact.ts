import { atOnce, mapInSteps, type Steps } from '../../../base/pace.ts';
import { union } from '../../../base/spans.ts';
import { isFiller } from '../filler.ts';
import { fold } from '../fold.ts';
import type { Redacted } from '../types.ts';
import { type Found, MASK, SECRET_KINDS, type SecretKind } from './found.ts';
import { findKeys } from './keys.ts';
import { findNumbers } from './numbers.ts';
import { findInProse } from './prose.ts';
import { findAnnounced, findInReply } from './replies.ts';
import { findSettings } from './settings.ts';

const MARKER = new RegExp(`\\[secret:(?:${SECRET_KINDS.join('|')})\\]`, 'g');
const MOST_PASSES = 8;
const LONGEST_LEAD = 400;
const STRETCH = 50_000;
/** Far more than lies between a number or a password and the words that give it away. */
const MARGIN = 2_000;

export function marker(kind: SecretKind): string {
  return `[secret:${kind}]`;
}

/**
 * Replaces each secret with a marker, and leaves every other character as it was. Redacting again changes nothing.
 * The turns `before` it may have asked for a secret, or announced one.
 */
export function redact(text: string, before: readonly { text: string }[] = []): Redacted {
  return atOnce(redactInSteps(text, before));
}

export function* redactInSteps(text: string, before: readonly { text: string }[] = []): Steps<Redacted> {
  // "One moment" or "Go ahead" may stand between the two.
  const lead = before.findLast((turn) => !isFiller(turn.text))?.text ?? '';
  let cuts: Found[] = [];
  // A cut can bring a further secret within reach of the word that names it, so the search runs until it finds none.
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const found = yield* find(text, pass === 0 ? lead : '');
    if (found.length === 0) break;
    ({ text, cuts } = cut(text, found, cuts));
  }
  return { text, secrets: cuts.map(({ kind }) => kind) };
}

function masked(text: string): string {
  return text.replace(MARKER, ({ length }) => MASK.repeat(length));
}

/** Searches a stretch at a time, each with what stands around it, up to the end of a word. */
function* byStretch(text: string, search: (text: string) => Found[]): Steps<Found[]> {
  const starts = Array.from({ length: Math.ceil(text.length / STRETCH) }, (_, at) => at * STRETCH);
  const found = yield* mapInSteps(starts, (from) => {
    const [first, last] = [Math.max(0, from - MARGIN), from + STRETCH + MARGIN];
    const rest = /^\S*/.exec(text.slice(last, last + STRETCH))![0];
    return search(text.slice(first, last + rest.length))
      .map(({ kind, start, end }) => ({ kind, start: first + start, end: first + end }))
      .filter(({ start }) => start >= from && start < from + STRETCH);
  });
  return found.flat();
}

function* find(original: string, lead: string): Steps<Found[]> {
  const folded = fold(original);
  const text = masked(folded.text);
  // A private key or a setting's value can be of any length, so those are sought in the whole.
  const exact = [...findKeys(text), ...(yield* byStretch(text, findNumbers)), ...findSettings(text)];
  yield;
  const taken = new Uint8Array(exact.length > 0 ? text.length : 0);
  for (const { start, end } of union(exact)) taken.fill(1, start, end);
  // A format knows where its value ends; prose takes whole words, and would cut `-p` or `&page=2` with it.
  const replied = lead ? findInReply(text, masked(fold(lead.slice(-LONGEST_LEAD)).text)) : [];
  const inProse = yield* byStretch(text, (stretch) => [...findInProse(stretch), ...findAnnounced(stretch)]);
  const loose = [...inProse, ...replied].filter(
    ({ start, end }) => !taken.subarray(start, end).includes(1) || text.slice(start, end).includes(' '),
  );
  return [...exact, ...loose]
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
