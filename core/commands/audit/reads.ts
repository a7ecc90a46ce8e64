import { Refusal } from '../../base/errors.ts';
import { isErased } from '../../base/memory-text.ts';
import type { Scope } from '../../base/scope.ts';
import { findRecords, readHead } from '../../ledger/read.ts';
import type { Core } from '../core.ts';
import { execute } from '../execute.ts';

/** The ids of what an answer is about to show. */
export interface Reading {
  memories: readonly string[];
  entities: readonly string[];
}

export async function auditsReads(core: Core, scope: Scope): Promise<boolean> {
  const { policy } = await readHead(core.db, scope);
  return (await core.policies.byHash(core.db, scope.tenant, policy)).audit.reads;
}

/**
 * Commits one event for each space that was read. The memories go in `concerns`, since `shown` counts as use in recall.
 * With `unlessErased`, it refuses a reading that an erasure has overtaken, so that the answer does not leave.
 */
export async function recordReading(
  core: Core,
  scope: Scope,
  reading: Reading,
  { unlessErased }: { unlessErased: boolean },
): Promise<void> {
  await execute(core, scope, {
    async load(tx, { journal }) {
      journal.know(await findRecords(tx, scope, 'memory', reading.memories));
      journal.know(await findRecords(tx, scope, 'entity', reading.entities));
    },
    decide({ journal }) {
      const [memories, entities] = [journal.all('memory'), journal.all('entity')];
      if (
        unlessErased &&
        (entities.length < reading.entities.length || memories.some((m) => isErased(m.state.status)))
      ) {
        throw new Refusal('CONFLICT', 'Part of the answer was erased while it was being read. Ask again.');
      }
      const bySpace = new Map<string, { concerns: string[]; entities: number }>();
      for (const { kind, id, space } of [...memories, ...entities]) {
        const read = bySpace.get(space) ?? { concerns: [], entities: 0 };
        if (kind === 'memory') read.concerns.push(id);
        else read.entities++;
        bySpace.set(space, read);
      }
      for (const [space, { concerns, entities }] of bySpace) {
        journal.emit({ type: 'content.read', space, concerns, data: { memories: concerns.length, entities } });
      }
    },
  });
}
