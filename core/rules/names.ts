import { type Draft, put } from '../base/events.ts';
import { newId } from '../base/ids.ts';
import { entityKey } from '../base/names.ts';
import type { Entity, LinkedTriple, Triple } from '../base/records.ts';
import type { Journal } from './journal.ts';

/** The entities of one space that a journal holds. Names are the same when their keys are, and never by likeness. */
export class Names {
  readonly #journal: Journal;
  readonly #space: string;
  readonly #byKey = new Map<string, string>();
  readonly #aliases = new Map<string, string[]>();

  constructor(journal: Journal, space: string) {
    this.#journal = journal;
    this.#space = space;
    for (const { id, space: own, state, content } of journal.all('entity')) {
      if (own !== space) continue;
      if (content) this.#byKey.set(content.key, id);
      if (state.sameAs) this.#aliases.set(state.sameAs, [...(this.#aliases.get(state.sameAs) ?? []), id]);
    }
  }

  find(name: string): string | undefined {
    return this.#byKey.get(entityKey(name));
  }

  /** The id of the entity with this name. A new one is made as a change of `event`. */
  resolve(name: string, event: Draft): string {
    const key = entityKey(name);
    const known = this.#byKey.get(key);
    if (known) return known;
    const state = { sameAs: null, sameAsBecause: null };
    const entity: Entity = {
      kind: 'entity',
      id: newId(),
      serial: 0,
      space: this.#space,
      state,
      content: { name, key },
    };
    this.#journal.amend(event, put(entity));
    this.#byKey.set(key, entity.id);
    return entity.id;
  }

  link(triple: Triple, event: Draft): LinkedTriple {
    return {
      ...triple,
      subjectEntity: this.resolve(triple.subject, event),
      objectEntity: this.resolve(triple.object, event),
    };
  }

  /** The entity that keeps its name, of those that `id` is one with. */
  principal(id: string): string {
    return this.#journal.find('entity', id)?.state.sameAs ?? id;
  }

  group(id: string): string[] {
    const principal = this.principal(id);
    return [principal, ...(this.#aliases.get(principal) ?? [])];
  }

  /** Makes `alias`, with its own aliases, other names for `into`. Triples keep their entities, so it can be undone. */
  merge(alias: string, into: string, because: string | null, cause?: Draft): void {
    const principal = this.principal(into);
    if (this.principal(alias) === principal) return;
    const moved = this.group(alias);
    const changes = moved.map((id) =>
      put({ ...this.#journal.get('entity', id), state: { sameAs: principal, sameAsBecause: because } }),
    );
    this.#aliases.delete(this.principal(alias));
    this.#aliases.set(principal, [...(this.#aliases.get(principal) ?? []), ...moved]);
    this.#journal.emit({ type: 'entity.merged', space: this.#space, cause, changes });
  }
}
