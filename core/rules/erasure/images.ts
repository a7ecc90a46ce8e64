/** Nobody can tell which pixels a word stood for, so they all go with any word of their caption or their message. */
import { IMAGE_MARKER, imageIdOf } from '../../base/images.ts';
import { blank, hasWords } from '../../base/memory-text.ts';
import type { Source } from '../../base/records.ts';
import type { Span } from '../../base/spans.ts';
import { Records } from '../records.ts';
import type { Tracing } from './wanted.ts';

/** The marker stands for the pixels, and is cut when they go. */
export function markerOf({ state, content }: Source): Span[] {
  return state.type === 'image' && content?.text.startsWith(IMAGE_MARKER)
    ? [{ start: 0, end: IMAGE_MARKER.length }]
    : [];
}

/** What the images of these sources lose: their pixels, and their caption too where nothing is left of the message. */
export function* cutsOfAttached(
  journal: Records,
  sources: Iterable<string>,
  cuts: ReadonlyMap<string, Span[]>,
): Tracing<{ source: Source; spans: Span[] }[]> {
  const ids = new Set([...sources].filter((id) => journal.get('source', id).state.type === 'message'));
  yield { need: 'attached', ids: [...ids] };
  const attached = journal.all('source').filter(({ state }) => ids.has(state.attachedTo ?? ''));
  return attached.map((source) => {
    const message = journal.get('source', source.state.attachedTo ?? '');
    const stands = hasWords(blank(message.content?.text ?? '', cuts.get(message.id) ?? []));
    return { source, spans: stands ? markerOf(source) : [{ start: 0, end: source.content?.text.length ?? 0 }] };
  });
}

/** The ids of the pixels that go with these cuts. */
export function pixelsCut(journal: Records, sources: Iterable<string>): string[] {
  return [...sources].flatMap((id) => (journal.get('source', id).content?.picture ? [imageIdOf(id)] : []));
}
