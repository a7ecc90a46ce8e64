/** The checks that use a key. Each resolves with what it saw, or rejects with what is wrong. */
import { verify } from 'node:crypto';
import canonicalize from 'canonicalize';
import { PublicKeyDocument } from '../generated/operations.ts';
import { type Client, MemtrailError } from '../sdk/index.ts';

export interface Trial {
  client: Client;
  space: string;
  timeoutMs: number;
}

const NEEDED = ['READ', 'WRITE', 'FORGET', 'AUDIT'] as const;

/** It states no fact, so that no preset of the policy holds any of it for review. */
const MESSAGE = 'Could somebody count the gulls on the lighthouse before noon?';
const QUESTION = 'gulls on the lighthouse';

export async function checkKey({ client }: Trial): Promise<string> {
  const { tenant, permissions, spaces } = await client.viewer();
  if (spaces || !NEEDED.every((permission) => permissions.includes(permission))) {
    throw new Error(`The key must be for every space, with ${NEEDED.join(', ')}.`);
  }
  return `It opens the tenant ${tenant}.`;
}

export async function checkWrite({ client, space }: Trial): Promise<string> {
  const { decisions } = await client.observe({ space, messages: [{ text: MESSAGE }] });
  if (!decisions.some(({ memory }) => memory?.status === 'ACTIVE')) {
    throw new Error(`The message was not kept. ${decisions.map(({ reason }) => reason).join(' ')}`);
  }
  return `A message is stored in the space ${space}.`;
}

export async function checkRecall({ client, space }: Trial): Promise<string> {
  const { mode, items } = await client.recall({ spaces: [space], query: QUESTION });
  if (mode !== 'HYBRID') throw new Error(`The recall's mode is ${mode}. The server's log says what failed.`);
  if (!items.some(({ memory }) => memory.text === MESSAGE)) throw new Error('The message was not found.');
  return 'The message is found, and no stage failed.';
}

export async function checkSubscription({ client, space, timeoutMs }: Trial): Promise<string> {
  const after = await client.position();
  const lost = new AbortController();
  const signal = AbortSignal.any([lost.signal, AbortSignal.timeout(timeoutMs)]);
  let recalling: Promise<unknown> | undefined;
  // The write's events show that the socket is open. Only what happens after that shows that it is live.
  for await (const { position, type } of client.watch(
    { space, after: 0 },
    { signal, onDisconnect: () => lost.abort() },
  )) {
    if (position > after && type === 'recall.served') return 'An event arrives over a WebSocket as it happens.';
    await (recalling ??= client.recall({ spaces: [space], query: QUESTION }));
  }
  const fault = lost.signal.aborted ? 'The WebSocket could not be kept open' : 'No event came in time';
  throw new Error(`${fault}. A proxy must pass WebSockets on to /graphql.`);
}

export async function checkErasure({ client, space }: Trial, written: boolean): Promise<string> {
  const erasure = await client.forget({ target: { space }, reason: 'A smoke test ended' }).catch((error: Error) => {
    if (!written && error instanceof MemtrailError && error.code === 'NOT_FOUND') return null;
    throw new Error(`${error.message} Erase the space with: memtrail forget --all --space ${space}`);
  });
  if (!erasure) return 'Nothing was stored.';
  if (!erasure.receipt) throw new Error(`The erasure ${erasure.id} has no receipt.`);
  const { signature, ...claims } = JSON.parse(erasure.receipt) as { signature: string; erasure: string };
  const { pem } = (await client.request(PublicKeyDocument)).publicKey;
  const signed = verify(null, Buffer.from(canonicalize(claims) ?? ''), pem, Buffer.from(signature, 'hex'));
  if (!signed || claims.erasure !== erasure.id) {
    throw new Error("The receipt is not the server's signed word on this erasure. Do all processes share one `keys`?");
  }
  for await (const { text } of client.memories({ space })) {
    if (text !== null) throw new Error(`The space ${space} still holds a memory.`);
  }
  return "The space is erased, and the receipt's signature is the server's.";
}
