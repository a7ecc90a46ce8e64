import type { Span } from '../../base/spans.ts';

/** A line that goes on in lower case after a long one was only wrapped. Chat in lower case still has full stops. */
const BREAK =
  /(?<!\b(?:[A-Z]|Mrs?|Ms|Dr|St|Prof|vs|e\.g|i\.e|No|(?:de[mnr]|am|im|zum) \d\d?))[.!?…؟।]["'”’)\]]{0,3}(?=\s)|[。！？]["”」）]?|(?<![^\n]{50}[a-z,]\r?)\n|\n(?![ \t]{0,8}[a-z])|[\u2028\u2029]/g;
const LONGEST = 800;

/** The sentences of a text, without the space around them. One that never ends is cut between words. */
export function sentencesOf(text: string): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  const closeAt = (end: number): void => {
    const words = text.slice(start, end);
    const from = end - words.trimStart().length;
    if (from < end) sentences.push({ start: from, end: start + words.trimEnd().length });
    start = end;
  };
  for (const end of [...Array.from(text.matchAll(BREAK), (match) => match.index + match[0].length), text.length]) {
    while (end - start > LONGEST) {
      const space = text.slice(start + LONGEST / 2, start + LONGEST).lastIndexOf(' ');
      const cut = start + (space === -1 ? LONGEST : LONGEST / 2 + space);
      closeAt(/[\udc00-\udfff]/.test(text[cut]!) ? cut - 1 : cut);
    }
    closeAt(end);
  }
  return sentences;
}
