export function isFiller(text: string): boolean {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.every((word) => /^(?:ok|okay|thanks|lol|hey|hi|there|sounds|good|yes|no)$/.test(word));
}
