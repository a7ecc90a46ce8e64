/** An echo has the status of what it repeats. This finds the assistant's echoes of held and sensitive facts. */
import { isHeld } from '../../base/memory-text.ts';
import type { Echo, Memory } from '../../base/records.ts';
import { sentenceSpans } from '../../base/sentences.ts';
import { covers, overlaps, type Span } from '../../base/spans.ts';
import { termsOf } from '../../base/terms.ts';
import type { Proposal } from '../../reading/proposals.ts';
import { tellingWords } from '../../reading/screen/index.ts';
import { echoTest } from '../erasure/echoes.ts';
import { hidesEchoes } from '../lifecycle/echoes.ts';
import type { Outcome } from './decision.ts';

/** Where a fact was said: in the last few turns; earlier in the conversation, or in a recall that informed it; elsewhere. */
type Distance = 'recent' | 'near' | 'far';

/** For how many later messages a fact is recent. */
const RECENT_TURNS = 4;
/** Past this many, the `screening` job finds its echoes. */
const MOST_TURNS = 200;

/** Whether a fact's echoes matter to who may see them. The assistant's own words are not chased further. */
export function isGuarded({ state, content }: Memory): boolean {
  return (
    content !== null &&
    !state.verbatim &&
    state.role !== 'ASSISTANT' &&
    (isHeld(state.status) || state.sensitivity === 'SENSITIVE')
  );
}

/**
 * A sentence echoes a fact that names its matter ("lupus") if it has that name, and from afar only if it also speaks to
 * the listener. Just after the fact, any name of the same category does. A fact that names none is told by its wording.
 */
export function findEchoesIn(text: string, facts: readonly { fact: Memory; distance: Distance }[]): Echo[] {
  if (facts.length === 0) return [];
  const sentences = sentenceSpans(text).map((span) => {
    const words = text.slice(span.start, span.end);
    return { span, words, terms: new Set(termsOf(words)) };
  });
  const namings = new Map<string, boolean>();
  const names = (words: string, categories: NonNullable<Memory['content']>['categories']): boolean => {
    const key = `${categories.join()} ${words}`;
    return namings.get(key) ?? namings.set(key, tellingWords(words, categories).length > 0).get(key)!;
  };
  return facts.flatMap(({ fact, distance }) => {
    const { telling, repeats } = signsOf(fact);
    const { categories = [] } = fact.content ?? {};
    const byWording = distance === 'recent' || (distance === 'near' && categories.length > 0 && telling.length === 0);
    return sentences
      .filter(
        ({ words, terms }) =>
          (telling.some((name) => name.every((term) => terms.has(term))) &&
            (distance !== 'far' || /\byour?\b/i.test(words))) ||
          (distance === 'recent' && categories.length > 0 && names(words, categories)) ||
          (byWording && repeats(terms)),
      )
      .map(({ span }) => ({ memory: fact.id, ...span, hidden: hidesEchoes(fact) }));
  });
}

/** The echoes in a reply. `guarded` has how many turns ago each fact was said, or null for one from elsewhere. */
export function echoesAfter(
  guarded: ReadonlyMap<string, number | null>,
  text: string,
  factOf: (id: string) => Memory,
): Echo[] {
  const facts = [...guarded].map(([id, turns]) => ({
    fact: factOf(id),
    distance: turns === null ? ('far' as const) : turns < RECENT_TURNS ? ('recent' as const) : ('near' as const),
  }));
  return findEchoesIn(
    text,
    facts.filter(({ fact }) => isGuarded(fact)),
  );
}

/** Counts a turn in which these facts were said. */
export function passTurn(guarded: Map<string, number | null>, said: readonly Memory[]): void {
  for (const [id, turns] of guarded) {
    if (turns !== null && turns >= MOST_TURNS) guarded.delete(id);
    else if (turns !== null) guarded.set(id, turns + 1);
  }
  for (const { id } of said.filter(isGuarded)) guarded.set(id, 0);
}

const signs = new WeakMap<object, { telling: string[][]; repeats: ReturnType<typeof echoTest> }>();

function signsOf(fact: Memory): NonNullable<ReturnType<typeof signs.get>> {
  const content = fact.content!;
  if (!signs.has(content))
    signs.set(content, { telling: tellingWords(content.text, content.categories), repeats: echoTest(fact) });
  return signs.get(content)!;
}

/** The statements that screening found in a reply, less those that only repeat a fact and need no review of their own. */
export function beyondEchoes(
  proposals: readonly Proposal[],
  echoes: readonly Echo[],
  factOf: (id: string) => Memory,
): Proposal[] {
  return proposals.filter(({ text, span, categories }) => {
    const repeated = echoes.filter((echo) => covers(echo, span)).flatMap(({ memory }) => factOf(memory).content ?? []);
    const known = new Set(repeated.flatMap((content) => termsOf(content.text)));
    return (
      repeated.length === 0 ||
      !categories.every((category) => repeated.some((content) => content.categories.includes(category))) ||
      !tellingWords(text, categories).every((name) => name.some((term) => known.has(term)))
    );
  });
}

/** One decision for each fact whose echo is hidden. */
export function echoOutcomes(echoes: readonly Echo[], factOf: (id: string) => Memory): Outcome[] {
  const hidden = new Set(echoes.flatMap(({ memory, hidden }) => (hidden ? [memory] : [])));
  return [...hidden].map((id) => ({
    action: factOf(id).state.status === 'QUARANTINED' ? 'QUARANTINE' : 'PENDING_APPROVAL',
    rule: 'echo',
    reason: 'Part of it repeats a memory that is not shown, and is hidden for as long as that is.',
    memory: null,
  }));
}

/** Those of `found` that the source does not have yet. */
export function newEchoes(known: readonly (Span & { memory: string })[], found: readonly Echo[]): Echo[] {
  return found.filter((echo) => !known.some((other) => other.memory === echo.memory && overlaps(other, echo)));
}
