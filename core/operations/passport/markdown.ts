/** The passport for people. Pure. */
import { LINE_END, plain } from '../../base/markdown.ts';
import { shownText } from '../../base/memory-text.ts';
import type { Source } from '../../base/records.ts';
import type { Instant } from '../../base/vocabulary.ts';
import type { Shown } from './describe.ts';

const day = (at: Instant): string => at.slice(0, 10);
const minute = (at: Instant): string => `${day(at)} ${at.slice(11, 16)} UTC`;

export function opening(space: string, at: Instant): string {
  return `# The memory of ${plain(space)}\n\nExported from Memtrail on ${minute(at)}.\n`;
}

export function factLine({ state, content }: Shown): string {
  const notes = [
    `said ${day(state.at)}`,
    content.speaker && `by ${plain(content.speaker)}`,
    content.validFrom && `from ${day(content.validFrom)}`,
    content.validTo && `until ${day(content.validTo)}`,
    state.core && 'core',
    state.pinned && 'pinned',
  ];
  const standing = { ACTIVE: '', SUPERSEDED: '**Outdated:** ', ARCHIVED: '**Archived:** ' }[state.status];
  return `- ${standing}${plain(content.text)} _(${notes.filter(Boolean).join(', ')})_\n`;
}

export function sourceSection({ state, content }: Source, passages: readonly Shown[]): string {
  if (!content || passages.length === 0) return '';
  const voice = state.role && { USER: 'User', ASSISTANT: 'Assistant', TOOL: 'Tool' }[state.role];
  const name = content.title ?? content.speaker;
  const about = [
    `**${state.type === 'image' ? 'Image' : (voice ?? 'Document')}**`,
    name && plain(name),
    content.conversation && `in ${plain(content.conversation)}`,
    minute(state.at),
    passages.every((passage) => passage.state.status === 'SUPERSEDED') && 'outdated',
  ];
  const lines = passages.flatMap((passage, index) => [
    ...(index > 0 ? [''] : []),
    ...(shownText(passage) ?? '').split(LINE_END),
  ]);
  // Two spaces keep the break at the end of a line.
  const quoted = lines.map(plain).map((line, index) => `> ${line}${line && lines[index + 1]?.trim() ? '  ' : ''}\n`);
  return `\n${about.filter(Boolean).join(', ')}\n\n${quoted.join('')}`;
}
