/** Tells whose words each stretch of a person's message is: theirs, a labelled speaker's, or nobody's that we know. */
import { sentenceSpans } from '../../base/sentences.ts';
import { type Span, subtract, union } from '../../base/spans.ts';
import { isFunctionWord, wordSet } from './english/function-words.ts';
import { lookUp } from './english/lexicon.ts';

export interface Voice extends Span {
  /** False for what is pasted, quoted, fenced or tagged. */
  own: boolean;
  /** The label of a line such as "Tom: …". Null for the message's own speaker. */
  speaker: string | null;
}

const DELIMITED = new RegExp(
  [
    String.raw`(\x60{3}|~{3}|"{3})[^]*?(?:\1|(?![^]))`,
    String.raw`^[ \t]*>.*`,
    String.raw`(?<![^])---\r?\n[^]*?\n---`,
    String.raw`\[[\p{L} ]{2,20}: [^\][\n]*\]`,
  ].join('|'),
  'gmu',
);
const TAG = /<(\/?)([a-z][\w:-]{0,40})(?:\s[^<>]{0,500})?>/gi;
/** They dress the speaker's own words. */
const FORMATTING = wordSet('b i u s em strong p br div span ul ol li a user_query user_message user query message');
const ENCLOSING = /document|reminder|context|file|attachment|e-?mail|quote|system|output|result|paste/;

const WRITINGS =
  `letter|e-?mail|mail|cv|r[eé]sum[eé]|bio|biography|message|note|post|review|text|draft|essay|article|paragraph
  |passage|excerpt|profile|application|statement|story|poem|lyric|tweet|comment|reply|response|transcript|chat|thread|dm
  |ticket|complaint|listing|ad|advert|document|doc|speech|sentence|testimonial|entry|blurb|intro|quote|log|script|sms`.replace(
    /\s/g,
    '',
  );
const TASK = String.raw`translate|proof-?read|re-?write|rephrase|reword|paraphrase|summari[sz]e|tl;?dr|shorten|polish|critique|repeat after me`;
const WORK = String.raw`${TASK}|correct|fix|check|edit|improve|complete|finish|review|read|rate|tidy|clean up|look (?:at|over)|reply to|respond to|answer|make of|think (?:of|about)|feedback on|thoughts on|help (?:me )?with|make`;
/** Before a colon or a new line, these hand over to someone's text. */
const HANDS_OVER = new RegExp(
  [
    String.raw`\b(?:${TASK})\b`,
    String.raw`\b(?:${WORK}) (?:this|these|the following|the below|(?:my|the) (?:grammar|spelling))\b`,
    String.raw`\b(?:this|these|following|attached|pasted|forwarded|here(?:['’]?s| is| are)|below is|got|received|sample|example|${WORK}) (?:\S+ ){0,4}?(?:${WRITINGS})s?\b`,
    String.raw`\b(?:${WRITINGS})s? (?:from|by|below|i (?:got|received|found))\b`,
    String.raw`\b(?:his|her|their|\w+['’]s) (?:\S+ )?(?:${WRITINGS})s?\W*$`,
    String.raw`(?<!\b(?:i|we)(?: \w+)? )\b(?:wrote|writes|says|said|sent|texted|posted|replied|emailed|messaged|reads|goes|told me)(?: (?:me|us|this|back|to me|the following|today|yesterday))*\W*$`,
    String.raw`\b(?:got|received|found|pasting|forwarding|copied) this\b|\bsent (?:me|us) this\b|^(?:fwd?|quote)\W*$|^from \S+(?: \S+)?:$`,
  ].join('|'),
  'i',
);
const HANDS_OVER_AT_ONCE = new RegExp(String.raw`\b(?:${TASK}) (?:this|these|the following)\b`, 'i');
/** A last paragraph that asks for something to be done with all before it. */
const POINTS_BACK = new RegExp(
  String.raw`\b(?:${TASK}) (?:this|that|it|the)\b|\b(?:${WORK}) (?:the (?:\w+ )?above|(?:this|that) (?:\S+ )?(?:${WRITINGS}))\b|\b(?:that|this|above) (?:is|was) (?:\S+ ){1,3}(?:${WRITINGS})\b`,
  'i',
);
const HEADER =
  /^(?:(?:from|to|subject|sent|cc): .+\r?\n[a-z-]+: |-* ?(?:begin )?(?:forwarded|original) message|on .{6,120} wrote:)/im;
