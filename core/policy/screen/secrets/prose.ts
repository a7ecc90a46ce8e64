import type { Span } from '../../../text/spans.ts';
import { all, anywhere, exactly, phrases } from '../phrases.ts';
import { before, MASK, matches, type Found, type SecretKind } from './found.ts';
import { isCoded, isJargon, isPasswordLike, isRandom, isStandIn, trimmed } from './values.ts';
import * as vocabulary from './vocabulary.ts';

const { ASIDES, CHANGES, LINKS, OWNERS } = vocabulary;
const PASSWORD = anywhere(vocabulary.PASSWORD_NAMES, 'gi');
const PIN = anywhere(vocabulary.PIN_NAMES, 'gi');
const KEY = anywhere(vocabulary.KEY_NAMES, 'gi');
const LOGIN = anywhere(vocabulary.LOGIN_WORDS, 'gi');
const SMALL_WORD = exactly(vocabulary.SMALL_WORDS);
const DESCRIPTION = exactly(vocabulary.DESCRIPTIONS);

const OWNER = String.raw`(?: ${OWNERS}(?: [^\s,;:?!]{1,40}){0,6}?| \([^)\n]{1,40}\))??`;
const SIGN = String.raw` ?(?::|=>?|->|→| -(?= )|\?(?= it'?s ))\s{0,4}(?:it'?s )?`;
const UNSPACED = phrases`[^\x00-\x7f]{0,6}?(?:改成了?|改为了?|换成了?|设置?[成为]|就?是|为|為|は|を|는|은|คือ)[ :,]{0,2}`;
const linked = (source: string): RegExp => new RegExp(`^${source}`, 'i');
/** From the end of a secret's name to where its value would start. */
const LINK = linked(
  String.raw`(?:${OWNER}(?:,? ?(?<![a-z](?=[a-z]))${LINKS}(?: ${ASIDES}){0,2}(?:${SIGN}|\.{2,3} ?|,?\s{1,4})|${SIGN})|${UNSPACED})`,
);
const CHANGE_LINK = linked(
  `${OWNER}(?: from \\S{1,64})?(?: back)? ${phrases`to|as|into|a|por|para|en|in|auf|zu|naar|на|na`}:? `,
);
const CHANGE = anywhere(CHANGES, 'i');
const GENERAL =
  /\b(?:an?|any|every|each|no|strong|good|weak|best|whose|what|which|if (?:the|your)|una?|une|eine?|uma) $/i;

