import { Tiktoken } from 'js-tiktoken/lite';
import ranks from 'js-tiktoken/ranks/cl100k_base';

let tokenizer: Tiktoken | undefined;
const PIECES = new RegExp(ranks.pat_str, 'gu');
/** Words that were found to be one token each. They are the encoding's own, so this keeps nothing of anybody's text. */
const single = new Set<string>();

/**
 * In the cl100k_base encoding. A long run without spaces is counted in parts, since encoding it whole is quadratic.
 * `counted` keeps the other words' counts, for a caller that counts the same words again.
 */
export function countTokens(text: string, counted = new Map<string, number>()): number {
  const encoder = (tokenizer ??= new Tiktoken(ranks));
  let count = 0;
  for (const piece of text.match(PIECES) ?? []) {
    if (single.has(piece)) count++;
    else if (counted.has(piece)) count += counted.get(piece)!;
    else {
      const parts = piece.length > 64 ? piece.match(/[^]{1,64}/gu)! : [piece];
      const tokens = parts.flatMap((part) => encoder.encode(part, [], []));
      // Decoding makes a new string, where a slice would hold on to the whole text.
      if (tokens.length === 1) single.add(encoder.decode(tokens));
      else counted.set(piece, tokens.length);
      count += tokens.length;
    }
  }
  return count;
}
