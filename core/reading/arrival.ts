/** A source on its way in. */
import type { Source, Triple } from '../base/records.ts';
import type { MemoryKind } from '../base/vocabulary.ts';
import type { CleanPicture } from './picture.ts';

export type GivenTriple = Omit<Triple, 'negated'>;

/** A source that is not yet stored. */
export interface Arrival {
  state: Omit<Source['state'], 'evidence' | 'erased'>;
  content: NonNullable<Source['content']>;
  /** The kinds of the secrets that were cut out of any of its fields. */
  secrets: string[];
  triples: GivenTriple[] | null;
  kind: MemoryKind | null;
  image: ArrivingImage | null;
}

export interface ArrivingImage {
  picture: CleanPicture;
  /** Whether the arrival before it is its message. */
  attached: boolean;
  /** Whether the caller gave one. */
  hasCaption: boolean;
  /** Whether a caption of it held a secret. */
  showsSecret: boolean;
  failed: ('caption' | 'check')[];
}
