/** Spends a budget of tokens on what is likeliest to hold the answer, and writes it as a block for a prompt. Pure. */
import { isAsking } from '../../base/asking.ts';
import { shownText, visibleText } from '../../base/memory-text.ts';
import type { Memory } from '../../base/records.ts';
import { countTokens } from '../../base/tokens.ts';
import type { Instant } from '../../base/vocabulary.ts';
import type { Lead } from '../types.ts';
import { EXCERPT, type Excerpts, excerptsOf, type Sought } from './excerpt.ts';
import { CLOSING, isOutdated, noteOf, OPENING, turnOf } from './lines.ts';
import { linesAbove } from './outline.ts';
import { standingOf } from './standing.ts';
import { headingOf, stretchesOf, stretchKey } from './stretches.ts';

export interface Material {
  /** All that may be shown: nothing else is, whatever leads to it. */
  known: ReadonlyMap<string, Memory>;
  /** Core facts and preferences. */
  standing: readonly Memory[];
  /** In the order in which they are worth their tokens. */
  leads: readonly Lead[];
  sought: Sought;
  maxTokens: number;
  now: Instant;
}

export interface Context {
  text: string;
  /** The memories that it shows, whole or in part. */
  included: Memory[];
}

export const FACTS = 'Facts:';
export const OUTDATED = 'Outdated facts:';
export const DOCUMENTS = 'From documents:';

/** Up to so many characters, a message or a passage is shown whole. */
export const WHOLE = { message: 1000, passage: 1600 };
const FEWEST_TOKENS_OF_A_PART = 30;
/** A turn of up to so many characters is an answer to the one before, and may mean nothing without it. */
const SHORT_TURN = 200;
/** The first few leads have the turns on both sides, whatever those say. */
const SURROUNDED = 2;

interface Entry {
  memory: Memory;
  text: string;
  tokens: number;
  /** For one that is shown in part. */
  excerpts?: Excerpts;
  /** The passages that its headings are from. */
  above: Memory[];
}

