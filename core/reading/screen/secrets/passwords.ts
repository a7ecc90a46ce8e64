import type { Span } from '../../../base/spans.ts';
import { anywhere, exactly } from '../phrases.ts';
import { before, MASK } from './found.ts';
import { type Mention, mentionsOf, type Word, wordAt, wordsIn, wordsNear } from './mentions.ts';
import { isCoded, isJargon, isPasswordLike, isRandom, isStandIn } from './values.ts';
import { COMPANIONS, DESCRIPTIONS, LOGIN_WORDS, PASSWORD_NAMES, SMALL_WORDS } from './vocabulary.ts';

const PASSWORD = anywhere(PASSWORD_NAMES, 'gi');
const LOGIN = anywhere(LOGIN_WORDS, 'gi');
const SMALL_WORD = exactly(`${SMALL_WORDS}!*`);
const DESCRIPTION = exactly(`${DESCRIPTIONS}!*`);
const COMPANION = exactly(COMPANIONS);

const QUOTED = /^(["'`])(?<inner>(?:(?!\1)[^\n]){1,200})\1/;
const SPACED_DIGITS = /^(?=.{6})\d{1,6}(?:[ -]\d{1,6}){1,7}\b/;
const UNSPACED_VALUE = /^[\u3041-\u30ff\u4e00-\u9fff]{2,12}?(?=です|だよ|[,.! ]|$)/;
/** Chinese and Japanese for "what", "too", "forgot" and the like, which show that no password follows. */
const UNSPACED_TALK =
  /[什多不很太的错对啥吗呢了个我你他在要会有用密何忘変定必秘大長短難教覚簡同入をにがでて]|ない|ます|した/;
/** "A password is…" defines the word. */
const GENERAL =
  /\b(?:an?|any|every|each|no|strong|good|weak|best|whose|what|which|if (?:the|your)|una?|une|eine?|uma) $/i;
const ACCOUNT =
  /(?:user ?(?:name|id)?|account|ssid|network|usuario|benutzer\w*|utilisateur|host|model|\bid|commit|version)(?: is| as|[:=])? ?["']?$/i;

const tells = ({ value }: Word): boolean => !SMALL_WORD.test(value) && !DESCRIPTION.test(value);
const isAccount = (text: string, { start }: Word): boolean => ACCOUNT.test(before(text, start, 20));

/** In Spanish and Italian the name is an everyday word too: "la clave es practicar". */
function isEveryday(text: string, { value, start, end }: Mention): boolean {
  return (
    /^(?:clave|parola)$/i.test(value) &&
    !/\bmia? $/i.test(before(text, start, 5)) &&
    !/^ del? (?:la |mi )?(?:wi-?fi|correo|banco|router)/i.test(text.slice(end, end + 20))
  );
}

/** The value in "my password is…". */
function stated(text: string, mention: Mention): Span | undefined {
  const { valueAt: start } = mention;
  if (start === undefined) return undefined;
  const rest = text.slice(start, start + 300);
  const quoted = QUOTED.exec(rest)?.groups?.inner;
  if (quoted) return isStandIn(quoted) ? undefined : { start: start + 1, end: start + 1 + quoted.length };
  const whole = UNSPACED_VALUE.exec(rest)?.[0] ?? SPACED_DIGITS.exec(rest)?.[0];
  if (whole) return UNSPACED_TALK.test(whole) || isJargon(whole) ? undefined : { start, end: start + whole.length };

  const first = wordAt(text, start);
  if (!first || isStandIn(first.value) || isJargon(first.value)) return undefined;
  if (isCoded(first.value)) return first;
  if (isEveryday(text, mention) || GENERAL.test(before(text, mention.start, 12))) return undefined;
  return /^(?:pass ?words|contrasenas|mots de passe)$/i.test(mention.value)
    ? undefined
    : plainWords(text, first, mention);
}

/** Plain words are a password unless they read as the sentence going on: "is too short", "is driving me mad". */
function plainWords(text: string, first: Word, mention: Mention): Span | undefined {
  const phrase = /phrase|(?: words)$/i.test(mention.value);
  const clause: Word[] = [];
  for (const word of wordsIn(text, { start: first.start, end: first.start + (phrase ? 250 : 80) })) {
    const gap = text.slice(clause.at(-1)?.end ?? word.start, word.start);
    if (clause.length > 0 && gap !== ' ' && !(phrase && gap === ', ')) break;
    clause.push(word);
  }
  // A passphrase may be a whole sentence.
  const placed = /^(?:in|on|at|too|not|an?|so|very|[a-z]+ed|written|kept)$/i.test(first.value);
  if (phrase && !placed && clause.filter(tells).length >= 3) return { start: first.start, end: clause.at(-1)!.end };

  const small = clause.findIndex(({ value }) => SMALL_WORD.test(value));
  const run = small === -1 ? clause : clause.slice(0, small);
  const described = !tells(first) && run.filter(tells).length < 3;
  const verb = /ing$/.test(first.value) && /^(?:me|my|the|an?|us|up|out|to)$/i.test(clause[1]?.value ?? '');
  const end = run.at(-1)?.end ?? first.start;
  return described || verb || end - first.start < 3 ? undefined : { start: first.start, end };
}

const NAMED_LAST =
  /(?<=^|[.,:;!] |\b(?:use|try|type|enter|used|using|with) )(["']?)(?<value>[^\s"']{4,64})\1 (?:is|as|for) (?:my|the|our|your) (?:[\w-]+ ){0,2}$/i;

/** The value in "… is my password". */
function statedFirst(text: string, { start, end }: Mention): Span | undefined {
  if (!/^(?:$|[.,!\n]| (?:for|to|on|btw|if|now|and)\b)/.test(text.slice(end, end + 6))) return undefined;
  const lead = before(text, start, 100);
  const match = NAMED_LAST.exec(lead);
  if (!match) return undefined;
  const { value } = match.groups as { value: string };
  const from = start - lead.length + match.index + match[1]!.length;
  const word = { value, start: from, end: from + value.length };
  return tells(word) && !isStandIn(value) && !isJargon(value) ? word : undefined;
}

/** Turkish, Russian, Korean and others need no verb: "my password sunshine". English drops it in a list. */
function isVerbless(text: string, mention: Mention, word: Word): boolean {
  if (!/^[a-z]{5,}$/i.test(word.value) || word.start > mention.end + 1 || !tells(word)) return false;
  if (/[^ -~]|^(?:sifre|parola)(?:m|si|miz)$/i.test(mention.value))
    return !/^(?:wifi|gmail|google|apple|windows|wechat|email)$/i.test(word.value);
  const listed =
    /^(?:password|pw)$/i.test(mention.value) && /(?:\bwith|\band|,) $/.test(before(text, mention.start, 6));
  return listed && !COMPANION.test(word.value) && /^(?:$|[.,\n])/.test(text.slice(word.end, word.end + 1));
}

/** The value in "password hunter2", or in quotes. */
function adjacent(text: string, mention: Mention): Span | undefined {
  const { end } = mention;
  const word = wordAt(text, end);
  if (!word || isStandIn(word.value)) return undefined;
  const quoted = / ["'`]/.test(text.slice(end, word.start)) && /["'`]/.test(text[word.end] ?? '');
  const coded = /^(?=.*\d)[\w#$%&*@^+!].{5}/.test(word.value) && isCoded(word.value);
  return coded || isVerbless(text, mention, word) || (quoted && word.value.length >= 4 && tells(word))
    ? word
    : undefined;
}

/** Passwords in a sentence that calls them so. */
export function findPasswords(text: string): Span[] {
  const found: Span[] = [];
  const open: Mention[] = [];
  const mentions = mentionsOf(text, PASSWORD);
  for (const mention of mentions) {
    if (text[mention.valueAt ?? mention.end + 1] === MASK) continue;
    const everyday = isEveryday(text, mention);
    const value =
      stated(text, mention) ?? adjacent(text, mention) ?? (everyday ? undefined : statedFirst(text, mention));
    if (value) found.push(value);
    else if (!everyday) open.push(mention);
  }
  // Where the wording gave no value, a word with a number on its end is the likeliest one.
  const numbered = ({ value }: Word): boolean => /^[a-z\u0400-\u04ff]{4,}\d{1,6}!?$/i.test(value) && !isJargon(value);
  const nearby = [
    ...wordsNear(text, mentions, 80, 120).filter(({ value }) => isPasswordLike(value)),
    ...wordsNear(text, open, 0, 80).filter(numbered),
  ];
  return found.concat(nearby.filter((word) => !isAccount(text, word)));
}

const PAIR = /^[^\n.]{0,40}?(?:\b(?:is|are|with|as|using)|:) [\w.@-]{2,40}(?: \/ |[/:])(?!\/)/;

/** Passwords in talk of logging in: "creds are admin / hunter2", "pass: hunter2". */
export function findLogins(text: string): Span[] {
  const mentions = mentionsOf(text, LOGIN);
  const given = mentions.flatMap(({ value: name, end, valueAt }) => {
    const pair = PAIR.exec(text.slice(end, end + 100));
    const word = pair ? wordAt(text, end + pair[0].length) : /^pass$/i.test(name) && wordAt(text, valueAt ?? end);
    if (!word || !isCoded(word.value) || isStandIn(word.value)) return [];
    return (pair ? /^(?=.*[a-z])[^/]+$/i : /^[a-z]{3,}\S*\d/i).test(word.value) ? [word] : [];
  });
  const strong = ({ value }: Word): boolean =>
    isPasswordLike(value) && (/[!#$%&*@^]/.test(value) || isRandom(value, 10, true));
  return given.concat(wordsNear(text, mentions, 50, 70).filter((word) => strong(word) && !isAccount(text, word)));
}
