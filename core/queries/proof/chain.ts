/** The checks that need nothing but the envelopes, in order. */
import type { Head } from '../../base/head.ts';
import { EMPTY_HEAD, type Envelope } from '../../ledger/envelope.ts';
import { appendLeaf, rootOf, type Tree } from '../../ledger/merkle.ts';
import { advance } from '../../ledger/seal.ts';
import { problem, type Problem } from './problems.ts';

export interface Link {
  position: number;
  /** Of the envelope's text. */
  hash: string;
  envelope: Envelope | null;
  /** The hash and subtrees that are stored beside the envelope, if any are. */
  stored?: { hash: unknown; subtrees: unknown };
}

/** A tree that the ledger must begin with, and the name of the statement that says so. */
export type Anchor = Tree & { name: string };

export class Chain {
  readonly problems: Problem[] = [];
  head: Head = EMPTY_HEAD;
  /** How many records the events so far leave standing. */
  records = 0;
  readonly #tenant: string;
  readonly #anchors: Anchor[];
  /** Null after a gap or a changed event, so that one fault is reported once. */
  #previous: string | null = EMPTY_HEAD.hash;
  #anchored = 0;

  constructor(tenant: string, anchors: readonly Anchor[]) {
    this.#tenant = tenant;
    this.#anchors = anchors.filter(({ size }) => size > 0).sort((a, b) => b.size - a.size);
  }

  /** After a fault the tree's hashes are wrong from there on, which says nothing new. */
  get isWhole(): boolean {
    return this.problems.length === 0;
  }

  add({ position, hash, envelope, stored }: Link): void {
    this.reach(position - 1);
    const previous = this.#previous;
    this.#previous = null;
    if (!envelope || (stored && stored.hash !== hash)) this.#report(`Event ${position} was changed.`);
    else if (envelope.tenant !== this.#tenant) this.#report(`Event ${position} belongs to another tenant.`);
    else if (envelope.position !== position) this.#report(`Event ${envelope.position} was moved to ${position}.`);
    else {
      this.#previous = hash;
      if (previous !== null && envelope.previous !== previous) {
        this.#report(`Event ${position} does not follow event ${position - 1}: one of them was rewritten.`);
      }
    }
    const grown = appendLeaf(this.head.frontier, position, hash);
    if (stored && this.isWhole && String(stored.subtrees) !== String(grown.subtrees)) {
      this.#report(`The tree hashes of event ${position} were changed.`);
    }

    let { serial } = this.head;
    for (const change of envelope?.changes ?? []) {
      if (change.serial > serial) [serial, this.records] = [change.serial, this.records + 1];
      if (change.op === 'remove') this.records--;
    }
    this.head =
      envelope && this.isWhole
        ? advance(this.head, { envelope, hash }, grown.frontier)
        : { ...this.head, position, serial };

    while ((this.#anchors.at(-1)?.size ?? Infinity) <= position) {
      const { size, root, name } = this.#anchors.pop()!;
      if (this.isWhole && root === rootOf(this.head.frontier)) this.#anchored = size;
      else if (this.isWhole) {
        this.#report(
          `The ledger differs from ${name}: it was rewritten between events ${this.#anchored + 1} and ${size}.`,
        );
      }
    }
  }

  /** Says that there are no more events up to `position`. */
  reach(position: number): void {
    const next = this.head.position + 1;
    if (position < next) return;
    this.#report(position === next ? `Event ${next} is missing.` : `Events ${next} to ${position} are missing.`);
    this.head = { ...this.head, position };
    this.#previous = null;
  }

  end(): void {
    const [longest] = this.#anchors;
    if (!longest || longest.size <= this.head.position) return;
    this.#report(
      `The ledger ends at event ${this.head.position}, but ${longest.name} has ${longest.size}: it was cut off.`,
    );
  }

  #report(text: string): void {
    this.problems.push(problem(text));
  }
}
