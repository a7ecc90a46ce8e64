/** Cuts text into sentences, for every part of the product alike. */
import { replaceSpans, type Span } from './spans.ts';

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });

/** A sentence that never ends is cut between words. That also keeps the segmenter, which is quadratic, to short texts. */
const LONGEST = 800;
const WINDOW = 4 * LONGEST;

const TITLE = 'mrs?|ms|mx|dr|prof|st|mt|sra?|jr|mme|mlle|lt|col|capt|sgt|rev|vs|e\\.g|i\\.e|cf|approx|z\\. ?b|bzw';
const OPENER = 'I|We|You|He|She|It|They|My|Our|The|This|That|There|And|But|So|Then|What|How|Can|Do|Is|Please';

/** Stops that end nothing, where Unicode's rules take them for an end. Each looks behind only once it has found a stop. */
const NO_END = new RegExp(
  [
    // "Dr. Rao", "No. 5", "am 3. Mai", and a list's "1."
    String.raw`\.(?<=(?<![\p{L}'’])(?:${TITLE})\.)`,
    String.raw`\.(?= ?\d)(?<=\b(?:no|nr|fig|vol|pp?|ca|jan|feb|aug|sept?|oct|nov|dec)\.)`,
    String.raw`\.(?= )(?<=(?:\b(?:de[mnr]|am|im|zum) \d\d?|^[ \t]{0,8}\d{1,3})\.)`,
    // Inside an address or code.
    String.raw`[.?!](?=[\w=/(])|!(?=\[)`,
  ].join('|'),
  'gimu',
);
/** "J. K. Rowling" and "at 5 p.m. today" go on, and "Take vitamin D. It helps" does not. */
const INITIAL = new RegExp(
  String.raw`\.(?<=(?<![\p{L}\p{N}'’°])\p{Lu}\.)(?! (?:${OPENER})\b(?!\.))|\.(?<=\b(?:[ap]\.m|etc|Inc|Ltd|Co)\.)(?= \P{Lu})`,
  'gu',
);
/** A line that goes on in lower case after a long one was only wrapped. */
const WRAPPED = /\r?\n(?=[ \t]{0,8}[a-z])(?<=[^\n]{50}[a-z,]\r?\n)/g;
/** Chat in lower case has full stops too, which Unicode's rules take for abbreviations. */
const END = /[.…](?=["'”’)\]]{0,3}\s)/g;

/** The same text to the code unit, with its stops changed so that Unicode's rules read them rightly. */
function disambiguated(text: string): string {
  const masked = [...text.matchAll(NO_END), ...text.matchAll(INITIAL)].map(({ index }) => ({
    start: index,
    end: index + 1,
  }));
  return replaceSpans(text, masked, (stops) => '_'.repeat(stops.length))
    .replace(WRAPPED, (lineEnd) => ' '.repeat(lineEnd.length))
    .replace(END, '!');
}

function* ends(text: string): Generator<number> {
  const plain = disambiguated(text);
  for (let start = 0; start < text.length;) {
    const from = start;
    const window = plain.slice(from, from + WINDOW);
    for (const { index, segment } of segmenter.segment(window)) {
      const end = from + index + segment.length;
      while (end - start > LONGEST) yield (start = cutBetweenWords(text, start));
      // What the window's edge cut off is read again with what follows it.
      if (end < from + window.length || end === text.length) yield (start = end);
    }
  }
}

function cutBetweenWords(text: string, start: number): number {
  const space = text.slice(start + LONGEST / 2, start + LONGEST).lastIndexOf(' ');
  const cut = start + (space === -1 ? LONGEST : LONGEST / 2 + space);
  return /[\udc00-\udfff]/.test(text[cut]!) ? cut - 1 : cut;
}

/** The sentences and lines of a text, without the space around them. */
export function sentenceSpans(text: string): Span[] {
  return [...eachSentence(text)];
}

/** The same, each found only when it is asked for. */
export function* eachSentence(text: string): Generator<Span> {
  let start = 0;
  for (const end of ends(text)) {
    const words = text.slice(start, end);
    const from = end - words.trimStart().length;
    if (from < end) yield { start: from, end: start + words.trimEnd().length };
    start = end;
  }
}
