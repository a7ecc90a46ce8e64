import { fold } from '../fold.ts';
import { marker, redact } from './redact.ts';
import { secretOfSetting } from './settings.ts';

/**
 * Redacts the strings, numbers and keys of a JSON value, and whatever stands under a key such as `password`.
 * A number that is a secret becomes a marker. The caller limits how deeply the value nests.
 */
export function redactJson(json: unknown): { value: unknown; secrets: string[] } {
  const secrets: string[] = [];

  function redactText(text: string): string {
    const redacted = redact(text);
    for (const kind of redacted.secrets) secrets.push(kind);
    return redacted.text;
  }

  function redactValue(value: string | number, names: readonly string[]): string | number {
    const text = String(value);
    const folded = names.length > 0 ? fold(text).text : '';
    const kind = names.map((name) => secretOfSetting(name, folded)).find(Boolean);
    if (kind && !/^\[secret:[a-z-]+\]$/.test(text)) {
      secrets.push(kind);
      return marker(kind);
    }
    // The key goes first, since it may say what a number is: "passport", or "orderId".
    const lead =
      /^[\w .-]{6,40}$/.test(folded) && /\d{4}/.test(folded) ? `${names[0]!.slice(-40).replaceAll('_', ' ')}: ` : '';
    const redacted = lead && redact(lead).text === lead ? redactText(lead + text).slice(lead.length) : redactText(text);
    return redacted === text ? value : redacted;
  }

  function visit(value: unknown, names: readonly string[]): unknown {
    if (typeof value === 'string' || typeof value === 'number') return redactValue(value, names);
    if (Array.isArray(value)) return value.map((item) => visit(item, names));
    if (typeof value !== 'object' || value === null) return value;

    const { name, key: label = name } = value as Record<string, unknown>;
    const password = names.find((outer) => secretOfSetting(outer, 'word') === 'password');
    const renamed = new Map<string, number>();
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => {
        const labelled = key === 'value' && typeof label === 'string' ? [fold(label).text] : [];
        let safe = redactText(key);
        if (safe !== key) {
          // Two secret keys must not collapse into one entry.
          const count = (renamed.get(safe) ?? Number(Object.hasOwn(value, safe))) + 1;
          renamed.set(safe, count);
          if (count > 1) safe = `${safe} (${count})`;
        }
        return [safe, visit(item, [fold(key).text, ...labelled, ...(password ? [password] : [])])];
      }),
    );
  }

  return { value: visit(json, []), secrets };
}
