/** An undo, or its preview, as a Markdown document for whoever looks into the incident. */
import { plain } from '../../base/markdown.ts';
import { shownText } from '../../base/memory-text.ts';
import type { Memory, Undo } from '../../base/records.ts';
import type { Scope } from '../../base/scope.ts';
import { findRecords } from '../../ledger/read.ts';
import type { Dependent } from '../../rules/undo/reviews.ts';
import { actorNames } from '../audit/names.ts';
import type { Change } from '../changes.ts';
import type { Store } from '../store.ts';
import type { Exposure } from './exposure.ts';

export interface Findings {
  /** Null for a preview. */
  undo: Undo | null;
  count: number;
  changes: readonly Change[];
  dependents: readonly Dependent[];
  exposure: readonly Exposure[];
}

/** `mayShow` is asked of each memory whose words would appear. */
export async function reportOn(
  store: Store,
  scope: Scope,
  { undo, count, changes, dependents, exposure }: Findings,
  mayShow: (memory: Memory) => boolean,
): Promise<string> {
  const actors = [
    ...new Set([...dependents, ...exposure].map(({ actor }) => actor).concat(undo?.state.requestedBy ?? [])),
  ];
  const names = await actorNames(store, scope, actors);
  const who = (actor: string): string => {
    const name = names[actors.indexOf(actor)];
    return plain(name ? `${name} (${actor})` : actor);
  };
  const replies = new Map(
    (
      await findRecords(
        store.db,
        scope,
        'memory',
        exposure.flatMap((recall) => recall.replies),
      )
    ).map((reply) => [reply.id, reply]),
  );
  const words = (memory: Memory | null | undefined): string =>
    !memory ? '' : !memory.content ? '(erased)' : mayShow(memory) ? plain(shownText(memory) ?? '') : '(not shown)';
  const standing = (memory: Memory | null): string => (memory ? `${memory.state.status}: ${words(memory)}` : '');

  return [
    undo ? `# Undo ${undo.id}` : '# Preview of an undo',
    undo
      ? `Asked for at ${undo.state.requestedAt} by ${who(undo.state.requestedBy)}: ${plain(undo.content?.reason ?? '')}`
      : `Made at ${store.now()}. Nothing has been changed.`,
    `Writes ${undo?.state.lifts ? 'brought back' : 'covered'}: ${count}.`,
    ...section('Changes', ['Change', 'Memory', 'Before', 'After', 'Why'], changes, ({ kind, before, after, why }) => [
      kind,
      after.id,
      standing(before),
      standing(after),
      why,
    ]),
    ...(undo
      ? []
      : section(
          'What others did on the strength of it',
          ['Act', 'By', 'At', 'Memory'],
          dependents,
          ({ act, actor, at, memory }) => [act, who(actor), at, words(memory)],
        )),
    ...section('Exposure', ['Recall', 'At', 'Shown to', 'Memories', 'Replies'], exposure, (recall) => [
      ...[recall.id, recall.at, who(recall.actor), recall.showed.join(' ')],
      recall.replies.map((id) => words(replies.get(id))).join(' / '),
    ]),
  ]
    .join('\n\n')
    .concat('\n');
}

function section<Row>(title: string, header: string[], rows: readonly Row[], cells: (row: Row) => string[]): string[] {
  const lines = [header, header.map(() => '---'), ...rows.map(cells)].map((line) => `| ${line.join(' | ')} |`);
  return [`## ${title} (${rows.length})`, rows.length > 0 ? lines.join('\n') : 'None.'];
}
