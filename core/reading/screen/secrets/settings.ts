import { all, exactly } from '../phrases.ts';
import { before, type Found, matches, type SecretKind } from './found.ts';
import { isCoded, isRandom, isStandIn } from './values.ts';
import { PASSWORD_NAMES } from './vocabulary.ts';

const PASSWORD = exactly(PASSWORD_NAMES);

/** What a setting of this name holds, and whether the name alone is proof. `DB_PASSWORD` is; `token` is not. */
function kindOf(name: string): { kind: SecretKind; certain: boolean } | undefined {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\s_.-]+/g, ' ')
    .toLowerCase()
    .replace(/ ?(?:\d{1,2}|base|value|prod|production|dev|staging|test|live|confirmation|hash|b64)$/, '')
    .trim();
  if (
    /(?:passw(?:or)?ds?|pass ?phrase|pass ?code|\w (?:pwd|pw|psk)|mnemonic|seed phrase)$/.test(words) ||
    PASSWORD.test(words)
  ) {
    return { kind: 'password', certain: !/\b(?:has|is|use|show|forgot|require|requires|ask)\b/.test(words) };
  }
  if (/(?:^| )pass$|requirepass$/.test(words))
    return {
      kind: 'password',
      certain: /^(?:db|smtp|mail|ftp|redis|mysql|admin|user|auth|require)/.test(words) || /^[A-Z_]+_PASS$/.test(name),
    };
  if (/(?:^| )(?:pin(?: code)?|cv[vc]|otp)$/.test(words)) return { kind: 'pin', certain: false };
  if (/(?:^| )(?:ssn|social security number|national id|passport (?:number|no))$/.test(words))
    return { kind: 'national-id', certain: false };
  if (
    /(?:public|publishable|primary|foreign|partition|sort|cache|idempotency|object|row|s3|page|next|continuation|[be]os|pad|unk) (?:key|token)$/.test(
      words,
    )
  )
    return undefined;
  if (
    /(?:(?:api|secret|access|private|signing|encryption|master|account|licen[cs]e|auth|app|subscription) ?key|\w secret)$/.test(
      words,
    )
  )
    return { kind: 'key', certain: true };
  if (/(?:access|auth|api|refresh|bearer|bot|session) ?token$/.test(words) || /^[A-Z\d_]+_TOKEN$/.test(name))
    return { kind: 'token', certain: true };
  if (
    /(?:token|secret|credentials?|authorization|sessionid|sessid)$|(?:^| )(?:auth|sig|signature|salt|session|cookie|jwt)$/.test(
      words,
    )
  )
    return { kind: 'token', certain: name === 'SECRET' };
  return /(?:^| )key$/.test(words) ? { kind: 'key', certain: false } : undefined;
}

