import type { Usage } from '../language/types.ts';

/** An image as it is stored: decoded once, turned upright, and encoded anew without its metadata. */
export interface Picture {
  mediaType: 'image/jpeg' | 'image/png' | 'image/webp';
  bytes: Uint8Array;
}

/** Is told what each call to a provider cost, a failed one too. */
export type Meter = (usage: Usage) => void;

export interface Captioner {
  name: string;
  caption(picture: Picture, meter?: Meter): Promise<string>;
}

export interface Checker {
  name: string;
  /** For each claim, a short English sentence, how well the picture supports it: from 0 to 1, and 0.5 is undecided. */
  check(picture: Picture, claims: readonly string[], meter?: Meter): Promise<number[]>;
}

/** Both load their model on first use, and reject where it cannot be loaded or gives no answer. */
export interface Vision {
  captioner: Captioner | null;
  checker: Checker;
  close(): Promise<void>;
}
