import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, test } from '@jest/globals';
import { useService } from '../../testing/service.ts';
import { createClient } from './index.ts';

const service = useService();

async function newClient(url = service.url) {
  return createClient({ url, key: (await service.tenant()).key });
}

async function all(nodes) {
  const found = [];
  for await (const node of nodes) found.push(node);
  return found;
}

/** A network between the client and the service that can lose an answer, or every connection. */
async function unreliableNetwork() {
  const sockets = new Set();
  const network = { loseNextAnswer: false, cut: () => sockets.forEach((socket) => socket.destroy()) };
  const server = createServer((near) => {
    const far = connect(Number(new URL(service.url).port), '127.0.0.1');
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    near.pipe(far).on('data', (data) => {
      if (network.loseNextAnswer) network.cut();
      else near.write(data);
      network.loseNextAnswer = false;
    });
    far.on('end', () => near.end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => (server.close(), network.cut());
  return Object.assign(network, { url: `http://127.0.0.1:${server.address().port}`, close });
}

test("a session remembers across conversations, and forgetting erases the assistant's echo", async () => {
  const client = await newClient();
  const first = client.session({ space: 'ana', defer: true });
  await first.observe('I live in Trondheim.');
  const [{ memory: fact }] = (await first.checkpoint()).decisions;
  expect(fact).toMatchObject({ verbatim: false, text: expect.stringContaining('Trondheim') });

  const second = client.session({ space: 'ana' });
  expect(await second.context('Where do I live?')).toMatchObject({
    text: expect.stringContaining('Trondheim'),
    error: null,
  });
  await second.observe({ role: 'ASSISTANT', text: 'You live in Trondheim. Pack a warm coat.' });
  await client.forget({ target: { memories: [fact.id] }, reason: 'test' });

  const left = JSON.stringify(await all(client.memories({ space: 'ana' })));
  expect(left).toContain('Pack a warm coat.');
  expect(left).not.toContain('Trondheim');
});

test('a write whose answer is lost lands once', async () => {
  const network = await unreliableNetwork();
  const client = await newClient(network.url);
  network.loseNextAnswer = true;
  const { decisions } = await client.observe({
    space: 's',
    messages: [{ text: 'The ferry leaves from the north quay.' }],
  });
  expect(decisions).toMatchObject([{ rule: 'externalId' }]);
  expect(await all(client.memories({ filter: { verbatim: true } }))).toHaveLength(1);
  network.close();
});

test('a listing walks every page', async () => {
  const client = await newClient();
  const texts = ['red', 'green', 'blue', 'amber', 'grey'].map((colour) => `The ${colour} crate holds spare rope.`);
  await client.observe({ space: 's', messages: texts.map((text) => ({ text })) });
  const memories = await all(client.memories({ filter: { verbatim: true }, first: 2 }));
  expect(memories.map(({ text }) => text)).toEqual(texts);
});

test('a subscription goes on after a lost connection, with every event once', async () => {
  const network = await unreliableNetwork();
  const { key } = await service.tenant();
  const [writer, reader] = [service.url, network.url].map((url) => createClient({ url, key }));
  const [seen, lost, stop] = [[], [], new AbortController()];
  let last = Infinity;

  for await (const { position } of reader.watch(
    { after: 0 },
    { signal: stop.signal, onDisconnect: (error) => lost.push(error.code) },
  )) {
    if (seen.push(position) === 1) {
      network.cut();
      await writer.remember({ space: 's', text: 'I play the cello.' });
      last = await writer.position();
    }
    if (position === last) setTimeout(() => stop.abort(), 50);
  }
  expect(seen).toEqual(Array.from({ length: last }, (_, index) => index + 1));
  expect(lost).toEqual(['UNAVAILABLE']);
  network.close();
});

test('a subscription that is refused ends with the reason', async () => {
  const key = await (await service.tenant()).newKey(['READ']);
  const watch = (key) => all(createClient({ url: service.url, key }).watch({ after: 0 }));
  await expect(watch(key)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await expect(watch('wrong')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});

test("only a key with one space has a space of its own, and the server's refusals are typed", async () => {
  const client = await newClient();
  await expect(client.session().observe('I play the cello.')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  await expect(client.request('{ nonsense }')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });

  const { secret } = await client.createKey({ name: 'ana', permissions: ['READ', 'WRITE'], spaces: ['ana'] });
  const own = createClient({ url: service.url, key: secret });
  await own.session().observe('I play the cello.');
  expect((await own.session().context('What do I play?')).text).toContain('cello');
  expect([await own.defaultSpace(), await client.defaultSpace()]).toEqual(['ana', 'default']);
});
