import type { Change, UndoPreview } from '../sdk/index.ts';
import { table } from './table.ts';
import { plural } from './terminal.ts';

export function changeTable(changes: Change[]): string {
  if (changes.length === 0) return 'Nothing changes.';
  const rows = changes.map(({ kind, why, before, after }) => {
    const words = before?.text && after.text && before.text !== after.text ? `${before.text} → ${after.text}` : null;
    return [kind.toLowerCase(), after.verbatim ? 'words' : 'fact', why, words ?? after.text ?? before?.text];
  });
  return table(['change', 'of', 'why', 'text'], rows);
}

export function previewText({ count, changes, dependents, exposure }: UndoPreview): string {
  const more = ({ nodes, totalCount }: { nodes: unknown[]; totalCount: number }): string =>
    totalCount > nodes.length ? `\n… and ${totalCount - nodes.length} more` : '';
  const acts = dependents.nodes.map(({ act, actor, actorName, memory }) => [
    act.toLowerCase(),
    actorName ?? actor,
    memory.text,
  ]);
  const recalls = exposure.nodes.map(({ at, actor, actorName, showed, replies }) => [
    ...[at, actorName ?? actor, showed.length],
    replies.map(({ text }) => text ?? '(not shown)').join(' / '),
  ]);
  return [
    `This covers ${plural(count, 'write')}.`,
    changeTable(changes.nodes) + more(changes),
    ...(acts.length > 0
      ? [`A review will open for each of these:\n${table(['act', 'by', 'memory'], acts)}${more(dependents)}`]
      : []),
    recalls.length > 0
      ? `${plural(exposure.totalCount, 'recall')} showed some of it:\n${table(['at', 'to', 'memories', 'replies'], recalls)}${more(exposure)}`
      : 'No recall showed any of it.',
  ].join('\n\n');
}
