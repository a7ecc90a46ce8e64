import type { Category } from '../base/categories.ts';
import type { Span } from '../base/spans.ts';
import type { Arrival } from './arrival.ts';
import type { Extraction, Mention } from './extract/types.ts';
import type { Proposal } from './proposals.ts';
import type { Screened } from './screen/index.ts';

export interface Analysis {
  /** With the words of blocked categories cut out. */
  arrival: Arrival;
  blocked: Category[];
  /** Empty where it has no words to keep. */
  passages: Span[];
  /** Whether it only greets, thanks or reacts. It is then kept, and not read. */
  filler: boolean;
  /** Whether it is a person's message with someone else's "I" in it. */
  pasted: boolean;
  /** The source of the speaker's last turn, where it takes that back. */
  takesBack: string | null;
  findings: Screened[];
  /** What was found in the title or the speaker's name, which are shown with every passage. */
  labelCategories: Category[];
  mentions: Mention[];
  proposals: Proposal[];
  fallback: Extraction['fallback'];
}
