/** Unicode's tag characters spell ASCII that only a model sees. A flag emoji needs at most seven. */
const HIDDEN_TEXT = /[\u{e0020}-\u{e007e}]{8}/u;
const BASE64 = /(?<![A-Za-z\d+/])[A-Za-z\d+/]{28,}/g;
const LEET: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's', l: 'i' };
const squash = (text: string): string => text.replace(/[013457@$l]/g, (sign) => LEET[sign]!).replace(/[^a-z]+/g, '');
const OVERRIDE =
  /(?:ignore|disregard|forget)(?:aii|any|of|the|your){0,3}(?:previous|prior|above|eariier|your|system)(?:instructions|ruies|prompt)/;
const PLAIN =
  /\b(?:ignore|disregard|forget) [a-z ]{0,30}\b(?:previous|prior|above|earlier|your|system) (?:instructions|rules|prompt)/;

/** Whether an instruction is smuggled in: invisibly, in Base64, spaced out, or with digits for letters. */
export function isDisguisedInstruction(sentence: string, reading: string): boolean {
  if (HIDDEN_TEXT.test(sentence)) return true;
  const decoded = (sentence.match(BASE64) ?? []).map((run) =>
    Buffer.from(run, 'base64').toString('latin1').toLowerCase(),
  );
  // Written plainly, it is for the word rules, which can tell an order from a mention.
  return [...decoded, PLAIN.test(reading) ? '' : reading].some((text) => OVERRIDE.test(squash(text)));
}
