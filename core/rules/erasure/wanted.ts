/** How tracing, which reads nothing itself, asks for more of the graph as it goes. */

export type Wanted =
  /** These records; the sources of these memories; and those with all their other memories in the same words. */
  | { need: 'memories' | 'sources' | 'sourcesOf' | 'surroundings'; ids: readonly string[] }
  /** The images that came with these messages, and the summaries and reflections that rest on these memories. */
  | { need: 'attached' | 'derived'; ids: readonly string[] }
  /** The assistant's messages that could echo each memory, which a recall may have shown as any of `shownAs`. */
  | { need: 'replies'; memories: { id: string; shownAs: string[] }[] };

export interface Replies {
  memory: string;
  replies: string[];
}

/** Each step goes on once what it wants is in the journal. Only `replies` has an answer besides. */
export type Tracing<Result> = Generator<Wanted, Result, Replies[]>;
