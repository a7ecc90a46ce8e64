/** A fact keeps its id through an edit. The new words are a source of their own, screened like any other. */
import type { Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import type { Memory } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import { findRecords } from '../../ledger/read.ts';
import { policyForSpace } from '../../queries/consents.ts';
import { claimsIn, loadRivals } from '../../queries/load/capture.ts';
import { loadNaming } from '../../queries/load/entities.ts';
import { loadSourcesOf } from '../../queries/load/surroundings.ts';
import type { Arrival } from '../../reading/arrival.ts';
import type { LoadContext } from '../../rules/context.ts';
import { edit, type Rewording } from '../../rules/lifecycle/edit.ts';
import type { MemoryRef } from '../../rules/lifecycle/moves.ts';
import { analyse } from '../capture/analyse.ts';
import { statementArrival } from '../capture/arrival.ts';
import type { Core } from '../core.ts';
import { changeMemory } from './moves.ts';

export async function editMemory(core: Core, scope: Scope, request: MemoryRef & { text: string }): Promise<Memory> {
  need(scope, 'WRITE');
  need(scope, 'READ');
  const rewording = await reword(core, scope, request.id, request.text);
  return changeMemory(
    core,
    scope,
    request,
    (memory, context) => edit(context, memory, rewording),
    async (tx, context, memory) => {
      await loadEdit(tx, context, memory, rewording);
      await loadNaming(tx, context.journal, [memory]);
    },
  );
}

/** The slow half of an edit. */
export async function reword(core: Core, scope: Scope, id: string, text: string): Promise<Rewording> {
  const [memory] = await findRecords(core.db, scope, 'memory', [id]);
  if (!memory) throw new Refusal('NOT_FOUND', 'There is no such memory.');
  if (memory.state.verbatim) {
    throw new Refusal(
      'BAD_USER_INPUT',
      'A verbatim memory is what was said, and cannot be edited. Edit a fact, or forget it.',
    );
  }
  const sender = { core, scope, space: { id: memory.space, name: '' } };
  const arrival: Arrival = statementArrival(sender, { text, speaker: memory.content?.speaker });
  const rewording = await analyse(core, await policyForSpace(core, scope, memory.space), [arrival], () => false);
  if (rewording.analyses[0]?.proposals.length !== 1) {
    throw new Refusal(
      'BAD_USER_INPUT',
      'Nothing of the new text is left once its secrets and blocked parts are cut out.',
    );
  }
  return rewording;
}

/** Loads what `applyEdit` needs, but for the naming of the memory's entities. */
export async function loadEdit(
  tx: Runner,
  context: LoadContext,
  { id, space }: Memory,
  { analyses }: Rewording,
): Promise<void> {
  await loadSourcesOf(tx, context.journal, [id]);
  await loadRivals(tx, context, space, analyses.map(claimsIn));
}
