import { exactly, phrases } from '../phrases.ts';
import { MASK } from './found.ts';

const STAND_IN = exactly(phrases`
  \$\{.*|\$\([a-z]+(?: .*|\))?|\{\{.*|\{[\w.()]*\}?|<[a-z_ /-]*>?|<?/?[a-z\d]+><.*|<?(?:input|br>?)|\[[a-z_ -]*\]|%\(?[a-z_]*\)?[%s]|[\w-]{0,8}[*x•._#?-]{3,}|[^\w\u00c0-\uffff]{0,3}|!(?:ref|secret|vault)
  (?:your|my|the|insert|enter|example|some)[ _-][a-z_ -]{0,30}(?:here|key|token|secret|password)|redacted|hidden|todo|tbd|n/a
  null|nil|none|undefined|true|false|yes|no|str|string|text|bool|boolean|int|number|bytes|required|optional|secretstr
`);
const REFERENCE =
  /^(?:\$(?:[A-Z][A-Z_]*\d?|[a-z_]+|\d|env:\w+)$|(?:process|import|os|env|ENV|System|config|settings|secrets|self|this|req|request|args|params|var|vars|data)[.[]|[a-z_]+(?:\.[A-Za-z_]+)+(?:$|\([\w.]*[(,)])|(?:[a-z_]{2,}(?:[A-Z][a-z]+)*|(?:[A-Z][a-z]+)+|[A-Z]+)(?:\.[A-Za-z_]+)*[([](?:$|["'\])]|[a-z_.]+[,)\]]?$|\d+[,)]?$)|(?:~|\.{0,2})\/[a-z.]+(?:\/[\w.-]*)+$|[a-z]+(?:_password|Password)$|(?:https?|op|vault):\/\/|arn:)/;

/** Whether a value only points to a secret, or marks the place of one. */
export function isStandIn(value: string): boolean {
  return value.startsWith(MASK) || STAND_IN.test(value) || REFERENCE.test(value);
}

/** Words with digits or signs that turn up in talk about passwords and keys without being one. */
const JARGON = exactly(phrases`
  1password|keepass\w*|2fa|fido2|u2f|auth0|oauth ?2?(?:\.\d)?|argon2\w*|pbkdf2[\w-]*|(?:hmac-?)?sha-?\d+|md5|aes-?\d+[\w-]*|rsa-?\d+|ed25519|[hre]s\d{3}|base\d\d|utf-?\d+
  wpa\d[\w/-]*|802\.\w+|x\.?509|(?:tls|ssl)v?[\d.]+|ipv[46]|(?:windows|win|office|iphone|ipad|pixel|galaxy|ios|android|python|ubuntu|ps|gpt|iso|soc|rfc|cve|nist)-?[\d.-]{1,12}[a-z]{0,3}
  v?\d+(?:[.:/-]\d+)+(?:[ap]m|[t\d:.]+z?)?|\d+\+?-?(?:st|nd|rd|th|[ap]m|[kmg]b|ghz|x|s|ms|min~|hours?|days?|bit|char~|digits?|letters?|words?|factor|step)(?:-\w+)?|[$£€#]\d[\d,.]*k?
  [\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}|(?:[\w-]+\.)+(?:com|org|net|io|dev|app|edu|gov|local|internal|co|uk|de|js|ts|py|json|ya?ml|txt|md|pdf|pem|env|csv|conf|sh|kdbx)(?:[/:]\S*)?
  [a-z]+://\S+|\d{1,3}(?:\.\d{1,3}){3}\S*
`);
const TICKET = /^[A-Z]{2,8}-\d+$/;

export function isJargon(value: string): boolean {
  return JARGON.test(value) || TICKET.test(value);
}

/** How often a value switches between small letters, capitals, digits and signs. A capital may start a word. */
function switches(value: string): number {
  return (value.match(/[A-Z]?[a-z]{2,}|[A-Z]+|[a-z]|\d+|[^\w.-]+/g) ?? []).length - 1;
}

/** Not a word of any language: letters with digits or signs, or a long number. */
export function isCoded(value: string): boolean {
  if (value.length < 4 || isJargon(value)) return false;
  return /\d/.test(value) || /[#$%&*@^+=_~|]|[!?]./.test(value) || (value.match(/\p{Ll}\p{Lu}/gu) ?? []).length > 1;
}

/** Handles, flags, settings, paths, calls and names in snake or kebab case. */
const CODE =
  /^[@#][\w-]+$|^--|<\/\w|^\/?\w+><|^\*\*.*\*\*$|^\w+(?:\.\w+)+\(|^(?:[A-Z][a-z]+|[A-Z]+)(?:-[A-Za-z]+)+\d?$|["`\\]|^[\w.-]+=[\w.-]*(?:$|;)|^[&?][a-z_]+=|^[\w.-]*(?:\/[\w.:-]*)+$|^\w+\(\w*\)?$|^[a-z]+(?:[_-][a-z\d]+)*$|^[A-Z\d]+(?:_[A-Z\d]+)+$/;

/** Made like a password, enough to cut near a word such as "login". */
export function isPasswordLike(value: string): boolean {
  if (value.length < 7 || value.length > 64 || !/[a-z]/i.test(value)) return false;
  if (CODE.test(value) || isStandIn(value) || isJargon(value)) return false;
  const sign = /[#$%&*@^+]|!./.test(value);
  const cases = /[a-z]/.test(value) && /[A-Z]/.test(value);
  if (/\d/.test(value)) return sign || cases || value.endsWith('!');
  return sign ? cases && switches(value) > 3 : /^[a-z]+$/i.test(value) && isRandom(value, 12, true);
}

/** Made by a generator, not by a person. With `mixed`, it must have both letter cases, which hashes and ids don't. */
export function isRandom(value: string, shortest: number, mixed = false): boolean {
  if (value.length < shortest || isJargon(value)) return false;
  if (/^(?:0x)?[a-f\d-]+$/i.test(value)) return !mixed && /\d/.test(value) && /[a-f]/i.test(value);
  if (mixed && !(/[a-z]/.test(value) && /[A-Z]/.test(value))) return false;
  return switches(value) >= Math.min(value.length * 0.28, 12);
}
