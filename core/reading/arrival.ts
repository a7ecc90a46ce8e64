/** A source on its way in. */
import type { Source, Triple } from '../base/records.ts';
import type { Span } from '../base/spans.ts';
import type { MemoryKind, Role } from '../base/vocabulary.ts';
import type { CleanPicture } from './picture.ts';
import type { Earlier } from './screen/index.ts';

export type GivenTriple = Omit<Triple, 'negated'>;

/** How many turns before a message it is read in the light of. */
export const TURNS_READ = 6;

export interface EarlierTurn {
  /** The id of its source, or of its arrival where it came in the same request. */
  source: string;
  role: Role | null;
  speaker: string | null;
  /** Erased words are spaces, so that spans keep their meaning. */
  text: string;
  /** Words that are held or withheld, on which no fact may draw. In the same request, screening is yet to tell. */
  hidden: Span[];
}

/** A source that is not yet stored. */
export interface Arrival {
  /** Names it within its request. */
  id: string;
  /** For a message: the turns before it in its conversation, the latest last. */
  before: EarlierTurn[];
  /** The same as screening hears them. A retried question is among these, since its answer may never have been stored. */
  heard?: Earlier[];
  state: Omit<Source['state'], 'evidence' | 'erased'>;
  content: NonNullable<Source['content']>;
  /** The kinds of the secrets that were cut out of any of its fields. */
  secrets: string[];
  /** How many stretches were cut out of a document because they had been erased from one. */
  erasedBefore?: number;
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
