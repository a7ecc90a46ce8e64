/** Nobody can tell which pixels a word stood for, so they all go with any word of their caption or their message. */
import { query, type Runner } from '../../../cypher/index.ts';
import { type Change, erase } from '../../base/events.ts';
import { IMAGE_MARKER, imageIdOf } from '../../base/images.ts';
import { blank, hasWords } from '../../base/memory-text.ts';
import type { Source } from '../../base/records.ts';
import type { Span } from '../../base/spans.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import { load } from '../../queries/load/records.ts';
import type { RuleContext } from '../context.ts';

const ATTACHED = query<{ ids: string[] }, { id: string }>('images/attached');
const WITHOUT_PIXELS = query<{ ids: string[] }, NodeRow>('images/without-pixels');

/** The marker stands for the pixels, and is cut when they go. */
export function markerOf({ state, content }: Source): Span[] {
  return state.type === 'image' && content?.text.startsWith(IMAGE_MARKER)
    ? [{ start: 0, end: IMAGE_MARKER.length }]
    : [];
}

/** What the images of these sources lose: their pixels, and their caption too where nothing is left of the message. */
export async function cutsOfAttached(
  tx: Runner,
  context: RuleContext,
  sources: Iterable<string>,
  cuts: ReadonlyMap<string, Span[]>,
): Promise<{ source: Source; spans: Span[] }[]> {
  const { journal } = context;
  const ids = [...sources].filter((id) => journal.get('source', id).state.type === 'message');
  const attached = (ids.length > 0 ? await tx.run(ATTACHED, { ids }) : []).map(({ id }) => id);
  await load(tx, context, 'source', attached);
  return attached.map((id) => {
    const source = journal.get('source', id);
    const message = journal.get('source', source.state.attachedTo ?? '');
    const stands = hasWords(blank(message.content?.text ?? '', cuts.get(message.id) ?? []));
    return { source, spans: stands ? markerOf(source) : [{ start: 0, end: source.content?.text.length ?? 0 }] };
  });
}

/** The changes that erase the pixels of those of these sources that have any. */
export async function pixelErasures(tx: Runner, sources: readonly Source[]): Promise<Change[]> {
  const ids = sources.flatMap(({ id, content }) => (content?.picture ? [imageIdOf(id)] : []));
  return recordsIn('image', ids.length > 0 ? await tx.run(WITHOUT_PIXELS, { ids }) : []).map(erase);
}
