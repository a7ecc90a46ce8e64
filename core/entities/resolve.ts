import { query, type Runner } from '../../cypher/index.ts';
import type { Triple } from '../capture/extract/types.ts';
import {
  type Draft,
  type Entity,
  type Journal,
  type LinkedTriple,
  newId,
  type NodeRow,
  put,
  recordsIn,
} from '../ledger/index.ts';
import { entityKey } from '../text/names.ts';

const BY_KEY = query<{ space: string; keys: string[] }, NodeRow>('entities/by-key');
const GROUPS = query<{ ids: string[] }, NodeRow>('entities/groups');

/** Loads the entities that have these names, each with all its other names. */
export async function loadEntitiesNamed(
  tx: Runner,
  journal: Journal,
  space: string,
  names: Iterable<string>,
): Promise<void> {
  const keys = [...new Set([...new Set(names)].map(entityKey))];
  if (keys.length > 0) journal.know(recordsIn('entity', await tx.run(BY_KEY, { space, keys })));
}

/** Loads entities that the scope is known to reach, each with all its other names. */
export async function loadEntityGroups(tx: Runner, journal: Journal, ids: string[]): Promise<void> {
  if (ids.length > 0) journal.know(recordsIn('entity', await tx.run(GROUPS, { ids })));
}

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
