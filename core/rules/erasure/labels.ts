/** What is written about a source's words and may name someone too: its title, its metadata, a reviewer's note. */
import { type Change, erase, revised } from '../../base/events.ts';
import type { Label, Memory, Review } from '../../base/records.ts';
import { replaceSpans } from '../../base/spans.ts';
import { termsOf } from '../../base/terms.ts';
import { wordsIn } from '../../base/word-spans.ts';
import type { Records } from '../records.ts';

/** The memories that keep a copy of the title, if it is among the source's labels that go. */
export function titledBy(journal: Records, id: string, labels: readonly Label[]): Memory[] {
  const { state, content } = journal.get('source', id);
  if (!labels.includes('title') || !content?.title) return [];
  return [...new Set(state.evidence.map(({ memory }) => memory))]
    .map((memory) => journal.get('memory', memory))
    .filter((memory) => memory.content?.title === content.title);
}

export function withoutLabels(journal: Records, id: string, labels: readonly Label[]): Change[] {
  const source = journal.get('source', id);
  if (!source.content) return [];
  const content = { ...source.content, ...Object.fromEntries(labels.map((label) => [label, null])) };
  return [
    erase({ ...source, content }),
    ...titledBy(journal, id, labels).map((memory) =>
      erase(revised(memory, {}, { title: null, mentions: memory.content?.mentions.filter(({ end }) => end > 0) })),
    ),
  ];
}

/** The review, with each word of its note that is among the erased ones taken out, in whatever form it stands. */
export function withoutWords(review: Review, erased: string): Review {
  const note = review.content?.note;
  if (!review.content || !note) return review;
  const terms = new Set(termsOf(erased));
  const repeated = wordsIn(note).filter(({ folded }) => termsOf(folded).some((term) => terms.has(term)));
  const left = replaceSpans(note, repeated, () => '[erased]').replace(/\[erased\](?:\W{0,2}\[erased\])+/g, '[erased]');
  return { ...review, content: { ...review.content, note: left } };
}
