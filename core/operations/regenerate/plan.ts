/** The slow half of a run, which changes no memory. What a model answers is kept in this process alone. */
import { query, type Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { BLANK } from '../../base/memory-text.ts';
import type { Scope } from '../../base/scope.ts';
import { proposeFacts, utteranceOf } from '../../commands/capture/analyse.ts';
import type { Core } from '../../commands/core.ts';
import { execute } from '../../commands/execute.ts';
import { findRecords } from '../../ledger/read.ts';
import { policyForSpace } from '../../queries/consents.ts';
import { turnsBeforeEach } from '../../queries/load/turns.ts';
import { foundIn, type Proposal, shifted } from '../../reading/proposals.ts';
import { recordUsage } from '../../rules/capture/capture.ts';
import { Records } from '../../rules/records.ts';
import { compare, type Comparison, inView, viewOf } from './compare.ts';

const SOURCES = query<
  { space: string; after: number; upTo: number; limit: number },
  { id: string; serial: number; size: number }
>('regenerate/sources');
const GUARDED = query<{ ids: string[] }, { id: string }>('regenerate/guarded');

const MOST_SOURCES = 100;
const MOST_CHARACTERS = 200_000;

/** A source whose facts would differ. */
export interface Planned extends Comparison {
  id: string;
  /** The text as it was read. */
  read: string;
  proposals: Proposal[];
}

export interface Batch {
  space: string;
  /** The serial of its last source. */
  done: number;
  sources: Planned[];
  read: number;
  /** Sources for which the model declined, or gave no usable answer. Their facts stay. */
  unanswered: number;
}

/** Those of the journal's stored facts that a person stated, edited, approved, restored, pinned or promoted. */
export async function guardedIn(runner: Runner, journal: Records): Promise<Set<string>> {
  const ids = journal.all('memory').flatMap(({ id, state }) => (state.verbatim ? [] : [id]));
  return new Set((await runner.run(GUARDED, { ids })).map(({ id }) => id));
}

/** Null when no source with a serial above `after` is left. With `only`, the others are passed over. */
export async function planBatch(
  core: Core,
  scope: Scope,
  place: { space: string; after: number; upTo: number; only?: readonly string[] },
): Promise<Batch | null> {
  const { space } = place;
  let size = 0;
  const rows = (await core.db.run(SOURCES, { ...place, limit: MOST_SOURCES })).filter(
    (row, index) => (size += row.size) <= MOST_CHARACTERS || index === 0,
  );
  const last = rows.at(-1);
  if (!last) return null;
  const sources = await findRecords(
    core.db,
    scope,
    'source',
    rows.map(({ id }) => id).filter((id) => place.only?.includes(id) ?? true),
  );
  const cited = sources.flatMap(({ state }) => state.evidence.map(({ memory }) => memory));
  const journal = new Records(await findRecords(core.db, scope, 'memory', cited));
  const [policy, guarded] = await Promise.all([policyForSpace(core, scope, space), guardedIn(core.db, journal)]);

  const turns = await turnsBeforeEach(core.db, sources);
  const work = sources
    .sort((a, b) => a.serial - b.serial)
    .flatMap((source) => {
      const { id, state, content } = source;
      const view = viewOf(journal, source);
      return view && content
        ? [
            {
              id,
              state,
              content: { ...content, text: view.text.replaceAll(BLANK, ' ') },
              before: turns.get(id) ?? [],
              view,
            },
          ]
        : [];
    });
  const { extractions, usage } = await core.extractor(
    work.flatMap((item) => item.view.passages.map(({ span }) => utteranceOf(item, span))),
  );
  if (usage.calls > 0) await execute(core, scope, { decide: (context) => recordUsage(context, space, usage) });
  const outage = extractions.find(({ fallback }) => fallback && fallback !== 'refused' && fallback !== 'malformed');
  if (outage) {
    throw new Refusal(
      'UNAVAILABLE',
      `The model did not answer (${outage.fallback}). Run the same command again to go on.`,
    );
  }

  const planned = await Promise.all(
    work.map(async (item): Promise<Planned | null> => {
      const { id, view, before } = item;
      const own = extractions.splice(0, view.passages.length);
      if (own.some(({ fallback }) => fallback)) return null;
      const found = view.passages.flatMap(({ span }, index) => (own[index] ? foundIn(own[index], span, before) : []));
      const findings = view.passages.flatMap(({ memory, span }) =>
        (journal.get('memory', memory).content?.findings ?? []).map((finding) => shifted(finding, span.start)),
      );
      const proposals = (await proposeFacts(core, policy, item, found, findings))
        .filter(({ categories }) => categories.every((category) => policy.categories[category] !== 'block'))
        .flatMap((proposal) => inView(view, proposal));
      return { id, read: view.text, proposals, ...compare(view, proposals, guarded) };
    }),
  );
  return {
    space,
    done: last.serial,
    sources: planned.flatMap((source) => (source && source.added.length + source.dropped.length > 0 ? [source] : [])),
    read: work.length,
    unanswered: planned.filter((source) => source === null).length,
  };
}
