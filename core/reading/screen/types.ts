import type { Source } from '../../base/records.ts';
import type { Role } from '../../base/vocabulary.ts';

/** `speech` is a person's message, `reply` the assistant's, and `prose` a document or a tool's output. */
export type Mode = 'speech' | 'reply' | 'prose';

/** A person's picture is about their own life, whoever captioned it. */
export function modeOf({ role, type }: { role: Role | null; type?: Source['state']['type'] }): Mode {
  if (role === 'USER' || (type === 'image' && role === null)) return 'speech';
  return role === 'ASSISTANT' ? 'reply' : 'prose';
}

/** A turn before the text that is screened. */
export interface Earlier {
  text: string;
  /** Whether it is by the text's own speaker. */
  own: boolean;
}

export interface Screening {
  text: string;
  mode: Mode;
  /** Oldest first. */
  before?: readonly Earlier[];
}

/** Text with its secrets replaced by markers such as `[secret:password]`. */
export interface Redacted {
  text: string;
  /** The kind of each secret that was cut out, in order. */
  secrets: string[];
}
