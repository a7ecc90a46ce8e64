/** The conversations that the recall benchmark stores and asks about: a LoCoMo file's, or invented ones. */
import { readSuite } from '../recall/index.ts';
import type { Message } from '../recall/suite.ts';

export interface Corpus {
  questions: string[];
  /** The source's own turns first, and then, without end, new ones made of their sentences. */
  conversations(): Generator<Message[], never>;
}

const TURNS_TOGETHER = 50;

/** Seeded, so that every run stores the same. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

function picker(random: () => number): <Item>(items: readonly Item[]) => Item {
  return (items) => items[Math.floor(random() * items.length)]!;
}

export async function readCorpus(file: string | undefined): Promise<Corpus> {
  const { turns, questions } = file === undefined ? invented() : await fromFile(file);
  const sentences = turns.flatMap(({ text }) => text.split(/(?<=[.!?])\s+/));
  return {
    questions,
    *conversations() {
      for (let start = 0; start < turns.length; start += TURNS_TOGETHER)
        yield turns.slice(start, start + TURNS_TOGETHER);
      const pick = picker(seeded(2));
      for (;;) {
        const like = pick(turns);
        yield Array.from({ length: TURNS_TOGETHER }, () => ({
          ...like,
          text: [1, 2, 3].map(() => pick(sentences)).join(' '),
        }));
      }
    },
  };
}

async function fromFile(file: string): Promise<{ turns: Message[]; questions: string[] }> {
  const { haystacks } = await readSuite('locomo', file);
  return {
    turns: haystacks.flatMap(({ conversations }) => conversations.flat().map(({ input }) => input)),
    // The smallest space holds the first conversation, so its questions have answers in every space.
    questions: haystacks[0]?.questions.map(({ text }) => text) ?? [],
  };
}

function invented(): { turns: Message[]; questions: string[] } {
  const pick = picker(seeded(1));
  const list = (words: string): string[] => words.split(' ');
  const people = list('Ida Tor Maja Nils Freya Emil Runa Aksel Liv Sindre Tuva Eirik');
  const places = list('Bergen Tartu Porto Ghent Graz Turin Cork Lyon Kiel Malmö Split Basel Riga Bilbao');
  const things = list(
    `kayak violin telescope greenhouse bicycle quilt canoe beehive camera kiln loom tent piano sofa
    trailer sauna aquarium hammock ladder stove`.replace(/\s+/g, ' '),
  );
  const deeds = list('repaired painted borrowed sold cleaned built ordered tested moved photographed measured insured');
  const times = ['yesterday', 'last week', 'in March', 'on Sunday', 'this morning', 'two years ago'];
  const remarks = [
    'It took ages',
    'The weather held',
    'Everyone came to help',
    'It cost more than planned',
    'What a day',
  ];
  const turns = Array.from({ length: 3_000 }, (_, index): Message => {
    const text = `${pick(people)} ${pick(deeds)} the ${pick(things)} in ${pick(places)} ${pick(times)}. ${pick(remarks)}, and the ${pick(things)} is next.`;
    const at = new Date(Date.UTC(2024, 0, 1 + Math.floor(index / TURNS_TOGETHER))).toISOString();
    return { text, role: 'USER', speaker: people[index % 2], at };
  });
  return {
    turns,
    questions: Array.from({ length: 200 }, () => `Where was the ${pick(things)} that ${pick(people)} ${pick(deeds)}?`),
  };
}
