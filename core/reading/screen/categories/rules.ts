import type { Category } from '../../../base/categories.ts';

/** What gives one category away. The sources are written with `phrases`, and matched against a sentence's reading. */
export interface Rules {
  category: Category;
  /** Turns of phrase that borrow the category's words. They are blanked before anything else is matched. */
  idioms: string;
  /** What settles it when a person is said to be it: "I am a lapsed…". */
  identities?: string;
  /** What settles it after a person and any helping verbs: "my sister has just been…". */
  predicates?: string;
  /** What settles it after "my", "her" or "Tom's". */
  possessions?: string;
  /** Wordings that settle it wherever they stand. */
  statements: string;
  /** The category's own words, which still leave open whether anything is said about a person. */
  terms: string;
  /** How much less resemblance a sentence needs when it has one of `terms`: the more, the fewer other uses they have. */
  headStart: number;
  /** Terms in other languages, which an English embedder cannot judge. */
  foreign: string;
  /** Everyday words that a paraphrase is likely to use. They only send a sentence to the embedder. */
  hints: string;
  /** Wordings by which a question asks for this, besides those above: "what do you take for it?". */
  questions?: string;
  /** What such a question may also be answered with, and is ordinary: "only a nut allergy". */
  ordinary?: string;
  /** Wordings by which either side shows that the talk is of this: "what brings you in today?". */
  setting?: string;
  /** Everyday words that settle it in such talk. */
  inSetting?: string;
  /** What the embedder compares a sentence with, one to a line. */
  examples: { held: string; harmless: string };
}