/** A run of characters that a value could be. Scripts without spaces end it. */
const WORD = /[!-~\u00a1-\u052f]+/g;
const QUOTED = /^(["'`])(?<inner>(?:(?!\1)[^\n]){1,200})\1/;
const UNSPACED_VALUE = /^[\u3041-\u30ff\u4e00-\u9fff]{2,12}?(?=です|だよ|[,.! ]|$)/;
const UNSPACED_TALK =
  /[什多不很太的错对啥吗呢了个我你他在要会有用密何忘変定必秘大長短難教覚簡同入をにがで]|ない|ます|した|て/;

interface Word extends Span {
  value: string;
}

function wordsOf(text: string, start: number, end: number): Word[] {
  const slice = text.slice(start, end + 300);
  return all(slice, WORD).flatMap(({ 0: word, index }) => {
    const severed = index === 0 && start > 0 && /^\w\w/.test(text[start - 1]! + word);
    if (index > end - start || severed) return [];
    const { offset, value } = trimmed(word);
    const from = start + index + offset;
    return value ? [{ start: from, end: from + value.length, value }] : [];
  });
}

/** Where the value starts that a name ending at `end` is said to have. */
function valueStart(text: string, start: number, end: number): number | undefined {
  const rest = text.slice(end, end + 200);
  const link = LINK.exec(rest) ?? (CHANGE.test(before(text, start, 40)) ? CHANGE_LINK.exec(rest) : null);
  return link ? end + link[0].length : undefined;
}

/** The password that starts at `from`: quoted, coded, or plain words that don't read as a sentence going on. */
function passwordAt(text: string, from: number, name: string, general: boolean): Span | undefined {
  const rest = text.slice(from, from + 300);
  const quoted = QUOTED.exec(rest)?.groups?.inner;
  if (quoted) return isStandIn(quoted) ? undefined : { start: from + 1, end: from + 1 + quoted.length };
  const unspaced = UNSPACED_VALUE.exec(rest)?.[0];
  if (unspaced) return UNSPACED_TALK.test(unspaced) ? undefined : { start: from, end: from + unspaced.length };

  const words = wordsOf(text, from, from + 250);
  const [first] = words;
  if (!first || first.start > from + 1 || isStandIn(first.value) || isJargon(first.value)) return undefined;
  const digits = /^\d{1,6}(?:[ -]\d{1,6}){1,7}\b/.exec(rest)?.[0];
  if (digits && digits.length > 5) return { start: from, end: from + digits.length };
  if (isCoded(first.value)) return first;
  if (general) return undefined;

  const bare = ({ value }: Word): string => value.replace(/!+$/, '');
  const gap = /phrase|words/i.test(name) ? /^,? $/ : /^ $/;
  const clauseEnd = words.findIndex((word, at) => at > 0 && !gap.test(text.slice(words[at - 1]!.end, word.start)));
  const clause = clauseEnd === -1 ? words : words.slice(0, clauseEnd);
  const telling = clause.filter((word) => !SMALL_WORD.test(bare(word)) && !DESCRIPTION.test(bare(word)));
  // A passphrase may be a whole sentence.
  if (
    /phrase|words$/i.test(name) &&
    !/^passwords$/i.test(name) &&
    telling.length >= 3 &&
    !/^(?:in|on|at|too|not|an?|[a-z]+ed|written|kept|so|very)$/i.test(first.value)
  ) {
    return { start: first.start, end: clause.at(-1)!.end };
  }
  const small = clause.findIndex((word) => SMALL_WORD.test(bare(word)));
  const run = small === -1 ? clause : clause.slice(0, small);
  const described = DESCRIPTION.test(bare(first)) && run.filter((word) => telling.includes(word)).length < 3;
  const goesOn = /ing$/.test(first.value) && /^(?:me|my|the|an?|us|up|out|to)$/i.test(clause[1]?.value ?? '');
  if (
    run.length === 0 ||
    described ||
    goesOn ||
    /s$/i.test(name) !== /words$|pass$/i.test(name) ||
    /^passwords$/i.test(name)
  )
    return undefined;
  return run.at(-1)!.end - first.start < 3 ? undefined : { start: first.start, end: run.at(-1)!.end };
}

const NAMED_AFTER =
  /(?<=^|[.,:;!] |\b(?:use|try|type|enter|used|using|with) )(["']?)(?<value>[^\s"']{4,64})\1 (?:is|as|for) (?:my|the|our|your) (?:[\w-]+ ){0,2}$/i;
const ACCOUNT =
  /(?:user ?(?:name|id)?|login|account|ssid|network|usuario|benutzer\w*|utilisateur|host|server|router|model|id|commit|version)(?: is| as|[:=])? ?["']?$/i;

function passwords(text: string): Span[] {
  return all(text, PASSWORD).flatMap(({ 0: name, index: start }) => {
    const end = start + name.length;
    const lead = before(text, start, 100);
    // In Spanish and Italian these are everyday words too: "la clave es practicar".
    const everyday =
      /^(?:clave|parola\w*)$/i.test(name) &&
      !/\bmia? $/i.test(lead) &&
      !/^ del? (?:la |mi )?(?:wi-?fi|correo|banco|router)/i.test(text.slice(end, end + 20));
    const from = valueStart(text, start, end);
    const stated = from === undefined ? undefined : passwordAt(text, from, name, everyday || GENERAL.test(lead));
    if (from !== undefined && text[from] === MASK) return [];

    const found: Span[] = stated ? [stated] : [];
    const earlier = NAMED_AFTER.exec(lead);
    const value = earlier?.groups?.value ?? '';
    const ends = /^(?:$|[.,!\n]| (?:for|to|on|btw|if|now|and)\b)/.test(text.slice(end, end + 6));
    if (
      earlier &&
      ends &&
      !everyday &&
      !isStandIn(value) &&
      !isJargon(value) &&
      !SMALL_WORD.test(value) &&
      !DESCRIPTION.test(value)
    ) {
      const at = start - lead.length + earlier.index + earlier[1]!.length;
      found.push({ start: at, end: at + value.length });
    }
    const quoted = /^ (["'`])(?<inner>[^\s"'`]{4,64})\1/.exec(text.slice(end, end + 70))?.groups?.inner;
    if (quoted && !isStandIn(quoted) && !DESCRIPTION.test(quoted))
      found.push({ start: end + 2, end: end + 2 + quoted.length });

    const adjacent = (word: Word): boolean => word.start >= end && word.start <= end + 1;
    const numbered = (word: Word): boolean =>
      /^[a-z\u0400-\u04ff]{4,}\d{1,6}!?$/i.test(word.value) && !isJargon(word.value);
    const nearby = [
      ...wordsOf(text, Math.max(0, start - 80), start - 1).filter((word) => word.end <= start),
      ...wordsOf(text, end, end + 120),
    ];
    return found.concat(
      nearby.filter((word) =>
        adjacent(word)
          ? /\d/.test(word.value) &&
            /^[\w#$%&*@^+!]/.test(word.value) &&
            word.value.length >= 6 &&
            isCoded(word.value) &&
            !isStandIn(word.value)
          : !ACCOUNT.test(before(text, word.start, 20)) &&
            (isPasswordLike(word.value) || (!stated && !everyday && word.start > end && numbered(word))),
      ),
    );
  });
}

/** "admin / hunter2", "admin:hunter2" and other coded words in talk of logging in. */
function logins(text: string): Span[] {
  return all(text, LOGIN).flatMap(({ 0: name, index }) => {
    const end = index + name.length;
    const pair =
      /^[^\n.]{0,40}?(?:\b(?:is|are|with|as|using)|:) [\w.@-]{2,40}(?: \/ |[/:])(?!\/)(?<value>\S{4,64})/.exec(
        text.slice(end, end + 160),
      );
    const { value } = trimmed(pair?.groups?.value ?? '');
    if (pair && isCoded(value) && /[a-z]/i.test(value) && !isStandIn(value) && !value.includes('/')) {
      const start = end + pair[0].length - pair.groups!.value!.length + trimmed(pair.groups!.value!).offset;
      return [{ start, end: start + value.length }];
    }
    const direct = /^pass$/i.test(name) ? (valueStart(text, index, end) ?? end + 1) : -1;
    return wordsOf(text, Math.max(0, index - 50), end + 70).filter((word) =>
      word.start === direct
        ? /^[a-z]{3,}\S*\d/i.test(word.value) && isCoded(word.value)
        : isPasswordLike(word.value) &&
          (/[!#$%&*@^]/.test(word.value) || isRandom(word.value, 10, true)) &&
          !ACCOUNT.test(before(text, word.start, 20).replace(/login/i, '')),
    );
  });
}

function pins(text: string): Span[] {
  return all(text, PIN).flatMap(({ 0: name, index }) => {
    const end = index + name.length;
    const start = valueStart(text, index, end) ?? (text[end] === ' ' ? end + 1 : end);
    const value = /^["'#]?\d(?:[ -]?\d){2,11}(?![\w%]|[.,:/]\d)/.exec(text.slice(start, start + 30))?.[0];
    if (value && value.replace(/\D/g, '').length >= (/cv|secur|segur|comb/i.test(name) ? 3 : 4)) {
      return [{ start: start + value.search(/\d/), end: start + value.length }];
    }
    const earlier = /\b(\d{4,8}) (?:is|as) (?:my|the|our|your) (?:\w+ ){0,2}$/.exec(before(text, index, 50));
    return earlier ? [{ start: index - earlier[0].length, end: index - earlier[0].length + earlier[1]!.length }] : [];
  });
}

const NOT_A_KEY =
  /(?:commit|sha\d*|hash|digest|checksum|fingerprint|[ _]id|uuid|request|revision|ssh-\w+|address|contract)(?: is| was|[:=])? ?$/i;
const API_KEY = /(?:api|access|secret|auth|private|licen[cs]e|product|bot|client|signing|encryption|app|my|our)[ -]?$/i;

/** Keys of no known shape, which only the words around them give away. */
function keys(text: string): Span[] {
  return all(text, KEY).flatMap(({ 0: name, index }) => {
    const end = index + name.length;
    const from = valueStart(text, index, end) ?? end + 1;
    const certain = API_KEY.test(before(text, index, 12)) || /^api|token/i.test(name);
    return wordsOf(text, Math.max(0, index - 70), end + 100).flatMap((word): Span[] => {
      if (word.value.length < 8 || isStandIn(word.value) || (word.start < end && word.end > index)) return [];
      const stated = word.start === from || word.start === from + 1;
      if (stated && certain && /\d/.test(word.value) && /[a-z]/i.test(word.value) && isCoded(word.value))
        return [whole(text, word)];
      if (!/^[\w+/=.~-]+$/.test(word.value) || NOT_A_KEY.test(before(text, word.start, 20))) return [];
      const uuid = /^[a-f\d]{8}-/i.test(word.value) || /^[a-f\d]{40}$/.test(word.value);
      return isRandom(word.value, stated ? 16 : 20, uuid || !(stated || certain)) ? [whole(text, word)] : [];
    });
  });
}

/** A key may be longer than the stretch that was searched. */
function whole(text: string, { start, end }: Span): Span {
  const tail = /[\w+/=-]*/y;
  tail.lastIndex = end;
  return { start, end: end + tail.exec(text)![0].length };
}

/** With letters of both cases, a digit and a sign, and no word in it, it is a password in any language. */
const GENERATED = /(?<![!-&*-9;-~])[\w!#$%&*@^+?-]{10,40}(?![!#-&*+/-9<-~]|[.(:]\w)/g;
const isGenerated = (value: string): boolean =>
  /\d/.test(value) &&
  /.[!#$%&*@^]./.test(value) &&
  !/%[\dA-F]{2}.*%[\dA-F]{2}/.test(value) &&
  isRandom(value, 10, true);

/** Secrets that the sentence around them gives away. */
export function findInProse(text: string): Found[] {
  const as = (kind: SecretKind, spans: Span[]): Found[] => spans.map(({ start, end }) => ({ kind, start, end }));
  return [
    ...as('password', passwords(text)),
    ...as('pin', pins(text)),
    ...as('key', keys(text)),
    ...as('password', logins(text)),
    ...matches(text, 'password', GENERATED, isGenerated),
  ];
}
