import { Tiktoken } from 'js-tiktoken/lite';
import ranks from 'js-tiktoken/ranks/cl100k_base';

let tokenizer: Tiktoken | undefined;

/** In the cl100k_base encoding. A long run without spaces is counted in pieces, since encoding it whole is quadratic. */
export function countTokens(text: string): number {
  const encoder = (tokenizer ??= new Tiktoken(ranks));
  const pieces = /\S{64}/.test(text) ? (text.match(/[^]{1,64}/gu) ?? []) : [text];
  return pieces.reduce((sum, piece) => sum + encoder.encode(piece, [], []).length, 0);
}
