import { Refusal } from '../../base/errors.ts';
import { atMost } from '../../base/limits.ts';

/** Refuses an argument that is not from 1 to `most`. */
export function needCount(argument: string, value: number, most: number): void {
  if (!Number.isInteger(value) || value < 1) {
    throw new Refusal('BAD_USER_INPUT', `\`${argument}\` must be a whole number from 1 to ${most}.`);
  }
  atMost(`\`${argument}\``, value, most);
}
