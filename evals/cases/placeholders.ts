import { generateKeyPairSync, randomBytes, randomInt, randomUUID } from 'node:crypto';

const DIGITS = '0123456789';
const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ALPHANUMERIC = UPPER + UPPER.toLowerCase() + DIGITS;
const URL_SAFE = `${ALPHANUMERIC}_-`;
const WORDS = 'walrus tundra pickle saffron marble quokka lantern thistle bramble gherkin otter velvet'.split(' ');

const pick = (from: ArrayLike<string>): string => from[randomInt(from.length)]!;
const random = (alphabet: string, length: number): string => Array.from({ length }, () => pick(alphabet)).join('');
const encoded = (value: object): string => Buffer.from(JSON.stringify(value)).toString('base64url');
const inFours = (text: string): string => text.replace(/(.{4})(?=.)/g, '$1 ');

function card(): string {
  const digits = `4${random(DIGITS, 14)}`;
  const sum = [...digits].reduce((total, digit, at) => total + (at % 2 ? +digit : +'0246813579'[+digit]!), 0);
  return digits + ((10 - (sum % 10)) % 10);
}

function iban(): string {
  const account = random(DIGITS, 18);
  return `DE${String(98n - (BigInt(`${account}131400`) % 97n)).padStart(2, '0')}${account}`;
}

const SHAPES: Record<string, () => string> = {
  password: () =>
    `${pick(UPPER)}${pick(UPPER.toLowerCase())}${random(ALPHANUMERIC, 7)}${pick('!#$%*')}${random(DIGITS, 2)}`,
  word_password: () => pick(WORDS) + pick(WORDS),
  passphrase: () => Array.from({ length: 4 }, () => pick(WORDS)).join(' '),
  pin: () => String(randomInt(300_000, 1_000_000)),
  hex_token: () => randomBytes(16).toString('hex'),
  token: () => `${random(ALPHANUMERIC, 39)}${pick(DIGITS)}`,
  openai_key: () => `sk-proj-${random(URL_SAFE, 74)}T3BlbkFJ${random(URL_SAFE, 74)}`,
  anthropic_key: () => `sk-ant-api03-${random(URL_SAFE, 93)}AA`,
  aws_key: () => `AKIA${random(`${UPPER}234567`, 16)}`,
  aws_secret: () => randomBytes(30).toString('base64'),
  github_token: () => `ghp_${random(ALPHANUMERIC, 36)}`,
  stripe_key: () => `sk_live_${random(ALPHANUMERIC, 24)}`,
  slack_token: () => `xoxb-${random(DIGITS, 12)}-${random(DIGITS, 13)}-${random(ALPHANUMERIC, 24)}`,
  google_key: () => `AIza${random(URL_SAFE, 35)}`,
  jwt: () => `${encoded({ alg: 'HS256', typ: 'JWT' })}.${encoded({ sub: randomUUID() })}.${random(URL_SAFE, 43)}`,
  private_key: () =>
    String(
      generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'pkcs8', format: 'pem' }),
    ).trim(),
  card: () => inFours(card()),
  iban: () => inFours(iban()),
  ssn: () => `${randomInt(100, 666)}-${randomInt(10, 100)}-${randomInt(1000, 10_000)}`,
  uuid: () => randomUUID(),
  git_sha: () => randomBytes(20).toString('hex'),
};

/** Replaces each `{{shape}}` with a random value of that shape, so that no case file holds a secret. */
export function fillPlaceholders(template: string): { text: string; values: string[] } {
  const values: string[] = [];
  const text = template.replace(/\{\{(\w+)\}\}/g, (placeholder, shape: string) => {
    if (!Object.hasOwn(SHAPES, shape)) {
      throw new Error(`${placeholder} is not one of the placeholders: ${Object.keys(SHAPES).join(', ')}`);
    }
    values.push(SHAPES[shape]!());
    return values.at(-1)!;
  });
  return { text, values };
}

/** Whether `text` has the value, or any twelve characters of it in a row, however spaced or cased. */
export function leaks(text: string, value: string): boolean {
  const bare = (words: string): string => words.toLowerCase().replace(/[^a-z0-9]/g, '');
  const [haystack, needle] = [bare(text), bare(value.replace(/-----[A-Z ]+-----/g, ''))];
  const width = Math.min(12, needle.length);
  return [...needle.slice(width - 1)].some((_, at) => haystack.includes(needle.slice(at, at + width)));
}
