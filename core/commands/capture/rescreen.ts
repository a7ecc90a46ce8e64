/** Screening's later work: what waited for the embedder, and echoes that were stored before their fact was sensitive. */
import { categoriesOf, type Category } from '../../base/categories.ts';
import { Refusal } from '../../base/errors.ts';
import { BLANK } from '../../base/memory-text.ts';
import type { Scope } from '../../base/scope.ts';
import { overlaps } from '../../base/spans.ts';
import { findRecords } from '../../ledger/read.ts';
import { loadAdmission } from '../../queries/load/capture.ts';
import { loadReplies } from '../../queries/load/erasure.ts';
import { load } from '../../queries/load/records.ts';
import { loadReviewsOf, loadSourcesOf, loadSurroundings } from '../../queries/load/surroundings.ts';
import { policyInForce } from '../../queries/policy/in-force.ts';
import { modeOf } from '../../reading/screen/index.ts';
import { findEchoesIn, isGuarded, newEchoes } from '../../rules/capture/echoes.ts';
import { decideRescreened, isUnscreened } from '../../rules/capture/rescreen.ts';
import { setEchoes } from '../../rules/lifecycle/echoes.ts';
import { Records } from '../../rules/records.ts';
import type { Core } from '../core.ts';
import type { Command } from '../execute.ts';
import { classify } from './screen.ts';

/** Screens these facts again, and gives the command that decides on them. It refuses while the embedder is still down. */
export async function rescreen(core: Core, scope: Scope, ids: readonly string[]): Promise<Command<number>> {
  const facts = (await findRecords(core.db, scope, 'memory', ids)).filter(isUnscreened);
  const read = new Records();
  await loadSourcesOf(core.db, read, ids);
  const sources = read.all('source');
  const found = await classify(core, await policyInForce(core, scope), [
    ...sources.map(({ state, content }) => ({ text: content?.text.replaceAll(BLANK, ' ') ?? '', mode: modeOf(state) })),
    ...facts.map(({ state, content }) => ({ text: content?.text ?? '', mode: modeOf(state) })),
  ]);
  if (found.flat().some(({ unsure }) => unsure)) throw new Refusal('UNAVAILABLE', 'The embedder is still down.');

  const confirmed = (id: string, index: number): Category[] =>
    categoriesOf([
      ...sources.flatMap(({ state }, at) =>
        found[at]!.filter((finding) =>
          state.evidence.some((item) => item.memory === id && overlaps(item.span, finding)),
        ),
      ),
      ...found[sources.length + index]!,
    ]);
  return {
    async load(tx, context) {
      await load(tx, context, 'memory', ids);
      await loadSurroundings(tx, context, new Set(ids));
      await loadReviewsOf(tx, context.journal, ids);
      for (const fact of facts) await loadAdmission(tx, context, fact);
    },
    decide(context) {
      const waiting = facts
        .map(({ id }, index) => ({ id, index }))
        .filter(({ id }) => isUnscreened(context.journal.get('memory', id)));
      for (const { id, index } of waiting) decideRescreened(context, id, confirmed(id, index));
      return waiting.length;
    },
  };
}

/** Ties to these facts the replies that echo them and are not tied yet, and gives how many. */
export function bindEchoes(ids: readonly string[]): Command<number, Map<string, string[]>> {
  return {
    async load(tx, context) {
      await load(tx, context, 'memory', ids);
      const facts = ids.map((id) => context.journal.get('memory', id)).filter(isGuarded);
      const shown = facts.map(({ id, state }) => ({ id, shownAs: [id, ...state.derivedFrom] }));
      const echoed = new Map<string, string[]>();
      for (const { memory, replies } of shown.length > 0 ? await loadReplies(tx, context, shown) : []) {
        for (const reply of replies) echoed.set(reply, [...(echoed.get(reply) ?? []), memory]);
      }
      const cited = [...echoed.keys()].flatMap((reply) => context.journal.get('source', reply).state.evidence);
      await load(
        tx,
        context,
        'memory',
        cited.map(({ memory }) => memory),
      );
      return echoed;
    },
    decide(context, echoed) {
      const { journal } = context;
      let count = 0;
      for (const [reply, facts] of echoed) {
        const source = journal.get('source', reply);
        const near = facts.map((id) => ({ fact: journal.get('memory', id), distance: 'near' as const }));
        const known = source.state.echoes ?? [];
        const added = newEchoes(known, findEchoesIn(source.content?.text ?? '', near));
        if (added.length > 0) setEchoes(context, source, [...known, ...added], added);
        count += added.length;
      }
      return count;
    },
  };
}
