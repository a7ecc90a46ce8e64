/** Loading the facts that a new claim might repeat or contradict. */
import { query, type Runner } from '../../../cypher/index.ts';
import { entityKey } from '../../base/names.ts';
import type { LinkedTriple, Memory, Triple } from '../../base/records.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import { COMPARED, holdsMany, type Lookup } from '../../rules/capture/known-facts.ts';
import { rivalRelations } from '../../rules/capture/reconcile.ts';
import { mayOutlive } from '../../rules/capture/standing.ts';
import type { LoadContext } from '../../rules/context.ts';
import { KnownNames } from '../../rules/names.ts';
import { weightsId } from '../../rules/reconciler/weights.ts';
import { loadEntitiesNamed } from './entities.ts';
import { load } from './records.ts';
import { loadSourcesOf } from './surroundings.ts';

interface Slot {
  subject: string;
  relation: string;
  /** Null where a fact with any object could be a rival. */
  object: string | null;
  /** When the new facts in it were said. */
  times: Instant[];
}

const RIVALS = query<
  {
    space: string;
    slots: Slot[];
    statements: string[];
    lookups: Lookup[];
    anywhere: string[];
    found: number;
  } & typeof COMPARED,
  NodeRow
>('capture/rivals');
const STATING = query<{ space: string; key: string; relations: string[]; limit: number }, NodeRow>(
  'capture/facts-stating',
);
const NO_WORDS = { space: '', statements: [], lookups: [], anywhere: [], found: 0, ...COMPARED };

/** The stored facts that these triples might repeat or contradict, under the very names that they use. */
export async function factsAbout(runner: Runner, triples: readonly LinkedTriple[]): Promise<Memory[]> {
  const slots = triples.flatMap(({ subjectEntity: subject, relation, objectEntity }) =>
    rivalRelations(relation).map((rival) => ({
      subject,
      relation: rival,
      object: holdsMany(relation) ? objectEntity : null,
      times: [],
    })),
  );
  return recordsIn('memory', await runner.run(RIVALS, { ...NO_WORDS, slots }));
}

/**
 * Loads the entities with these `names` or in these `triples`, the triples' rivals, facts with these `statements` or `lookups`, and
 * the weights that policy has advise on them.
 */
export async function loadKnown(
  tx: Runner,
  context: LoadContext,
  space: string,
  wanted: {
    names?: string[];
    triples: readonly (Triple & { at?: Instant; widens?: boolean })[];
    statements?: string[];
    lookups?: Lookup[];
  },
): Promise<void> {
  const { journal } = context;
  const { triples, statements = [], lookups = [] } = wanted;
  await loadEntitiesNamed(tx, journal, space, [
    ...(wanted.names ?? []),
    ...triples.flatMap((t) => [t.subject, t.object]),
  ]);
  const names = new KnownNames(journal, space);
  const groupOf = (name: string): string[] => {
    const id = names.find(name);
    return id ? names.group(id) : [];
  };

  const slots = new Map<string, Slot>();
  for (const triple of triples) {
    for (const subject of groupOf(triple.subject)) {
      for (const relation of rivalRelations(triple.relation)) {
        for (const object of holdsMany(triple.relation)
          ? [...groupOf(triple.object), ...(triple.widens ? [null] : [])]
          : [null]) {
          const key = `${subject} ${relation} ${object}`;
          const slot = slots.get(key) ?? { subject, relation, object, times: [] };
          if (triple.at && triple.at !== slot.times.at(-1)) slot.times.push(triple.at);
          slots.set(key, slot);
        }
      }
    }
  }
  if (slots.size === 0 && statements.length === 0) return;
  await loadWeights(tx, context);
  const distinct = new Map(
    lookups.flatMap((lookup) => (lookup.topic ? [[`${lookup.topic} ${lookup.words.join()}`, lookup]] : [])),
  );
  const anywhere = [...new Set(lookups.flatMap((lookup) => lookup.anywhere))];
  const rows = await tx.run(RIVALS, {
    ...COMPARED,
    space,
    slots: [...slots.values()],
    statements,
    lookups: [...distinct.values()],
    anywhere,
    found: COMPARED.current * anywhere.length,
  });
  const facts = recordsIn('memory', rows);
  journal.know(facts);
  // Confirming a fact counts its sources, and closing one of several triples gives the others a fact of their own.
  const needSources = facts.filter((fact) => fact.state.status === 'QUARANTINED' || mayOutlive(fact));
  await loadSourcesOf(
    tx,
    journal,
    needSources.map(({ id }) => id),
  );
}

/** The latest facts that state one of these relations of a subject, by its name. */
export async function factsStating(
  runner: Runner,
  space: string,
  subject: string,
  relations: string[],
): Promise<Memory[]> {
  return recordsIn(
    'memory',
    await runner.run(STATING, { space, key: entityKey(subject), relations, limit: COMPARED.current }),
  );
}

/** Costs no query while policy uses the rules. */
export async function loadWeights(tx: Runner, context: LoadContext): Promise<void> {
  if (context.policy.reconciler.use !== 'rules') await load(tx, context, 'weights', [weightsId(context.scope)]);
}
