import { type Draft, put } from '../base/events.ts';
import { entityKey } from '../base/names.ts';
import type { LinkedTriple, Triple } from '../base/records.ts';
import type { RuleContext } from './context.ts';
import { Records } from './records.ts';

/** The entities of one space among some records. Names are the same when their keys are, and never by likeness. */
export class KnownNames {
  protected readonly byKey = new Map<string, string>();
  protected readonly aliases = new Map<string, string[]>();
  readonly #records: Records;

  constructor(records: Records, space: string) {
    this.#records = records;
    for (const { id, space: own, state, content } of records.all('entity')) {
      if (own !== space) continue;
      if (content) this.byKey.set(content.key, id);
      if (state.sameAs) this.aliases.set(state.sameAs, [...(this.aliases.get(state.sameAs) ?? []), id]);
    }
  }

  find(name: string): string | undefined {
    return this.byKey.get(entityKey(name));
  }

  /** The entity that keeps its name, of those that `id` is one with. */
  principal(id: string): string {
    return this.#records.find('entity', id)?.state.sameAs ?? id;
  }

  group(id: string): string[] {
    const principal = this.principal(id);
    return [principal, ...(this.aliases.get(principal) ?? [])];
  }
}

/** The same for a rule, which may make and merge entities. */
export class Names extends KnownNames {
  readonly #context: RuleContext;
  readonly #space: string;

  constructor(context: RuleContext, space: string) {
    super(context.journal, space);
    this.#context = context;
    this.#space = space;
  }

  /** The id of the entity with this name. A new one is made as a change of `event`. */
  resolve(name: string, event: Draft): string {
    const key = entityKey(name);
    const known = this.byKey.get(key);
    if (known) return known;
    const id = this.#context.newId();
    const state = { sameAs: null, sameAsBecause: null };
    this.#context.journal.amend(
      event,
      put({ kind: 'entity', id, serial: 0, space: this.#space, state, content: { name, key } }),
    );
    this.byKey.set(key, id);
    return id;
  }

  link(triple: Triple, event: Draft): LinkedTriple {
    return {
      ...triple,
      subjectEntity: this.resolve(triple.subject, event),
      objectEntity: this.resolve(triple.object, event),
    };
  }

  /** Makes `alias`, with its own aliases, other names for `into`. Triples keep their entities, so it can be undone. */
  merge(alias: string, into: string, because: string | null, cause?: Draft): void {
    const { journal } = this.#context;
    const principal = this.principal(into);
    if (this.principal(alias) === principal) return;
    const moved = this.group(alias);
    const changes = moved.map((id) => {
      const entity = journal.get('entity', id);
      const { sameAs, sameAsBecause, cameWith } = entity.state;
      return put({
        ...entity,
        state: { sameAs: principal, sameAsBecause: because ?? sameAsBecause, cameWith: cameWith ?? sameAs },
      });
    });
    this.aliases.delete(this.principal(alias));
    this.aliases.set(principal, [...(this.aliases.get(principal) ?? []), ...moved]);
    journal.emit({ type: 'entity.merged', space: this.#space, cause, changes });
  }
}
