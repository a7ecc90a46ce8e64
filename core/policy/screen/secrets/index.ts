/** Finds secrets in text and in JSON, and replaces each with a marker. */
import type { Redacted } from '../types.ts';

const RULES: [string, RegExp][] = [
  ['key', /\b(?:sk-[\w-]{20,}|AKIA[A-Z0-9]{16}|gh[pousr]_\w{30,}|eyJ[\w-]+\.[\w-]+\.[\w-]+)/g],
  ['password', /(?<=password(?: is |=|: ))(?!\[secret:)\S+/gi],
];

export function redact(text: string): Redacted {
  const secrets: string[] = [];
  for (const [kind, rule] of RULES) text = text.replace(rule, () => (secrets.push(kind), `[secret:${kind}]`));
  return { text, secrets };
}

export function redactJson(value: unknown): { value: unknown; secrets: string[] } {
  const secrets: string[] = [];
  const json = JSON.stringify(value, (_, item: unknown) => {
    if (typeof item !== 'string') return item;
    const cut = redact(item);
    secrets.push(...cut.secrets);
    return cut.text;
  });
  return { value: json === undefined ? value : JSON.parse(json), secrets };
}
