/** Loading the facts that a new claim might repeat or contradict. */
import { query, type Runner } from '../../../cypher/index.ts';
import type { LinkedTriple, Memory, Triple } from '../../base/records.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import { holdsMany } from '../../rules/capture/known-facts.ts';
import { rivalRelations } from '../../rules/capture/reconcile.ts';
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
}

const RIVALS = query<{ slots: Slot[]; statements: string[] }, NodeRow>('capture/rivals');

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
  context: LoadContext,
  space: string,
  wanted: { names?: string[]; triples: readonly Triple[]; statements?: string[] },
): Promise<void> {
  const { journal } = context;
  const { triples, statements = [] } = wanted;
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
        for (const object of holdsMany(triple.relation) ? groupOf(triple.object) : [null]) {
          slots.set(`${subject} ${relation} ${object}`, { subject, relation, object });
        }
      }
    }
  }
  if (slots.size === 0 && statements.length === 0) return;
  await loadWeights(tx, context);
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

/** Costs no query while policy uses the rules. */
export async function loadWeights(tx: Runner, context: LoadContext): Promise<void> {
  if (context.policy.reconciler.use !== 'rules') await load(tx, context, 'weights', [weightsId(context.scope)]);
}