/** The kind of secret that `value` is, as the value of a setting called `name`. */
export function secretOfSetting(name: string, value: string): SecretKind | undefined {
  const setting = name.length <= 200 ? kindOf(name) : undefined;
  if (!setting || isStandIn(value.slice(0, 300))) return undefined;
  const { kind, certain } = setting;
  if (kind === 'pin') return /^\d{3,8}$/.test(value) ? kind : undefined;
  if (kind === 'national-id') return /^[\w -]{6,20}$/.test(value) && /\d{3}/.test(value) ? kind : undefined;
  if (certain) return kind;
  const start = value.slice(0, 300).replace(/^(?:bearer|basic|token) /i, '');
  if (start.includes(' ')) return undefined;
  // Applications label their own data with a session, so only what is as long as a cookie counts.
  if (/session$/i.test(name)) return isRandom(start, 32, true) ? kind : undefined;
  if (kind === 'key') return isRandom(start, 16, !/^[A-Z\d_]+_KEY$/.test(name)) ? kind : undefined;
  return isCoded(start) &&
    !/^\(|\["/.test(start) &&
    start.length >= (kind === 'password' ? 6 : 8) &&
    /[a-z]/i.test(start)
    ? kind
    : undefined;
}

const ASSIGNMENT =
  /(?<![\w.-])(?<name>[\w.-]{2,64})(?<link>(?:\\?["'])?\]?(?:: ?(?:str|string))?[ \t]{0,20}(?:=>|:=|===?|[:=])[ \t]{0,20}(?:[|>]-?\r?\n[ \t]{1,20})?|["'], ?(?=["'])|>(?=[^<\s]{1,200}<\/)|["']? value=|\r?\n\s{1,20}value: |\((?=["']))/g;
const QUOTED = /^(?:\\"(?<escaped>.*?)\\"|(?<quote>["'`])(?<inner>(?:\\.|(?!\k<quote>)[^\\\n])*)\k<quote>)/;
const LONGEST_VALUE = 4096;

/** Spares most names the closer look of `kindOf`. */
const SUSPECT_NAME =
  /pas|pw|psk|pin|cv|otp|ssn|number|key|tok|secret|cred|auth|si[dg]|id$|salt|sess|cookie|jwt|mnem|phrase/i;
const VARIABLE = /^[A-Za-z_]*(?:password|secret|token|key|pw|pwd|pass|await|new)$/i;

/** Whether what follows a name is a literal, rather than a variable, the start of a sentence or the next item of a list. */
function isLiteral(name: string, link: string, value: string, quoted: boolean): boolean {
  if (!quoted && /^(?:[ \t]+=|: )/.test(link) && VARIABLE.test(value)) return false;
  const sentence = !quoted && /^[a-z]+$/i.test(name) && /^ ?: *$/.test(link);
  const list = /^["'],/.test(link) || (link === '(' && !name.startsWith('set'));
  return !(sentence || list) || (isCoded(value.slice(0, 300)) && !/^[a-z_]+$/i.test(value));
}

/** `name = value`, as .env files, JSON, YAML, XML, query strings and code write it. */
function assignments(text: string): Found[] {
  const found: Found[] = [];
  let done = 0;
  for (const match of all(text, ASSIGNMENT)) {
    const { name, link } = match.groups as { name: string; link: string };
    const from = match.index + match[0].length;
    if (from < done || !SUSPECT_NAME.test(name) || !kindOf(name)) continue;
    const rest = text.slice(from, from + LONGEST_VALUE);
    const quoted = QUOTED.exec(rest)?.groups;
    const value = quoted ? (quoted.escaped ?? quoted.inner!) : unquoted(rest, link, text[match.index - 1] ?? '');
    const directory = name.endsWith('PWD') && value.startsWith('/');
    const kind = !directory && isLiteral(name, link, value, !!quoted) && secretOfSetting(name, value);
    const start = from + (quoted ? (quoted.quote ? 1 : 2) : 0);
    if (kind) found.push({ kind, start, end: start + value.length });
    if (kind || value.length === LONGEST_VALUE) done = start + value.length;
  }
  return found;
}

function unquoted(rest: string, link: string, lead: string): string {
  const word = /^[!-~\u00c0-\u052f]*/.exec(rest)![0];
  const ending =
    link === '>' ? /<\// : '?&'.includes(lead || ' ') ? /&|["')]/ : /;(?:[A-Za-z ]+=|[A-Z][a-z]+$)|&[a-z_]+=|,["']|\\n/;
  const value = word.split(ending, 1)[0]!;
  let end = value.length;
  while (end > 0 && `.,;"'\`)}`.includes(value[end - 1]!)) end--;
  return value.slice(0, /[({]/.test(value) && /[)}]/.test(value[end] ?? '') ? end + 1 : end);
}

const ARGUMENT = String.raw`["']?(?<secret>(?<=")[^"\n]{1,200}|(?<=')[^'\n]{1,200}|[^\s"'-]\S{0,200})`;
const COMMANDS = [
  String.raw`(?<![\w-])--?(?:[a-z]{1,12}-)?(?:password|passwd|passphrase|pwd|pass(?= \S{0,40}\d)|storepass|keypass) ${ARGUMENT}`,
  String.raw`\b(?:mysql\w{0,6}|mariadb|7z|unrar)\b[^\n]{0,120}? -p${ARGUMENT}`,
  String.raw`\b(?:sshpass|(?:docker|podman|az|oc|registry) login|mongo\w{0,7})\b[^\n]{0,120}? -p ?${ARGUMENT}`,
  String.raw`\b(?:(?:sqlcmd|zip|unzip|mosquitto_[ps]ub)\b[^\n]{0,120}? -P|redis-cli\b[^\n]{0,120}? -a|ldap[a-z]{3,6}\b[^\n]{0,120}? -w) ${ARGUMENT}`,
  String.raw`(?:\bcurl\b[^\n]{0,200}? -u ?| --user[ =]| --auth[ =])["']?[\w.@-]{0,64}:(?<secret>[^\s"']{1,200})`,
  String.raw`\b(?:(?:IDENTIFIED|identified) (?:\w{4} \w{1,30} )?(?:BY|by) (?=["'])|PASSWORD (?=')|requirepass |-pass(?:in|out)? pass:|htpasswd -\w{0,3}b\w{0,3} \S{1,100} \S{1,64} )${ARGUMENT}`,
  String.raw`\becho (?:-n )?["']?(?:\w{1,32}:)?(?<secret>[^\s"']{1,200})(?=["']? ?\| ?(?:sudo -S|(?:sudo )?chpasswd|[^\n]{0,80}--password-stdin))`,
  String.raw`\bmachine \S{1,100}\s{1,9}login \S{1,64}\s{1,9}password ${ARGUMENT}`,
].map((source) => new RegExp(source, 'g'));

/** The password reaches to the last `@`, since people paste it unescaped. Digits before a path are a port. */
const URL_PASSWORD = /:\/\/[^\s:/]{0,128}:(?!\d{1,5}(?:[/?]|["',)]))(?<secret>[^\s"]{1,256})(?=@[\w[$<{-])/g;
const AUTHORIZATION =
  /(?:\b[Bb]earer|\bBEARER|[Aa]uthorization["']?[:=] ?["']?(?:[Bb]asic|[Tt]oken|Bot|Api-?[Kk]ey)) {1,4}(?<secret>[\w.~+/=-]{7,}[\w=])/g;

/** Secrets that a file format, a URL or a command line marks as such. */
export function findSettings(text: string): Found[] {
  const real = (value: string): boolean => !isStandIn(value);
  const token = (value: string, start: number): boolean =>
    !isStandIn(value.slice(0, 300)) && (/\d|[a-z][A-Z]/.test(value) || /basic +$/i.test(before(text, start, 10)));
  return [
    ...assignments(text),
    ...matches(text, 'password', URL_PASSWORD, (value) => real(value) && !/^pass(?:word)?$/i.test(value)),
    ...matches(text, 'token', AUTHORIZATION, token),
    ...(/ -|^-|["'|]|requirepass|machine /.test(text) ? COMMANDS : []).flatMap((command) =>
      matches(text, 'password', command, real),
    ),
  ];
}
