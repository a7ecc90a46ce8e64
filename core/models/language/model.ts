/** A provider behind its queues and its breaker, with structured answers validated. */
import pLimit, { type LimitFunction } from 'p-limit';
import type { ZodType } from 'zod';
import { createBreaker } from './breaker.ts';
import { type Call, call, type Outcome } from './call.ts';
import { jsonSchemaOf, type Provider } from './providers.ts';
import type { ModelSettings } from './settings.ts';
import { addUsage, type Answer, type LanguageModel, type ModelFailure, NO_USAGE, type Prompt } from './types.ts';

export function createModel(settings: ModelSettings, provider: Provider): LanguageModel {
  const { timeoutMs, concurrency } = settings;
  const breaker = createBreaker();
  // Two queues, so that a reply never waits behind an import.
  const [replies, analyses] = [pLimit(concurrency), pLimit(concurrency)];
  let enforcesSchemas = true;

  function send(queue: LimitFunction, request: Call): Promise<Omit<Outcome, 'health'>> {
    const queuedAt = Date.now();
    const unsent = (failure: ModelFailure, detail: string): Omit<Outcome, 'health'> => ({
      answer: { failure, detail, usage: NO_USAGE },
      rejected: false,
    });
    return queue(async () => {
      if (request.prompt.signal?.aborted) return unsent('unavailable', 'The caller gave up.');
      if (Date.now() - queuedAt > timeoutMs) return unsent('timeout', 'It waited too long behind other calls.');
      const report = breaker();
      if (typeof report === 'string') return unsent(report, 'Calls are paused after earlier failures.');
      const outcome = await call(provider, timeoutMs, request);
      report(outcome.health, outcome.waitMs);
      return outcome;
    });
  }

  /** An endpoint that rejects a schema, as DeepSeek does, is given it in words from then on. */
  async function askForJson(prompt: Prompt, schema: ZodType): Promise<Answer<string>> {
    const enforced = enforcesSchemas ? await send(analyses, { prompt, options: provider.enforcing(schema) }) : null;
    if (enforced && !enforced.rejected) return enforced.answer;
    const instructions = `${prompt.instructions}\n\nAnswer with JSON alone, in this schema: ${JSON.stringify(jsonSchemaOf(schema))}`;
    const { answer } = await send(analyses, { prompt: { ...prompt, instructions } });
    if (!answer.failure) enforcesSchemas = false;
    return { ...answer, usage: addUsage(enforced?.answer.usage ?? NO_USAGE, answer.usage) };
  }

  return {
    id: `${settings.provider}:${settings.name}`,
    concurrency,
    text: async (prompt) => (await send(replies, { prompt })).answer,
    stream: async (prompt, onText) => (await send(replies, { prompt, onText })).answer,
    async structured(prompt, schema) {
      const answer = await askForJson(prompt, schema);
      if (answer.failure) return answer;
      const parsed = schema.safeParse(objectIn(answer.value));
      return parsed.success
        ? { ...answer, value: parsed.data }
        : { failure: 'malformed', detail: 'The answer is not JSON of the schema.', usage: answer.usage };
    },
  };
}

/** Models that are not held to a schema put fences or remarks around their JSON. */
function objectIn(text: string): unknown {
  try {
    return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  } catch {
    return null;
  }
}
