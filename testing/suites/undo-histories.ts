/* eslint-disable @typescript-eslint/no-explicit-any -- it drives the test client and its in-memory twin alike */
/** Random histories of writes by several authors, who keep contradicting, repeating and correcting each other. */
import fc from 'fast-check';

export const AUTHORS = ['ana', 'ben', 'eve'] as const;
export type Author = (typeof AUTHORS)[number];

const SAYINGS = [
  ...['Leeds', 'Hull', 'York'].flatMap((town) => [`I live in ${town}.`, `I moved to ${town}.`]),
  ...['Acme', 'Norvik'].flatMap((firm) => [`I work at ${firm}.`, `I no longer work at ${firm}.`]),
  ...['I like olives.', 'I hate olives.', "I don't like olives.", 'I have a cat.', 'I have asthma.'],
  ...['I was born in Graz.', 'I was born in Linz.', 'I live in Hull and I work at Acme.'],
  ...['Freya works at Acme.', 'Freya works at Norvik.'],
];
const PAGES = [
  'Freya works at Acme.',
  'Freya works at Norvik.',
  'Acme is based in Oslo.',
  'Norvik is based in Bergen.',
];
const EDITS = ['I live in Bath.', 'I work at Tarn.', 'I have a dog.'];
export const QUESTIONS = ['Where do I live?', 'Where do I work?', 'Do I like olives?', 'Where does Freya work?'];

const pick = <Item>(items: readonly Item[]) => fc.constantFrom(...items);
const author = pick(AUTHORS);
/** Most things are said as they happen; some arrive late, and some share a time. */
const lateBy = fc.oneof({ weight: 5, arbitrary: fc.constant(0) }, fc.integer({ min: 1, max: 8 }));
const die = fc.nat(1_000);

const write = fc.oneof(
  { weight: 12, arbitrary: fc.record({ act: fc.constant('say'), author, text: pick(SAYINGS), lateBy }) },
  { weight: 3, arbitrary: fc.record({ act: fc.constant('tool'), author, text: pick(PAGES), lateBy }) },
  {
    weight: 2,
    arbitrary: fc.record({ act: fc.constant('remember'), author, text: pick(SAYINGS.slice(0, 15)), lateBy }),
  },
  {
    weight: 3,
    arbitrary: fc.record({ act: fc.constant('ingest'), author, pages: fc.subarray(PAGES, { minLength: 1 }) }),
  },
  { weight: 1, arbitrary: fc.record({ act: fc.constant('editMemory'), author, text: pick(EDITS), die }) },
  {
    weight: 2,
    arbitrary: fc.record({ act: pick(['approve', 'pinMemory', 'archiveMemory', 'promoteMemory']), author, die }),
  },
);

export const histories = fc.record({
  writes: fc.array(write, { minLength: 3, maxLength: 24, size: 'max' }),
  undone: author,
});

export interface Seen {
  id: string;
  status: string;
  text: string | null;
  verbatim: boolean;
  /** The times of the sources that it rests on, which tell it from another of the same words. */
  saidAt: string[];
}

export interface Stage {
  as(author: Author): any;
  memories(): Promise<Seen[]> | Seen[];
  admissionOf(memory: string): Promise<string> | string;
}

const timeOf = (day: number): string => new Date(Date.UTC(2025, 0, 10 + day)).toISOString();

/**
 * Makes the writes, less those of `leftOut`, and gives them with the memory that each act chose. Null where an act
 * can't be repeated, since it was done to something that only the writes which are left out had brought about; and
 * where a write added nothing in only one of the two histories. `docs/undo.md` lists both as exceptions.
 */
export async function playWrites(stage: Stage, writes: readonly any[], leftOut?: Author): Promise<any[] | null> {
  const played: any[] = [];
  for (const [index, given] of writes.entries()) {
    const { act, author, text, day = index } = given;
    if (author === leftOut) continue;
    const api = stage.as(author);
    const common = { space: 'main', at: timeOf(day - (given.lateBy ?? 0)), externalId: `write ${day}` };
    let chosen: Seen | undefined;
    let answer: unknown = null;
    if (act === 'say' || act === 'tool')
      answer = await api.say(text, { ...common, conversation: `talk ${day}`, role: act === 'say' ? 'USER' : 'TOOL' });
    else if (act === 'remember') answer = await api.remember(text, common);
    else if (act === 'ingest') {
      // The same words again would be a retry, which leaves no trace to decide on.
      const page = `${given.pages.join(' ')} ${'.'.repeat(day + 1)}`;
      await api.ingest([{ text: page, at: common.at, externalId: 'wiki', trusted: true }], 'main');
    } else {
      const fits = ({ status, verbatim }: Seen) =>
        !verbatim && (act === 'approve' ? ['PENDING', 'QUARANTINED'].includes(status) : status === 'ACTIVE');
      const open = (await stage.memories()).filter(fits);
      const isChosen = ({ text, saidAt }: Seen) =>
        text === given.chosen.text && saidAt.some((at) => given.chosen.saidAt.includes(at));
      chosen = given.chosen ? open.find(isChosen) : open[given.die % open.length];
      if (!chosen && given.chosen) return null;
      if (!chosen) continue;
      if (act === 'approve') await api.decide(await stage.admissionOf(chosen.id), true);
      else await api.mutate(act, { id: chosen.id, ...(text && { text }) }, 'id');
    }
    const ignored = JSON.stringify(answer).includes('reconcile.ignore');
    if (leftOut && ignored !== given.ignored) return null;
    played.push({ ...given, day, chosen, ignored });
  }
  return played;
}
