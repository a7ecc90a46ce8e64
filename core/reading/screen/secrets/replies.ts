/** Secrets that come bare, after words that ask for one or announce it. The text is folded, with its markers masked. */
import type { Span } from '../../../base/spans.ts';
import { isFiller } from '../filler.ts';
import { all, anywhere, exactly, phrases } from '../phrases.ts';
import { before, type Found, MASK, type SecretKind } from './found.ts';
import { wordsIn } from './mentions.ts';
import { NAMED_NUMBERS } from './numbers.ts';
import { findPasswords } from './passwords.ts';
import { isCoded, isJargon, isRandom, isStandIn } from './values.ts';
import { COMPANIONS, PASSWORD_NAMES, PIN_NAMES, SMALL_WORDS } from './vocabulary.ts';

const KEY_NAMES = phrases`
  (?:api|access|secret|auth|private|licen[cs]e|product|signing|encryption|ssh|aws|openai|stripe|admin|master)[ _-]?keys?|(?<=(?:my|your|the|our) )key(?=$|[?:.!,])|(?<!(?:many|of|per|max|input|output) )tokens?|(?:client|webhook|app|api|shared) secret|credentials|creds
  clé (?:d')?api|clave (?:de )?api|api-schlüssel|токен|密钥|apiキー
`;
const SECURITY_ANSWER = phrases`mother's maiden name|security question`;
const CODE = phrases`(?:\w+[ -]digit|the) code(?= (?:that )?(?:we|i) (?:just )?(?:sent|texted|emailed)| you (?:received|got))|\w+[ -]digit code`;

/** Each with the fewest digits that it has, where it is a number. */
const NAMES: { kind: SecretKind; name: RegExp; fewest?: number }[] = [
  { kind: 'password', name: anywhere(`(?:${PASSWORD_NAMES}|${SECURITY_ANSWER})`, 'gi') },
  { kind: 'key', name: anywhere(KEY_NAMES, 'gi') },
  { kind: 'pin', name: anywhere(`(?:${PIN_NAMES}|${CODE}|pass ?code)`, 'gi'), fewest: 3 },
  ...NAMED_NUMBERS,
];

const FILL = String.raw`(?: [\w'-]{1,20}){0,5}? $`;
const REQUEST = new RegExp(
  phrases`
    what(?:'?s| is| was| are| would you like| do you want| should|(?= $))|which(?= $)|enter|type(?: in)?|provide|send|give|share|paste|confirm|verify|repeat|tell me|read (?:me|out)|(?:i|we)(?:'ll| will)? need|(?:can|could|may) i (?:have|get)|choose|pick|^ ?(?:and|now)|^ ?your
  ` + `(?:${FILL}| $)`,
  'i',
);
const ANNOUNCEMENT = new RegExp(
  phrases`here(?:'?s| is| are| comes)|this is(?! the $)|below is|(?:i'?m |i am )?(?:sending|pasting)|(?:i'?ll|i will|let me) (?:send|paste|give)|(?:remember|save|store|use) (?=my|this)|aquí (?:está|tienes)|voici|hier ist` +
    FILL,
  'i',
);
const WARNING = /\b(?:never|not|don'?t|won'?t|no need|without)\b/i;
const COMPANION = new RegExp(`^ (?!(?:below|first|once|twice)\\b)${COMPANIONS}\\b`, 'i');
/** A question about a secret, whose answer is a time, a place or a name. */
const ABOUT_IT = /^(?:when|where|why|how)\b|\b(?:called|named|stored|kept|for)\?/i;
/** After the name, a prompt or a sentence that breaks off: "Password:", "my password is". */
const LEFT_OPEN = /^(?: (?:for|to|of) [^.?!\n]{1,40}?)?(?: is|,? (?:please|pls))?(?: ?(?:[:?]|\.{3}))? ?$/i;
const SENTENCE = /[^.?!\n]+[.?!]*/g;

interface Awaited {
  kind: SecretKind;
  fewest?: number;
  /** Whether it was asked for or announced, and not just spoken of. */
  plainly: boolean;
}

/** The secrets that the end of a text leads its reader to expect. */
function awaitedAfter(lead: string): Awaited[] {
  const sentences = all(lead, SENTENCE)
    .map(([sentence]) => sentence.trim())
    .filter(Boolean);
  const lastQuestion = sentences.findLastIndex((sentence) => sentence.endsWith('?'));
  return sentences
    .slice(Math.max(0, Math.min(lastQuestion, sentences.length - 2), sentences.length - 3))
    .flatMap((sentence) =>
      NAMES.flatMap(({ kind, name, fewest }) =>
        all(sentence, name).flatMap(({ 0: { length }, index }): Awaited[] => {
          const [left, right] = [sentence.slice(0, index), sentence.slice(index + length)];
          if (right.includes(MASK) || COMPANION.test(right) || ABOUT_IT.test(sentence)) return [];
          const asks = sentence.endsWith('?');
          const prompt =
            left.split(' ').length <= 4 &&
            LEFT_OPEN.test(right) &&
            /^\W*(?:(?:and|my|your|the|our|new|user ?name|e-?mail|login),? )*(?:\S+ )?$/i.test(left);
          const foreign = asks && /[^ -~]|\b(?:cual|quel|wie lautet|qual|wat is)/i.test(sentence);
          const plainly = !WARNING.test(left) && (prompt || foreign || REQUEST.test(left) || ANNOUNCEMENT.test(left));
          return plainly || asks ? [{ kind, fewest, plainly }] : [];
        }),
      ),
    );
}

