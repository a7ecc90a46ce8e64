/** A benchmark in the one shape that the harness runs. Only what is under `input` and `text` reaches the service. */

export interface Message {
  text: string;
  role: 'USER' | 'ASSISTANT';
  speaker?: string;
  at: string;
}

export interface Document {
  text: string;
  title?: string;
  triples?: { subject: string; relation: string; object: string }[];
}

/** `label` is what finding it counts as: a turn's id, or its session's. */
export interface Item<Input> {
  label: string;
  input: Input;
}

export interface Question {
  text: string;
  at?: string;
  category: string;
  /** The labels that answer it. With none, it is left out of the retrieval figures. */
  evidence: string[];
  /** Null where the file has none. */
  answer: string | null;
  /** The right reply is that the memory does not say. */
  unanswerable: boolean;
  /** Whether it counts in the overall figure, besides its category's. */
  overall: boolean;
}

/** What goes into one space, and what is asked of it. */
export interface Haystack {
  conversations: Item<Message>[][];
  documents: Item<Document>[];
  questions: Question[];
}

export interface Asked {
  question: string;
  context: string;
  evidenceTexts: string[];
}

export interface Measure {
  name: string;
  /** From 0 to 1, given the distinct labels that were returned, best first. */
  score(returned: string[], evidence: string[], asked: Asked): number;
}

export interface Suite {
  haystacks: Haystack[];
  /** The last is the headline. */
  measures: Measure[];
  /** How many items each recall asks for. */
  limit: number;
}

export function recallAt(depth: number): Measure {
  return {
    name: `Recall@${depth}`,
    score: (returned, evidence) =>
      returned.slice(0, depth).filter((label) => evidence.includes(label)).length / evidence.length,
  };
}

export function allAt(depth: number): Measure {
  return {
    name: `All@${depth}`,
    score: (...outcome) => Number(recallAt(depth).score(...outcome) === 1),
  };
}
