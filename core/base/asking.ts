const OPENS_A_QUESTION =
  /^(?:(?:so|and|but|ok(?:ay)?|well|hey|hi|now|also|um+|hm+),? )*(?:(?:what|where|who|why|how|which|when)(?:['’]?s| (?:\p{L}+ ){0,2}?(?:is|are|was|were|do|does|did|am|can|should|will|would|have|has|about))|(?:am|do|did|have|can|could|should|would|will|are|were) (?:i|you|u|we)|(?:is|was|does|has) (?:my|our|your|it|there|the)|tell me|remind me)\b/iu;

/** Whether a sentence asks something, with a question mark or, as people type, without. Stored terms rest on it. */
export function isAsking(sentence: string): boolean {
  const words = sentence.trim();
  return (
    /[?？؟][^\p{L}\p{N}]{0,8}$/u.test(words.slice(-10)) ||
    (!words.endsWith('!') && OPENS_A_QUESTION.test(words.slice(0, 80)))
  );
}