const PREAMBLE =
  /^(?:[\s>]|```\w*\n|(?:sure|ok(?:ay)?|yes|yeah|yep|um+|uh+|oh|well|sorry|of course|here(?: you go| it is)?|i think|i believe|try)\b[\s,.:!-]+)*(?<said>(?:it'?s|it is|it was|that'?s|that would be|should be|es|c'est|es ist)[ :]+)?/i;
const COURTESY = /(?:,? (?:thanks|thank you|thx|please|i think|i believe|lol))?[.\s]*$/i;
const SMALL_WORD = exactly(SMALL_WORDS);
const NO_ANSWER = anywhere(
  phrases`
    forg[oe]t~|remember|know|dunno|unknown|unsure|idea|lost|expired|reset|cancel|skip|stop|quit|help|agent|human|wait|hold on|cant|dont|wont|didnt|sent|changed|locked|wrong|invalid|same|private|nevermind|olvid~|vergessen|oublié|忘|不知道
  `,
  'i',
);
const NUMBER = /(?<![\w$£€#+./-])[A-Z]{0,4}\d(?:[ ./-]?\d){2,22}[A-Z]?(?![\w%])/gi;
const LONGEST_REPLY = 300;

function valuesIn(reply: string, { kind, fewest, plainly }: Awaited): Span[] {
  const preamble = PREAMBLE.exec(reply)!;
  const start = preamble[0].length;
  const line = /^[^\n]*/.exec(reply.slice(start, start + 2_000))![0].replace(COURTESY, '');
  if (line === '' || isStandIn(line)) return [];
  const words = [...wordsIn(reply, { start, end: start + LONGEST_REPLY })].filter(({ value }) => !isStandIn(value));

  if (fewest !== undefined) {
    return all(reply.slice(0, LONGEST_REPLY), NUMBER)
      .filter(
        ({ 0: value, index }) =>
          value.replace(/\D/g, '').length >= fewest && (index === start || (plainly && !isJargon(value))),
      )
      .filter(
        ({ index }) =>
          !/(?:order|ticket|error|invoice|phone|since|in|on)(?: \w+){0,2}:? $/i.test(before(reply, index, 25)),
      )
      .map(({ 0: { length }, index }) => ({ start: index, end: index + length }));
  }

  const quoted = /^(["'`])(.+)\1$/.exec(line);
  const bare = quoted ? { start: start + 1, end: start + line.length - 1 } : { start, end: start + line.length };
  const parts = line.split(' ');
  if (parts.length === 1 && isCoded(line) && line.length >= 6) return [bare];
  if (!plainly) return [];
  const plain = !isFiller(line) && !NO_ANSWER.test(line) && !line.endsWith('?');
  if (kind === 'key') {
    if (parts.length === 1) return plain && line.length >= 8 && !isJargon(line) ? [bare] : [];
    return words.filter(({ value }) => value.length >= 8 && (isCoded(value) || isRandom(value, 16)));
  }
  if (quoted) return [bare];
  const coded = words.filter(({ value }) => value.length >= 5 && isCoded(value));
  if (coded.length > 0) return coded;
  if (plain && line.length >= 3 && !isJargon(line) && !parts.some((part) => SMALL_WORD.test(part))) return [bare];
  if (!preamble.groups?.said) return [];
  const lead = 'my password is ';
  return findPasswords(lead + line).map((span) => ({
    start: start + span.start - lead.length,
    end: start + span.end - lead.length,
  }));
}

/** The secrets in a reply to `lead`. */
export function findInReply(reply: string, lead: string): Found[] {
  return awaitedAfter(lead).flatMap((awaited) =>
    valuesIn(reply, awaited).map(({ start, end }) => ({ kind: awaited.kind, start, end })),
  );
}

const LONE_WORD =
  /(?<=[.?!:]\s{1,4}|\n(?:\w{1,20}: )?|[Hh]ere(?:'?s| is) my (?:\w{1,12} )?(?:key|token|password),? )(?<!\S)[!-~]{6,300}(?=[ \r]{0,4}(?:\n|$))/g;

/** The same within one text: a word alone at the end of a line, after the sentence that leads up to it. */
export function findAnnounced(text: string): Found[] {
  return all(text, LONE_WORD).flatMap(({ 0: word, index }) => {
    const lead = before(text, index, 200)
      .replace(/(?:\n\w{1,20}: |```\w{0,20}\s{1,4})$/, '')
      .trimEnd()
      .split('\n')
      .at(-1)!;
    // In a manual, "Enter your password." is followed by the next step.
    if (!/\d/.test(word) && !/\b(?:here(?:'?s| is)|this is) (?:my|our)\b/i.test(lead)) return [];
    if (COMPANION.test(` ${word}`) || /^(?:questions?|again|instead|anyway)\W*$/i.test(word)) return [];
    if (!awaitedAfter(lead).some(({ plainly }) => plainly)) return [];
    return findInReply(word, lead).map(({ kind, start, end }) => ({ kind, start: index + start, end: index + end }));
  });
}
