/** The other places, in the spaces that an erasure reaches, that say what it takes and that it leaves. */
import { query } from '../../cypher/index.ts';
import { blank } from '../base/memory-text.ts';
import { mapPaced } from '../base/pace.ts';
import type { Window } from '../base/pages.ts';
import { sentenceSpans } from '../base/sentences.ts';
import { overlaps, type Span } from '../base/spans.ts';
import { termsOf } from '../base/terms.ts';
import type { MemoryStatus } from '../base/vocabulary.ts';
import { nameFinder } from '../reading/name-finder.ts';
import type { LoadContext } from '../rules/context.ts';
import type { Excerpt } from './erasure-plan.ts';
import { readableBy } from './gate.ts';
import type { Store } from './store.ts';

interface Text {
  id: string;
  serial: number;
  text: string;
  hidden: string;
  title: string | null;
  speaker: string | null;
}

const TEXTS = query<{ space: string; statuses: MemoryStatus[] } & Window, Text>('erasure/texts-in-space');
const TOGETHER = 2_000;

/** It reads only what the caller may read, or a preview could be used to test guesses at held words. */
export async function findStaying(
  { db }: Store,
  { journal, scope }: LoadContext,
  going: readonly Excerpt<string>[],
  names: readonly string[],
): Promise<Excerpt<string>[]> {
  const statuses = readableBy(scope);
  const spaces = new Set<string>();
  const cuts = new Map<string, Span[]>();
  const wordings: Wording[] = [];
  for (const { memory: id, part, span, echo } of going) {
    if (part !== 'text') continue;
    const { space, state, content } = journal.get('memory', id);
    const all = { start: 0, end: content?.text.length ?? 0 };
    spaces.add(space);
    cuts.set(id, [...(cuts.get(id) ?? []), span ?? all]);
    if (!content || echo || !statuses.includes(state.status)) continue;
    const text = blank(content.text, state.hidden).slice((span ?? all).start, (span ?? all).end);
    for (const { start, end } of sentenceSpans(text)) wordings.push(wordingOf(text.slice(start, end), 2 / 3));
    // A name or a number is the same thing in any sentence.
    for (const { object } of content.triples) if (/[\p{Lu}\d]/u.test(object)) wordings.push(wordingOf(object, 1));
  }
  const saysTheSame = matcherFor(wordings);
  const finders = names.map(nameFinder);
  const untitled = new Set(
    going.flatMap(({ memory, part }) => (part === 'title' ? [journal.get('memory', memory).content?.title] : [])),
  );

  function stayingIn({ id: memory, text: stored, hidden, ...labels }: Text): Excerpt<string>[] {
    const text = blank(stored, [...(JSON.parse(hidden) as Span[]), ...(cuts.get(memory) ?? [])]);
    if (termsOf(text).length === 0 && !finders.some((find) => find(text).length > 0)) return [];
    const namings = finders.flatMap((find) => find(text));
    const isEchoed = saysTheSame(text);
    const spans = (isEchoed || namings.length > 0 ? sentenceSpans(text) : []).filter(
      (span) => namings.some((one) => overlaps(one, span)) || saysTheSame(text.slice(span.start, span.end)),
    );
    const named = (['title', 'speaker'] as const).flatMap((part) => {
      const label = labels[part];
      const stays =
        label && !(part === 'title' && untitled.has(label)) && finders.some((find) => find(label).length > 0);
      return stays ? [{ memory, part, span: null, label }] : [];
    });
    return [...spans.map((span) => ({ memory, part: 'text' as const, span })), ...named];
  }

  const staying: Excerpt<string>[] = [];
  for (const space of spaces) {
    for (let after = 0, more = true; more;) {
      const rows = await db.run(TEXTS, { space, statuses, after, limit: TOGETHER });
      for (const found of await mapPaced(rows, stayingIn)) staying.push(...found);
      [after, more] = [rows.at(-1)?.serial ?? 0, rows.length === TOGETHER];
    }
  }
  return staying;
}

/** A text says the same if it has `needed` of the terms. */
interface Wording {
  terms: Set<string>;
  needed: number;
}

function wordingOf(text: string, share: number): Wording {
  const terms = new Set(termsOf(text));
  return { terms, needed: Math.ceil(terms.size * share) };
}

function matcherFor(wordings: readonly Wording[]): (text: string) => boolean {
  const byTerm = new Map<string, Wording[]>();
  for (const wording of wordings) {
    for (const term of wording.terms) if (!byTerm.get(term)?.push(wording)) byTerm.set(term, [wording]);
  }
  return (text) => {
    const shared = new Map<Wording, number>();
    for (const term of new Set(termsOf(text))) {
      for (const wording of byTerm.get(term) ?? []) {
        shared.set(wording, (shared.get(wording) ?? 0) + 1);
        if (shared.get(wording) === wording.needed) return true;
      }
    }
    return false;
  };
}
