/** The assistant's sentences that repeat a memory: in replies that a recall of it informed, or that followed its source. */
import { IMAGE_MARKER } from '../../base/images.ts';
import type { Memory, Source } from '../../base/records.ts';
import { sentenceSpans } from '../../base/sentences.ts';
import { overlaps, type Span } from '../../base/spans.ts';
import { termsOf } from '../../base/terms.ts';
import { Records } from '../records.ts';
import type { Tracing } from './wanted.ts';

export function* findEchoes(
  journal: Records,
  erased: ReadonlySet<string>,
): Tracing<{ source: Source; spans: Span[] }[]> {
  // The assistant's own words are not chased further, or one echo would take the whole conversation with it.
  const ids = [...erased].filter((id) => journal.get('memory', id).state.role !== 'ASSISTANT');
  if (ids.length === 0) return [];
  // A recall shows a fact and the passage around it as one.
  const shownAs = new Map(ids.map((id) => [id, new Set([id])]));
  for (const { state } of journal.all('source')) {
    const passages = state.evidence.filter(({ memory }) => journal.find('memory', memory)?.state.verbatim);
    for (const { memory, span } of state.evidence) {
      for (const passage of passages.filter((other) => overlaps(other.span, span))) {
        shownAs.get(memory)?.add(passage.memory);
        shownAs.get(passage.memory)?.add(memory);
      }
    }
  }
  const memories = [...shownAs].map(([id, others]) => ({ id, shownAs: [...others] }));
  const rows = yield { need: 'replies', memories };

  const sentences = new Map<string, (Span & { terms: Set<string> })[]>();
  const found = rows.flatMap(({ memory, replies }) => {
    const echoes = echoTest(journal.get('memory', memory));
    return replies.flatMap((id) => {
      const source = journal.find('source', id);
      if (!source?.content) return [];
      const { text } = source.content;
      if (!sentences.has(id)) {
        sentences.set(
          id,
          sentenceSpans(text).map((span) => ({ ...span, terms: new Set(termsOf(text.slice(span.start, span.end))) })),
        );
      }
      return [{ source, spans: (sentences.get(id) ?? []).filter(({ terms }) => echoes(terms)) }];
    });
  });
  return [...found, ...journal.all('source').map((source) => ({ source, spans: echoesOf(source, erased) }))];
}

/** The sentences that were tied to these facts as they were stored. */
export function echoesOf({ state }: Source, facts: ReadonlySet<string>): Span[] {
  return (state.echoes ?? []).flatMap(({ memory, start, end }) => (facts.has(memory) ? [{ start, end }] : []));
}

/** A sentence echoes a memory if it has a triple's object, a name or number of its text, or half of one of its sentences. */
export function echoTest({ state, content }: Memory): (sentence: ReadonlySet<string>) => boolean {
  const text = state.atomic ? '' : (content?.text ?? '').replace(IMAGE_MARKER, '');
  const sentences = sentenceSpans(text).map(({ start, end }) => text.slice(start, end));
  const distinctive = sentences.flatMap(
    (sentence) => sentence.match(/(?<=\s)\p{Lu}[\p{L}\p{N}-]{2,}|\b[\w-]{0,30}\d[\w-]{2,30}/gu) ?? [],
  );
  const needles = [...(content?.triples ?? []).map(({ object }) => object), ...distinctive].map(termsOf);
  const wordings = sentences.map((sentence) => new Set(termsOf(sentence)));
  return (terms) =>
    needles.some((needle) => needle.length > 0 && needle.every((term) => terms.has(term))) ||
    wordings.some((wording) => {
      const shared = [...wording].filter((term) => terms.has(term)).length;
      const shorter = Math.min(wording.size, terms.size);
      return shared > 0 && shared >= Math.min(2, shorter) && shared >= shorter / 2;
    });
}
