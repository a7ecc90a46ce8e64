/** The facts that a new claim might repeat or contradict: loading them, and finding them again while deciding. */
import { isErased, statementKey } from '../../base/memory-text.ts';
import type { LinkedTriple, Memory } from '../../base/records.ts';
import { describeRelation } from '../../reading/extract/index.ts';
import type { Journal } from '../journal.ts';
import { DROPPED } from '../lifecycle/states.ts';
import { Names } from '../names.ts';
import { rivalRelations } from './reconcile.ts';

export function holdsMany(relation: string): boolean {
  return describeRelation(relation).values === 'many';
}

export interface Rival {
  fact: Memory;
  triple: LinkedTriple;
}

/** An index of the facts in a journal. */
export class KnownFacts {
  readonly #journal: Journal;
  readonly #names: Names;
  readonly #ids = new Map<string, string[]>();

  constructor(journal: Journal, names: Names) {
    this.#journal = journal;
    this.#names = names;
    for (const memory of journal.all('memory')) this.add(memory);
  }

  add({ id, space, state, content }: Memory): void {
    if (state.verbatim || !content) return;
    const keys = content.triples.flatMap(({ subjectEntity, relation, objectEntity }) => [
      `${subjectEntity} ${relation}`,
      `${subjectEntity} ${relation} ${objectEntity}`,
    ]);
    for (const key of new Set([...keys, statementKey(space, content.speaker, content.text)])) {
      if (!this.#ids.get(key)?.push(id)) this.#ids.set(key, [id]);
    }
  }

  withStatement(key: string): Memory[] {
    return this.#facts([key]);
  }

  rivalsOf({ subjectEntity, relation, objectEntity }: LinkedTriple): Rival[] {
    const subjects = this.#names.group(subjectEntity);
    const relations = rivalRelations(relation);
    const objects = holdsMany(relation) ? this.#names.group(objectEntity).map((id) => ` ${id}`) : [''];
    const keys = subjects.flatMap((s) => relations.flatMap((r) => objects.map((o) => `${s} ${r}${o}`)));
    return this.#facts(keys).flatMap((fact) =>
      (fact.content?.triples ?? [])
        .filter((triple) => subjects.includes(triple.subjectEntity) && relations.includes(triple.relation))
        .map((triple) => ({ fact, triple })),
    );
  }

  #facts(keys: string[]): Memory[] {
    return [...new Set(keys.flatMap((key) => this.#ids.get(key) ?? []))]
      .map((id) => this.#journal.get('memory', id))
      .filter(({ state }) => !isErased(state.status) && state.status !== 'WITHHELD' && state.status !== 'UNDONE')
      .filter(({ state }) => state.status !== 'ARCHIVED' || state.rule !== DROPPED);
  }
}