/** Empty where nothing fits. */
export function compose({ known, standing: facts, leads, sought, maxTokens, now }: Material): Context {
  const counted = new Map<string, number>();
  const tokensIn = (text: string): number => countTokens(text, counted);
  let left = maxTokens - tokensIn(`${OPENING}\n${CLOSING}`);
  const standing = standingOf(facts, known, left, now);
  left -= standing.tokens;
  const stated = new Set(standing.included);
  const chosen = new Map<Memory, Entry>();
  const headed = new Set<string>();
  const followers = new Map([...known.values()].map((memory) => [memory.state.follows, memory]));

  const sectionOf = (memory: Memory): string =>
    isTurn(memory)
      ? stretchKey(memory)
      : memory.state.verbatim
        ? DOCUMENTS
        : isOutdated(memory, now)
          ? OUTDATED
          : FACTS;
  const costOf = (memory: Memory, text: string): number =>
    tokensIn(isTurn(memory) ? turnOf(memory, now, text, false) : noteOf(memory, now, text)) + 2;

  /** Shows it in about `share` tokens if it is long, and in less than it has only with `squeeze`. */
  function take(
    memory: Memory | undefined,
    share: number,
    how: { squeeze?: boolean; ending?: boolean; under?: string[] },
  ): boolean {
    if (!memory?.content) return false;
    if (chosen.has(memory) || stated.has(memory)) return true;
    const section = sectionOf(memory);
    const heading = headed.has(section) ? 0 : tokensIn(isTurn(memory) ? `${headingOf(memory)} 00:00` : section) + 1;
    const room = left - heading;
    const { length } = memory.content.text;
    // No text has more than about eight characters to a token, which saves counting most of what cannot fit.
    const long = length > (how.ending ? 2 * SHORT_TURN : WHOLE[isTurn(memory) ? 'message' : 'passage']);
    if (room < (long ? FEWEST_TOKENS_OF_A_PART : how.squeeze ? 0 : length / 8)) return false;

    const above = (how.under ?? []).flatMap((id) => known.get(id) ?? []);
    const top = linesAbove(
      above.map((passage) => shownText(passage) ?? ''),
      memory.content.text,
    );
    const entryOf = (words: string, excerpts?: Excerpts): Entry => {
      const text = [...top, words].join('\n');
      return { memory, text, tokens: costOf(memory, text), excerpts, above: top.length > 0 ? above : [] };
    };
    let entry = long ? null : entryOf(shownText(memory) ?? '');
    if (!entry || (entry.tokens > room && how.squeeze)) {
      const excerpts = excerptsOf(memory.content.text, memory.state, sought, how.ending);
      const most = Math.min(long ? share : Infinity, 0.9 * (room - entryOf('').tokens));
      const words = most >= FEWEST_TOKENS_OF_A_PART ? excerpts.within(most) : '';
      entry = words ? entryOf(words, top.length > 0 ? undefined : excerpts) : null;
    }
    if (!entry || entry.tokens > room) return false;
    chosen.set(memory, entry);
    headed.add(section);
    left = room - entry.tokens;
    return true;
  }

  const before = ({ state }: Memory): Memory | undefined => known.get(state.follows ?? '');
  const after = ({ id }: Memory): Memory | undefined => followers.get(id);
  let place = 0;
  for (const { id, likelihood, under, surrounded, echo } of leads) {
    const memory = known.get(id);
    if (!memory || (echo && !isAnswerTo(memory, after(memory)))) continue;
    const share = Math.max(EXCERPT, (likelihood * maxTokens) / 3);
    if (!take(memory, share, { squeeze: place === 0, under }) || !memory.state.verbatim) continue;
    if (isTurn(memory) && surrounded) {
      const [previous, next] = [before(memory), after(memory)];
      const close = place < SURROUNDED;
      if (previous && (isAnswerTo(previous, memory) ? close || isShort(memory) : close && isShort(previous)))
        take(previous, EXCERPT, { ending: true });
      if (next && (isAnswerTo(memory, next) ? place === 0 || isShort(next) : close && isShort(next)))
        take(next, EXCERPT, {});
    }
    place++;
  }
  // What room is left goes to the rest of the surroundings, and then to more of what was cut.
  for (const { id, surrounded } of leads) {
    const memory = known.get(id);
    if (!surrounded || !memory || !isTurn(memory) || !chosen.has(memory)) continue;
    take(before(memory), EXCERPT, { ending: true });
    take(after(memory), EXCERPT, {});
  }
  for (const entry of chosen.values()) {
    if (!entry.excerpts || left < EXCERPT) continue;
    const text = entry.excerpts.within(entry.tokens + 0.7 * left);
    const tokens = costOf(entry.memory, text);
    if (tokens <= entry.tokens || tokens - entry.tokens > left) continue;
    left -= tokens - entry.tokens;
    Object.assign(entry, { text, tokens });
  }

  // The times and gaps between turns are known only now, so the last to be taken may have to go.
  const entries = [...chosen.values()];
  for (;;) {
    const lines = [...standing.lines, ...layOut(entries, sectionOf, now)];
    const text = lines.length > 0 ? [OPENING, ...lines, CLOSING].join('\n') : '';
    // A token is at least a byte, so a short context needs no counting.
    let excess = Buffer.byteLength(text) <= maxTokens ? 0 : tokensIn(text) - maxTokens;
    if (excess <= 0 || entries.length === 0) {
      const included = entries.flatMap(({ memory, above }) => [memory, ...above]);
      return { text, included: [...new Set([...standing.included, ...included])] };
    }
    while (excess > 0 && entries.length > 0) excess -= entries.pop()!.tokens;
  }
}

function layOut(entries: readonly Entry[], sectionOf: (memory: Memory) => string, now: Instant): string[] {
  const alone = entries.filter(({ memory }) => !isTurn(memory));
  const sections = [FACTS, OUTDATED, DOCUMENTS].flatMap((heading) => {
    const own = alone.filter(({ memory }) => sectionOf(memory) === heading);
    // The passages of one document stand together and in order, where its best one would.
    const first = ({ memory }: Entry): number =>
      own.findIndex((other) => other.memory.state.thread === memory.state.thread);
    const ordered =
      heading === DOCUMENTS ? own.toSorted((a, b) => first(a) - first(b) || a.memory.serial - b.memory.serial) : own;
    return own.length > 0 ? [heading, ...ordered.map(({ memory, text }) => noteOf(memory, now, text))] : [];
  });
  const turns = entries.filter(({ memory }) => isTurn(memory)).map(({ memory, text }) => [memory, text] as const);
  return [...sections, ...stretchesOf(turns, now)];
}

function isTurn({ state }: Memory): boolean {
  return state.verbatim && state.kind !== 'KNOWLEDGE';
}

function isShort({ content }: Memory): boolean {
  return (content?.text.length ?? 0) <= SHORT_TURN;
}

/** Whether it is someone else's turn, after one that asks something near its end. */
function isAnswerTo(question: Memory, turn: Memory | undefined): boolean {
  if (!turn || (turn.state.role === question.state.role && turn.content?.speaker === question.content?.speaker))
    return false;
  const text = visibleText(question) ?? '';
  return /[?？؟]/.test(text.slice(-SHORT_TURN)) || isAsking(text);
}
