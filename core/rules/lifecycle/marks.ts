import { categoriesOf, sensitivityOf } from '../../base/categories.ts';
import { blank, hasWords, marksIn, withEchoes } from '../../base/memory-text.ts';
import type { Memory, Source } from '../../base/records.ts';
import type { Span } from '../../base/spans.ts';
import type { Journal } from '../journal.ts';

/** A passage with the marks, categories and sensitivity that the facts in it give it. Its version is left alone. */
export function marked(journal: Journal, passage: Memory, source: Source, span: Span): Memory {
  const { state, content } = passage;
  if (!content) return passage;
  const others = source.state.evidence.filter(({ memory }) => memory !== passage.id);
  const own = marksIn(span, others, (id) => journal.get('memory', id).state, state.status);
  const marks = withEchoes(own, span, source.state.echoes);
  const visible = blank(content.text, marks.hidden);
  const categories = categoriesOf(content.findings.filter(({ start, end }) => hasWords(visible.slice(start, end))));
  return {
    ...passage,
    state: { ...state, ...marks, sensitivity: sensitivityOf(categories) },
    content: categories.join() === content.categories.join() ? content : { ...content, categories },
  };
}
