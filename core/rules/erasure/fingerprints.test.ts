import { expect, test } from '@jest/globals';
import { sha256 } from '../../base/ids.ts';
import { atOnce } from '../../base/pace.ts';
import { replaceSpans } from '../../base/spans.ts';
import { findErased, fingerprintsOf } from './fingerprints.ts';

function again(text: string, erased: string, copy: string): string {
  const start = text.indexOf(erased);
  const prints = fingerprintsOf(text, [{ start, end: start + erased.length }], sha256);
  return replaceSpans(copy, atOnce(findErased(copy, prints, sha256)), () => '_');
}

test('a sentence is known again wherever it stands and however it is set', () => {
  const text = 'Doors open at six. Ida Berg has the safe’s key. Wipe your boots.';
  expect(again(text, 'Ida Berg has the safe’s key.', "Note that IDA BERG has\r\nthe safe's key, as ever.")).toBe(
    'Note that _, as ever.',
  );
});

test('an item of a list is known by its neighbours, and the word stays elsewhere', () => {
  const text = 'The club offers rowing, quoits and chess.';
  expect(again(text, 'quoits', `Quoits is an old game. ${text}`)).toBe(
    'Quoits is an old game. The club offers rowing, _ and chess.',
  );
});

test('a short sentence is known only as a whole one', () => {
  expect(again('Ida left. Doors shut.', 'Ida left.', 'Ida left the key here. Ida left.')).toBe(
    'Ida left the key here. _',
  );
});
