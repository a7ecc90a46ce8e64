import { atMost } from '../core/base/limits.ts';
import type { ApiLimits } from './limits.ts';

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

/** Measures UTF-8 JSON before it is parsed: what walks it afterwards is recursive, and each value takes memory. */
export function checkJson(json: Uint8Array, limits: ApiLimits): void {
  let [depth, deepest, values] = [0, 0, 0];
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) {
      for (at++; at < json.length && json[at] !== QUOTE; at++) if (json[at] === BACKSLASH) at++;
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      deepest = Math.max(deepest, ++depth);
      values++;
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if (byte === COMMA) values++;
  }
  atMost('The nesting of the JSON', deepest, limits.jsonDepth);
  atMost('The number of values in the JSON', values, limits.jsonValues);
}

/** About how long a value's JSON would be. Aliases can repeat one long text many times at no other cost. */
export function jsonLength(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return 4;
  let length = 0;
  for (const [key, member] of Object.entries(value)) length += key.length + jsonLength(member);
  return length;
}
