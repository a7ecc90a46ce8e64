/** The facts that a new claim might repeat or contradict: loading them, and finding them again while deciding. */
import { query, type Runner } from '../../cypher/index.ts';
import { loadEntitiesNamed, Names } from '../entities/index.ts';
import { type Journal, type LinkedTriple, type Memory, type Moment, type NodeRow, recordsIn } from '../ledger/index.ts';
import { DROPPED } from '../lifecycle/states.ts';
import { loadSourcesOf } from '../lifecycle/surroundings.ts';
import { isErased, statementKey } from '../memories/text.ts';
import { loadWeights } from '../reconciler/weights.ts';
import { describeRelation } from './extract/index.ts';
import type { Triple } from './extract/types.ts';
import { rivalRelations } from './reconcile.ts';

interface Slot {
  subject: string;
  relation: string;
  /** Null where a fact with any object could be a rival. */
  object: string | null;
}

const RIVALS = query<{ slots: Slot[]; statements: string[] }, NodeRow>('capture/rivals');

function holdsMany(relation: string): boolean {
  return describeRelation(relation).values === 'many';
}

/** The stored facts that these triples might repeat or contradict, under the very names that they use. */
export async function factsAbout(runner: Runner, triples: readonly LinkedTriple[]): Promise<Memory[]> {
  const slots = triples.flatMap(({ subjectEntity: subject, relation, objectEntity }) =>
    rivalRelations(relation).map((rival) => ({
      subject,
      relation: rival,
      object: holdsMany(relation) ? objectEntity : null,
    })),
  );
  return recordsIn('memory', await runner.run(RIVALS, { slots, statements: [] }));
}

/**
 * Loads the entities with these `names` or in these `triples`, the triples' rivals, facts with these `statements`, and
 * the weights that policy has advise on them.
 */
export async function loadKnown(
  tx: Runner,
  moment: Moment,
  space: string,
  wanted: { names?: string[]; triples: readonly Triple[]; statements?: string[] },
): Promise<void> {
  const { journal } = moment;
  const { triples, statements = [] } = wanted;
  await loadEntitiesNamed(tx, journal, space, [
    ...(wanted.names ?? []),
    ...triples.flatMap((t) => [t.subject, t.object]),
  ]);
  const names = new Names(journal, space);
  const groupOf = (name: string): string[] => {
    const id = names.find(name);
    return id ? names.group(id) : [];
  };

  const slots = new Map<string, Slot>();
  for (const triple of triples) {
    for (const subject of groupOf(triple.subject)) {
      for (const relation of rivalRelations(triple.relation)) {
        for (const object of holdsMany(triple.relation) ? groupOf(triple.object) : [null]) {
          slots.set(`${subject} ${relation} ${object}`, { subject, relation, object });
        }
      }
    }
  }
  if (slots.size === 0 && statements.length === 0) return;
  await loadWeights(tx, moment);
  const facts = recordsIn('memory', await tx.run(RIVALS, { slots: [...slots.values()], statements }));
  journal.know(facts);
  // Confirming a fact counts its sources, and closing one of several triples gives the others a fact of their own.
  const needSources = facts.filter(
    ({ state, content }) => state.status === 'QUARANTINED' || (content?.triples.length ?? 0) > 1,
  );
  await loadSourcesOf(
    tx,
    journal,
    needSources.map(({ id }) => id),
  );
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
      .filter(({ state }) => !isErased(state.status) && state.status !== 'WITHHELD')
      .filter(({ state }) => state.status !== 'ARCHIVED' || state.rule !== DROPPED);
  }
}
