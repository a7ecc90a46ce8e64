/** The facts that a new one might repeat or contradict, found again while deciding at a cost that their history leaves alone. */
import { sha256 } from '../../base/ids.ts';
import { isErased, statementKey } from '../../base/memory-text.ts';
import type { LinkedTriple, Memory } from '../../base/records.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { type Gist, topicOf } from '../../reading/extract/gist.ts';
import { describeRelation } from '../../reading/extract/index.ts';
import type { Journal } from '../journal.ts';
import { DROPPED } from '../lifecycle/states.ts';
import { Names } from '../names.ts';
import { changeIn, soughtBy } from './clauses.ts';
import { rivalRelations } from './reconcile.ts';

/** How many facts a new one is compared with, the latest of each kind. */
export const COMPARED = {
  /** That nothing has replaced, with a triple in its slot. */
  current: 50,
  /** That were replaced, and were said after it. */
  later: 3,
  /** On its topic, and of those, how many that share a word with it. */
  onTopic: 200,
  sharing: 12,
  /** That are searched for the thing that it says has changed. */
  searched: 2_000,
};

export function holdsMany(relation: string): boolean {
  return describeRelation(relation).values === 'many';
}

export interface Rival {
  fact: Memory;
  triple: LinkedTriple;
}

/** How to find the facts that one may bear on by its words. A fact has a word where its text has that string. */
export interface Lookup {
  topic: string | null;
  /** A fact on the topic must have one of these, unless there are none. */
  words: string[];
  /** Any fact that has one of these. */
  anywhere: string[];
  /** Whether it may give a new value, so that facts with its relations and any object bear on it. */
  widens: boolean;
}

export function topicKey(space: string, speaker: string | null, gist: Gist): string | null {
  const topic = topicOf(gist);
  return topic && sha256(JSON.stringify([space, speaker, topic])).slice(0, 32);
}

export function lookupOf(space: string, speaker: string | null, gist: Gist, cued: boolean): Lookup {
  // A stem is how its word starts, but for a last letter such as that of "batteri".
  const start = (stem: string): string => (stem.length > 3 ? stem.slice(0, -1) : stem);
  const change = changeIn(gist);
  const plain = gist.object.filter(({ sort }) => sort === null || sort === 'name');
  const open = !gist.personal || cued || gist.cue !== null || plain.length === 0;
  return {
    topic: topicKey(space, speaker, gist),
    words: open ? [] : plain.map(({ stem }) => start(stem)),
    anywhere: change ? soughtBy(change).map(start) : [],
    widens: cued || gist.cue !== null || gist.words.some(({ sort }) => sort === 'number'),
  };
}

function hasAny({ content }: Memory, words: readonly string[]): boolean {
  const text = content?.text.toLowerCase() ?? '';
  return words.some((word) => text.includes(word));
}

/** The facts under one key: those that stand, the latest last, and those that were replaced, by when they were said. */
interface Shelf {
  standing: string[];
  replaced: { id: string; at: Instant }[];
}

function firstAfter(replaced: Shelf['replaced'], at: Instant): number {
  let [low, high] = [0, replaced.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (replaced[middle]!.at > at) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** An index of the facts in a journal. `view` lets a command hide some of them, or see them otherwise. */
export class KnownFacts {
  readonly #journal: Journal;
  readonly #names: Names;
  readonly #view: (fact: Memory) => Memory | null;
  readonly #shelves = new Map<string, Shelf>();

  constructor(journal: Journal, names: Names, view: (fact: Memory) => Memory | null = (fact) => fact) {
    this.#journal = journal;
    this.#names = names;
    this.#view = view;
    const facts = journal.all('memory').filter(({ state }) => !state.verbatim);
    for (const fact of facts.sort((a, b) => (a.serial || Infinity) - (b.serial || Infinity) || 0)) this.add(fact);
  }

  add({ id, space, state, content }: Memory): void {
    if (state.verbatim || !content) return;
    const slots = content.triples.flatMap(({ subjectEntity, relation, objectEntity }) => [
      `${subjectEntity} ${relation}`,
      `${subjectEntity} ${relation} ${objectEntity}`,
    ]);
    for (const key of new Set([
      ...slots,
      statementKey(space, content.speaker, content.text),
      content.topic ?? '',
      '',
    ])) {
      if (!this.#shelves.get(key)?.standing.push(id)) this.#shelves.set(key, { standing: [id], replaced: [] });
    }
  }

  /** The fact as this command sees it, if it does. */
  find(id: string): Memory | undefined {
    const fact = this.#journal.find('memory', id);
    if (!fact || fact.state.verbatim) return undefined;
    const { status, rule } = fact.state;
    const hidden =
      isErased(status) || status === 'WITHHELD' || status === 'UNDONE' || (status === 'ARCHIVED' && rule === DROPPED);
    return (!hidden && this.#view(fact)) || undefined;
  }

  withStatement(key: string): Memory[] {
    return this.#standing(key, COMPARED.current);
  }

  /** Those that stand; and of those that were replaced, the last and the first few that were said after `at`. */
  rivalsOf({ subjectEntity, relation, objectEntity }: LinkedTriple, at?: Instant): Rival[] {
    const subjects = this.#names.group(subjectEntity);
    const relations = rivalRelations(relation);
    const objects = holdsMany(relation) ? this.#names.group(objectEntity).map((id) => ` ${id}`) : [''];
    const keys = subjects.flatMap((s) => relations.flatMap((r) => objects.map((o) => `${s} ${r}${o}`)));
    const facts = keys.flatMap((key) => {
      const standing = this.#standing(key, COMPARED.current);
      const replaced = this.#shelves.get(key)?.replaced ?? [];
      const from = at === undefined ? replaced.length : firstAfter(replaced, at);
      const past = [...replaced.slice(from, from + COMPARED.later), ...replaced.slice(-1)];
      return [...past.flatMap(({ id }) => this.find(id) ?? []), ...standing];
    });
    return [...new Map(facts.map((fact) => [fact.id, fact])).values()].flatMap((fact) =>
      (fact.content?.triples ?? [])
        .filter((triple) => subjects.includes(triple.subjectEntity) && relations.includes(triple.relation))
        .map((triple) => ({ fact, triple })),
    );
  }

  inSlotOf({ subjectEntity, relation }: LinkedTriple): Memory[] {
    return this.#standing(`${subjectEntity} ${relation}`, COMPARED.current);
  }

  onTopic({ topic, words }: Lookup): Memory[] {
    const facts = topic === null ? [] : this.#standing(topic, words.length > 0 ? COMPARED.onTopic : COMPARED.sharing);
    return facts.filter((fact) => words.length === 0 || hasAny(fact, words)).slice(-COMPARED.sharing);
  }

  anywhere({ anywhere }: Lookup): Memory[] {
    const facts = anywhere.length > 0 ? this.#standing('', COMPARED.searched) : [];
    return facts.filter((fact) => hasAny(fact, anywhere)).slice(-COMPARED.current);
  }

  /** The last facts under a key that nothing has replaced. It moves those that it passes over out of the way. */
  #standing(key: string, most: number): Memory[] {
    const { standing = [], replaced = [] } = this.#shelves.get(key) ?? {};
    const kept = new Set<string>();
    while (kept.size < most && standing.length > 0) {
      const { id, state } = this.#journal.get('memory', standing.pop()!);
      if (state.supersededBy === null) kept.add(id);
      else replaced.splice(firstAfter(replaced, state.at), 0, { id, at: state.at });
    }
    const ids = [...kept].reverse();
    standing.push(...ids);
    return ids.flatMap((id) => this.find(id) ?? []);
  }
}
