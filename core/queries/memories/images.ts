import { query, type Runner } from '../../../cypher/index.ts';
import { imageIdOf } from '../../base/images.ts';
import { isHeld } from '../../base/memory-text.ts';
import type { PictureDetails } from '../../base/records.ts';
import type { Scope } from '../../base/scope.ts';
import type { MemoryStatus } from '../../base/vocabulary.ts';
import { findRecords } from '../../ledger/read.ts';
import type { Store } from '../store.ts';

export interface ImageView extends Omit<PictureDetails, 'sent'> {
  /** Of its source. */
  id: string;
  captioner: string | null;
  /** Of every memory of its caption and its message. */
  statuses: MemoryStatus[];
}

const OF_SOURCES = query<
  { ids: readonly string[] },
  Pick<ImageView, 'id' | 'captioner' | 'statuses'> & { source: string; picture: string }
>('images/of-sources');

/** For each source that the caller has been allowed to reach, the image that it is or that came with it. */
export async function imagesOf(runner: Runner, sources: readonly string[]): Promise<(ImageView | null)[]> {
  const rows = sources.length > 0 ? await runner.run(OF_SOURCES, { ids: sources }) : [];
  const bySource = new Map(rows.map((row) => [row.source, row]));
  return sources.map((source) => {
    const row = bySource.get(source);
    if (!row) return null;
    const { mediaType, width, height } = JSON.parse(row.picture) as PictureDetails;
    return { id: row.id, captioner: row.captioner, statuses: row.statuses, mediaType, width, height };
  });
}

/** Pixels cannot be hidden in part. As with held words, only a memory that is itself held shows them meanwhile. */
export function isHiddenFrom({ statuses }: ImageView, shownAs: MemoryStatus): boolean {
  return statuses.some((status) => status === 'WITHHELD' || (isHeld(status) && !isHeld(shownAs)));
}

/** In base64; null once erased. */
export async function imageData(store: Store, scope: Scope, source: string): Promise<string | null> {
  const [image] = await findRecords(store.db, scope, 'image', [imageIdOf(source)]);
  return image?.content?.data ?? null;
}
