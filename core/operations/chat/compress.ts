/** Shortens a composed context. It sees that text alone, and only takes away, so it can reveal and invent nothing. */
import { sentenceSpans } from '../../base/sentences.ts';
import { termsOf } from '../../base/terms.ts';
import type { Embedder } from '../../models/types.ts';

/** Facts, preferences and what an administrator said are short, and stay whole. */
const SHORTENED = /^(?:From documents:|Conversation on )/;
/** A passage's date and attribution, or a turn's time and speaker. A name or title may be a JSON string. */
const LABEL = /^- (?:\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|(?:\d\d:\d\d )?(?:"(?:[^"\\]|\\.)*"|\([^)]*\)|[^":(])*:) /;
const FEWEST_SENTENCES = 3;
const SHARE_KEPT = 1 / 3;
/** Lines past this many sentences stay whole, which bounds the time spent embedding. */
const MOST_SENTENCES = 300;

/** Keeps of each passage the sentences nearest to the question, and any that adds one of its words. */
export async function compress(embedder: Embedder, context: string, question: string): Promise<string> {
  // A text's further lines are indented, and stay with its first.
  const lines = context.split(/\n(?=\S)/);
  const passages: { line: number; label: string; sentences: string[] }[] = [];
  let heading = '';
  let room = MOST_SENTENCES;
  for (const [line, text] of lines.entries()) {
    if (text.endsWith(':') && !text.startsWith('- ')) heading = text;
    const label = LABEL.exec(text)?.[0];
    // A mark of outdated words may span sentences, and must not be parted from them. Nor may code or a table.
    if (!label || !SHORTENED.test(heading) || /\[outdated:|```|\n {2}\|/.test(text)) continue;
    const body = text.slice(label.length);
    const sentences = sentenceSpans(body).map(({ start, end }) => body.slice(start, end));
    if (sentences.length >= FEWEST_SENTENCES && (room -= sentences.length) >= 0)
      passages.push({ line, label, sentences });
  }
  if (passages.length === 0) return context;

  const [asked, vectors] = await Promise.all([
    embedder.embedQuery(question),
    embedder.embedTexts(passages.flatMap(({ sentences }) => sentences)),
  ]);
  const nearness = vectors.map((vector) => vector.reduce((sum, value, i) => sum + value * (asked[i] ?? 0), 0));
  const terms = termsOf(question);
  for (const { line, label, sentences } of passages) {
    const kept = choose(sentences, nearness.splice(0, sentences.length), new Set(terms));
    const parts = sentences.flatMap((sentence, i) => (kept.has(i) ? sentence : i === 0 || kept.has(i - 1) ? '…' : []));
    lines[line] = label + parts.join(' ');
  }
  return lines.join('\n');
}

function choose(sentences: readonly string[], nearness: readonly number[], uncovered: Set<string>): Set<number> {
  const kept = new Set<number>();
  for (const index of [...sentences.keys()].sort((a, b) => (nearness[b] ?? 0) - (nearness[a] ?? 0))) {
    const covered = termsOf(sentences[index] ?? '').filter((term) => uncovered.delete(term));
    if (kept.size < sentences.length * SHARE_KEPT || covered.length > 0) kept.add(index);
  }
  return kept;
}
