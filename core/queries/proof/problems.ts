export const MOST_PROBLEMS = 100;

export interface Problem {
  /** Ids and positions, never content. */
  text: string;
  /** The space that it tells of; null where it concerns the ledger as a whole. */
  space: string | null;
  /** The event at which it was found. */
  position: number | null;
  /** A record that has no node, which is no fault if a later event removed it. */
  missing?: { id: string; kind: string };
}

export function problemAt({ position, space }: Pick<Problem, 'position' | 'space'>, text: string): Problem {
  return { text, space, position };
}

export function problem(text: string): Problem {
  return { text, space: null, position: null };
}
