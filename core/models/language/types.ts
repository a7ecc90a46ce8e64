import type { ZodType } from 'zod';

export interface Turn {
  role: 'user' | 'assistant';
  text: string;
}

export interface Prompt {
  instructions: string;
  /** The first and the last are the user's, and the roles alternate. */
  turns: readonly Turn[];
  /** Gives the call up, which is not held against the provider. */
  signal?: AbortSignal;
}

export type ModelFailure = 'timeout' | 'rate-limited' | 'refused' | 'malformed' | 'unavailable';

export interface Usage {
  calls: number;
  inputTokens: number;
  outputTokens: number;
}

/** `detail` is fit for a log: it holds no content and no key. A failed call may have been paid for all the same. */
export type Answer<Value> =
  | { failure: null; value: Value; usage: Usage }
  | { failure: ModelFailure; detail: string; usage: Usage };

/** No method rejects: a failure is an answer. */
export interface LanguageModel {
  /** Such as `openai:gpt-4.1-mini`. */
  readonly id: string;
  /** How many structured calls run at once. Free-text calls have as many places of their own. */
  readonly concurrency: number;
  text(prompt: Prompt): Promise<Answer<string>>;
  /** Like `text`, and hands over each piece as it arrives. It may still fail after some. */
  stream(prompt: Prompt, onText: (piece: string) => void): Promise<Answer<string>>;
  /** `schema` is an object whose fields are all required, which is what the providers can enforce. */
  structured<Value>(prompt: Prompt, schema: ZodType<Value>): Promise<Answer<Value>>;
}

export const NO_USAGE: Usage = { calls: 0, inputTokens: 0, outputTokens: 0 };

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    calls: a.calls + b.calls,
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
  };
}
