import { createPublicKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { canonicalJson } from '../base/ids.ts';
import { parseCheckpoint } from '../queries/proof/checkpoint.ts';
import { signatureFault } from '../queries/proof/signed.ts';
import { commitmentTo } from './envelope.ts';
import { readEnvelope } from './format.ts';
import { recordOf } from './graph.ts';
import { leafHash, nodeHash, provesInclusion } from './merkle.ts';

const page = readFileSync(new URL('../../docs/ledger-format.md', import.meta.url), 'utf8');
const vector = (name: string) => new RegExp(`^${name}: (.+)$`, 'm').exec(page)![1]!;

test('the published test vectors are what the code computes', () => {
  expect(commitmentTo(vector('salt'), vector('body'))).toBe(vector('commitment'));
  expect(canonicalJson(JSON.parse(vector('envelope')))).toBe(vector('envelope'));
  expect(leafHash(vector('envelope'))).toBe(vector('hash'));

  const [a, b, c] = ['a', 'b', 'c'].map((text) => vector(`leaf ${text}`)) as [string, string, string];
  expect(['a', 'b', 'c'].map(leafHash)).toEqual([a, b, c]);
  expect(nodeHash(a, b)).toBe(vector('root of a b'));
  expect(provesInclusion(b, 2, { size: 3, root: vector('root of a b c') }, [a, c])).toBe(true);

  const x = Buffer.from(vector('public key'), 'hex').toString('base64url');
  const key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' });
  expect(signatureFault(parseCheckpoint(vector('checkpoint')), key)).toBeNull();
});

test('each event is brought from its own format to the newest, and one that is newer still is refused', () => {
  const upcasts = ['1 to 2', '2 to 3'].map((step) => (older) => ({ ...older, concerns: [...older.concerns, step] }));
  const read = (version) => readEnvelope(vector('envelope').replace('"version":1', `"version":${version}`), upcasts);
  expect([1, 2, 3].map((version) => read(version).concerns)).toEqual([['1 to 2', '2 to 3'], ['2 to 3'], []]);
  expect(() => read(4)).toThrow(/newer Memtrail.*format 4.*up to 3/);
  expect(() => read(0)).toThrow('no format');
});

test('a field that is newer than an event reads as null', () => {
  const change = { op: 'put', kind: 'source', id: 's', serial: 1, space: 'a', state: { type: 'message' } };
  expect(recordOf(change, '{"text":"Hello"}')).toMatchObject({
    state: { type: 'message', attachedTo: null },
    content: { text: 'Hello', picture: null },
  });
  expect(change.state).toEqual({ type: 'message' });
});
