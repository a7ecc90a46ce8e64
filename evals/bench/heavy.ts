/** What one tenant's heaviest requests cost it and everyone else, at a usual size and at ten times that. */
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { LIMITS } from '../../core/base/limits.ts';
import type { Service } from '../../local/compose.ts';
import { connect } from '../recall/client.ts';
import { type Corpus, seeded } from './corpus.ts';
import type { Stage } from './stage.ts';
import { millisecondsOf, race } from './timing.ts';

const OBSERVE = `mutation ($input: ObserveInput!) { result: observe(input: $input) { decisions { action memory { id } } } }`;
const INGEST = `mutation ($input: IngestInput!) { result: ingest(input: $input) { decisions { action memory { id } } } }`;

export interface HeavyOptions {
  /** Each is a multiple of the usual size. */
  scales: number[];
  rounds: number;
}

const USUAL = { messages: 100, characters: 10_000, document: 100_000, history: 2_000 };

interface Writer {
  observe(texts: string[]): Promise<unknown>;
  ingest(text: string): Promise<unknown>;
}

async function writerOf(service: Service): Promise<Writer> {
  const call = connect(service.url, (await service.createTenant('bench')).secret);
  return {
    observe: (texts) => call(OBSERVE, { input: { space: 'bench', messages: texts.map((text) => ({ text })) } }),
    ingest: (text) => call(INGEST, { input: { space: 'bench', documents: [{ title: 'Notes', text }] } }),
  };
}

const random = seeded(4);
const letters = (length: number, from: string): string =>
  Array.from({ length }, () => from[Math.floor(random() * from.length)]).join('');
const newName = (): string =>
  `${letters(1, 'BDKMPTV')}${[1, 2, 3, 4].map(() => letters(1, 'aeiou') + letters(1, 'bdgklmnprtv')).join('')}`;
const each = (count: number, opening: string): string[] =>
  Array.from({ length: count }, () => `${opening} ${newName()}.`);

function requestsOf({ conversations }: Corpus): Record<string, (writer: Writer, scale: number) => Promise<unknown>> {
  const source = conversations();
  const turns = Array.from({ length: 200 }, () => source.next().value.map(({ text }) => text)).flat();
  const prose = (length: number): string => turns.join('\n\n').slice(0, length);
  const { messages, characters, document } = USUAL;
  return {
    '"I like …" messages': (writer, scale) => writer.observe(each(scale * messages, 'I like')),
    '"I work at …" messages': (writer, scale) => writer.observe(each(scale * messages, 'I work at')),
    'turns of a chat': (writer, scale) => writer.observe(turns.slice(0, scale * messages)),
    'one long message': (writer, scale) => writer.observe([prose(scale * characters)]),
    'the same, unpunctuated': (writer, scale) => writer.observe([prose(scale * characters).replace(/\W+/g, ' ')]),
    'the same, unspaced': (writer, scale) => writer.observe([prose(scale * characters).replace(/\W+/g, '')]),
    'one document': (writer, scale) => writer.ingest(prose(scale * document)),
  };
}

export async function benchHeavy(stage: Stage, corpus: Corpus, { scales, rounds }: HeavyOptions): Promise<void> {
  const service = await stage.serve();
  const rows: Record<string, Record<string, string>> = {};
  for (const [name, send] of Object.entries(requestsOf(corpus))) {
    await send(await writerOf(service), 0.3);
    const row: Record<string, string> = (rows[name] = {});
    let first = 0;
    for (const scale of scales) {
      const writer = await writerOf(service);
      const delay = monitorEventLoopDelay();
      delay.enable();
      const took = await millisecondsOf(() => send(writer, scale));
      delay.disable();
      first ||= took;
      row[`${scale} ×: took`] = `${(took / 1000).toFixed(1)} s (${(took / first).toFixed(1)} ×)`;
      row[`${scale} ×: loop held`] = `${(delay.max / 1e6).toFixed(0)} ms`;
    }
  }
  console.table(rows);

  const [updated, fresh] = [await writerOf(service), await writerOf(service)];
  const update = (writer: Writer) => (): Promise<unknown> => writer.observe(each(1, 'I work at'));
  let history = 0;
  for (const scale of scales) {
    for (; history < scale * USUAL.history; history += LIMITS.messages)
      await updated.observe(each(LIMITS.messages, 'I work at'));
    const { long, short } = await race({ long: update(updated), short: update(fresh) }, rounds);
    const ratio = (long.p50 / short.p50).toFixed(2);
    console.log(`An update after ${history} others, p50: ${long.p50.toFixed(1)} ms, ${ratio} × one in a new space`);
  }
}
