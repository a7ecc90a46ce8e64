/** One space's memories, indexed by serial, by token and by the turn that each follows. */
import type { Card } from '../cards.ts';

export interface Entry {
  /** Less what depends on the search. */
  card: Card;
  /** The ledger position of the memory's last change. */
  position: number;
  status: string;
  /** The length of its stored terms: 0 where it has no words that may be shown. */
  length: number;
  /** Of length 1. */
  vector: Float32Array | null;
  awaitsVector: boolean;
  follows: number | null;
  /** For a fact: the turns or passages that it came from, and its triples' entities. */
  origins: number[];
  entities: number[];
}

/** An estimate of what an entry takes besides its vector and its terms. */
const ENTRY_BYTES = 900;
const BYTES_PER_CHARACTER_OF_TERMS = 7;

export class Copy {
  readonly entries = new Map<number, Entry>();
  readonly holders = new Map<string, Set<Entry>>();
  readonly awaitingVector = new Set<number>();
  readonly #followers = new Map<number, Set<Entry>>();
  bytes = 0;

  /** Answers to concurrent reads may arrive in any order, so an entry older than the one held is ignored. */
  put(entry: Entry): void {
    const { serial } = entry.card;
    const held = this.entries.get(serial);
    if (held && (held.position > entry.position || (held.position === entry.position && held.vector))) return;
    if (held) {
      for (const token of tokensOf(held)) this.holders.get(token)?.delete(held);
      if (held.follows !== null) this.#followers.get(held.follows)?.delete(held);
      this.bytes -= bytesOf(held);
    }
    this.entries.set(serial, entry);
    for (const token of tokensOf(entry)) addTo(this.holders, token, entry);
    if (entry.follows !== null) addTo(this.#followers, entry.follows, entry);
    if (entry.awaitsVector) this.awaitingVector.add(serial);
    else this.awaitingVector.delete(serial);
    this.bytes += bytesOf(entry);
  }

  noteUse(serial: number, recalls: number, at: number): void {
    const card = this.entries.get(serial)?.card;
    if (!card) return;
    card.recalls = Math.max(card.recalls, recalls);
    card.usedAt = Math.max(card.usedAt, at);
  }

  /** The turns or passages just before and after. */
  beside({ card, follows }: Entry): Entry[] {
    const before = follows === null ? undefined : this.entries.get(follows);
    return [...(before ? [before] : []), ...(this.#followers.get(card.serial) ?? [])];
  }
}

function tokensOf({ card }: Entry): string[] {
  return [...card.speaker, ...card.title, ...card.body];
}

function bytesOf({ vector, length }: Entry): number {
  return ENTRY_BYTES + (vector?.byteLength ?? 0) + BYTES_PER_CHARACTER_OF_TERMS * length;
}

function addTo<Key>(sets: Map<Key, Set<Entry>>, key: Key, entry: Entry): void {
  const set = sets.get(key);
  if (set) set.add(entry);
  else sets.set(key, new Set([entry]));
}