const SALUTATION =
  /^(?:dear [^\n,]{1,40}|to whom it may concern|(?:hi|hello|hey) [^\s,]{1,20}(?=,[ \t]*\r?\n))[,:]?[ \t]*(?:\r?\n|(?<=,))/im;
const SIGN_OFF =
  /^(?:(?:yours|(?:kind|best|warm) (?:regards|wishes)|regards|sincerely|best|love|cheers|(?:many )?thanks|thank you)(?: \w+)?(?:,\s*|[ \t]*\r?\n)\p{L}[\p{L} .'-]{0,30}|-{3,}|={3,})[ \t]*\r?$/gimu;

const STAMP = String.raw`[[(]\d[\d:/., apm-]{3,24}[\])]`;
const NAME = String.raw`\p{L}[\p{L}\p{N}.'’_-]{0,24}(?: [\p{Lu}\d][\p{L}.'’-]{0,24}){0,2}`;
const LABEL = new RegExp(
  String.raw`(?:^|(?<= / ))[ \t]{0,8}(?:[-*] )?(?:${STAMP} ?|\d\d?:\d\d(?: - | ))?(?:<(${NAME})>:?|\[(${NAME})\]:?|\*{0,2}@?(${NAME})\*{0,2}(?: ?(?:${STAMP}|\([\p{L} ]{1,20}\)))?:\*{0,2})[ \t]+(?=\S)`,
  'gmu',
);
const MACHINES = wordSet('assistant ai bot chatgpt gpt claude system agent model');
const SELVES = wordSet('me i myself user human');
/** They head a remark of one's own. */
const HEADINGS = wordSet(`note notes nb ps p.s. p.s pps fyi btw update edit correction reminder context background
  important question answer problem issue goal todo tldr summary status news fact info q a re also anyway ok`);
const FIRST_PERSON = /\b(?:i|im|my|me|we|our)\b/i;

/** The stretches of a text in order, less its labels. */
export function voicesOf(text: string): Voice[] {
  const blocks = union([...[...text.matchAll(DELIMITED)].map(spanOfMatch), ...tagged(text)]);
  const voices = subtract({ start: 0, end: text.length }, blocks).flatMap((open) => {
    const labelled = labelledLines(text, open);
    const pasted = pastedIn(text, open, labelled[0]?.label.start);
    const lines = labelled.filter(({ label }) => !pasted || label.end <= pasted.start || label.start >= pasted.end);
    const taken = [
      ...lines.map(({ label, voice }) => ({ start: label.start, end: voice.end })),
      ...(pasted ? [pasted] : []),
    ];
    return [
      ...subtract(open, taken).map((span): Voice => ({ ...span, own: true, speaker: null })),
      ...lines.map(({ voice }) => voice),
      ...(pasted ? [{ ...pasted, own: false, speaker: null }] : []),
    ];
  });
  return [...voices, ...blocks.map((span) => ({ ...span, own: false, speaker: null }))].sort(
    (a, b) => a.start - b.start,
  );
}

export function quotesAnother(text: string): boolean {
  return voicesOf(text).some(
    ({ own, speaker, start, end }) => (!own || speaker !== null) && FIRST_PERSON.test(text.slice(start, end)),
  );
}

function spanOfMatch({ index, 0: words }: RegExpExecArray): Span {
  return { start: index, end: index + words.length };
}

function tagged(text: string): Span[] {
  const spans: Span[] = [];
  const open = new Map<string, number>();
  for (const match of text.matchAll(TAG)) {
    const name = (match[2] ?? '').toLowerCase();
    const start = open.get(name);
    if (FORMATTING.has(name)) continue;
    if (!match[1]) open.set(name, start ?? match.index);
    else if (start !== undefined && open.delete(name)) spans.push({ start, end: spanOfMatch(match).end });
  }
  // A message may have been cut off before its closing tag.
  return [
    ...spans,
    ...[...open].flatMap(([name, start]) => (ENCLOSING.test(name) ? [{ start, end: text.length }] : [])),
  ];
}

function labelledLines(text: string, { start, end }: Span): { label: Span; voice: Voice }[] {
  const found = [...text.slice(start, end).matchAll(LABEL)]
    .map((match) => ({ name: match[1] ?? match[2] ?? match[3] ?? '', match }))
    .filter(({ name }) => !HEADINGS.has(name.toLowerCase()));
  const lines = found.map(({ name, match }, index) => {
    const label = { start: start + match.index, end: start + spanOfMatch(match).end };
    const words = text.slice(label.end, start + (found[index + 1]?.match.index ?? end - start));
    const blank = words.search(/\n[ \t\r]*\n| \/ $/);
    return { name, label, words: blank < 0 ? words : words.slice(0, blank) };
  });
  const dialogue = lines.filter(({ words }) => FIRST_PERSON.test(words)).length > 1;
  return lines.flatMap(({ name, label, words }): { label: Span; voice: Voice }[] => {
    const key = name.toLowerCase();
    const voice = { start: label.end, end: label.end + words.length, own: !MACHINES.has(key) };
    if (SELVES.has(key) || MACHINES.has(key)) return [{ label, voice: { ...voice, speaker: null } }];
    return namesSomeone(name, dialogue) ? [{ label, voice: { ...voice, speaker: name } }] : [];
  });
}

/** "Mark" may label a line, and "Work" and "Monday" head one. Among several who say "I", most words will do. */
function namesSomeone(name: string, dialogue: boolean): boolean {
  return name
    .toLowerCase()
    .split(' ')
    .every((word) => {
      const { tags, classes, verb } = lookUp(word);
      if (isFunctionWord(word)) return word === 'will' || word === 'may';
      if (classes.includes('noun.time')) return /^(?:april|june|dawn|summer)$/.test(word);
      if (classes.includes('noun.person') || (tags.length === 0 && !verb)) return true;
      return dialogue && !/^(?:work|home|health|family|diet|food|travel|job|school|hobbies|location|pets)$/.test(word);
    });
}

/** What a person pasted with no marks around it. Lines from `dialogue` on have speakers of their own. */
function pastedIn(text: string, open: Span, dialogue = Infinity): Span | null {
  const words = text.slice(open.start, open.end);
  const closing = [...words.matchAll(SIGN_OFF)].map(spanOfMatch).at(-1)?.end;
  const salutation = words.search(SALUTATION);
  // A letter that is the whole message is its sender's own.
  const framed = salutation >= 0 && (words.slice(0, salutation) + words.slice(closing ?? Infinity)).trim() !== '';
  const starts = [handOver(words), words.search(HEADER), framed ? salutation : -1].filter((index) => index >= 0);
  const lastParagraph = words.trimEnd().lastIndexOf('\n') + 1;
  const tail = words.slice(lastParagraph);
  const asksBack = lastParagraph > 0 && tail.length < 200 && POINTS_BACK.test(tail);
  const handed = Math.min(...starts);
  const start = asksBack && handed >= lastParagraph ? 0 : handed;
  if (start === Infinity || words.slice(start).trim() === '') return null;
  const header = words.slice(start).trimStart().search(HEADER) === 0;
  if (!header && dialogue >= open.start + start - 1 && text.slice(open.start + start, dialogue).trim() === '')
    return null;
  const end =
    closing !== undefined && words.slice(start, closing).trim().length > 20
      ? closing
      : asksBack
        ? lastParagraph
        : words.length;
  return { start: open.start + start, end: open.start + end };
}

/** Where the text starts that a sentence hands over to; -1 where none does. */
function handOver(text: string): number {
  if (!/[:\n]/.test(text) && !HANDS_OVER_AT_ONCE.test(text)) return -1;
  for (const { start, end } of sentenceSpans(text)) {
    const sentence = text.slice(start, Math.min(end, start + 300));
    const colon = sentence.search(/:(?:\s|$)/);
    if (colon > 0 && HANDS_OVER.test(sentence.slice(0, colon + 1))) return start + colon + 1;
    if (HANDS_OVER_AT_ONCE.test(sentence)) return end;
    const line =
      text
        .slice(Math.max(0, end - 300), end)
        .split('\n')
        .at(-1) ?? '';
    // "I got an email from Tom" hands over to a new paragraph only where it points at it.
    const points = /\b(?:this|these|following|below|here|my|wrote|says)\b/i;
    if (/^[ \t\r]*\n/.test(text.slice(end, end + 8)) && line.length < 300 && points.test(line) && HANDS_OVER.test(line))
      return end;
  }
  return -1;
}
