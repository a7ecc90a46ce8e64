/**
 * What differs between the providers' LangChain clients. Only the one in use is loaded.
 *
 * Clients are called through `_generate` and `_streamResponseChunks`, the methods that every LangChain model
 * implements. `invoke` and `stream` wrap those in callbacks, which LANGSMITH_TRACING or LANGCHAIN_VERBOSE would turn
 * into a copy of every prompt. The address and the key are always given, so that no other variable redirects a call.
 */
import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { toJSONSchema, type ZodType } from 'zod';
import type { ModelSettings } from './settings.ts';

export interface Provider {
  client(signal: AbortSignal): Pick<BaseChatModel, '_generate' | '_streamResponseChunks'>;
  /** The call options that make the provider keep to a schema. */
  enforcing(schema: ZodType): object;
}

/** Some provider refuses each of these. The answer is validated against the whole schema afterwards. */
const UNPORTABLE = 'default minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems';

export function jsonSchemaOf(schema: ZodType, target: 'draft-7' | 'openapi-3.0' = 'draft-7'): Record<string, unknown> {
  const dropped = [...UNPORTABLE.split(' '), ...(target === 'openapi-3.0' ? ['additionalProperties'] : [])];
  const json = toJSONSchema(schema, {
    target,
    override: ({ jsonSchema }) => dropped.forEach((keyword) => delete jsonSchema[keyword]),
  });
  return Object.fromEntries(Object.entries(json).filter(([keyword]) => keyword !== '$schema'));
}

interface GeminiSdk {
  generateContent(request: unknown, options: object): Promise<unknown>;
  generateContentStream(request: unknown, options: object): Promise<{ response: Promise<unknown> }>;
}

export async function connect({ provider, name, url, key }: ModelSettings): Promise<Provider> {
  const common = { model: name, apiKey: key, maxRetries: 0 };
  switch (provider) {
    case 'openai': {
      const { ChatOpenAICompletions } = await import('@langchain/openai');
      const client = new ChatOpenAICompletions({ ...common, configuration: { baseURL: url, logLevel: 'off' } });
      // Given a schema, LangChain has the SDK parse the answer, which throws a cut-off one away with its token counts.
      Object.assign(client, {
        completionWithRetry(request: never, { signal }: { signal: AbortSignal }) {
          const options = client._getClientOptions({ signal });
          return client.client.chat.completions.create(request, options);
        },
      });
      return {
        client: () => client,
        enforcing: (schema) => ({
          response_format: {
            type: 'json_schema',
            json_schema: { name: 'answer', strict: true, schema: jsonSchemaOf(schema) },
          },
        }),
      };
    }
    case 'anthropic': {
      const { ChatAnthropic } = await import('@langchain/anthropic');
      const client = new ChatAnthropic({
        ...common,
        anthropicApiUrl: url,
        clientOptions: { authToken: null, logLevel: 'off' },
      });
      return {
        client: () => client,
        enforcing: (schema) => ({ outputConfig: { format: { type: 'json_schema', schema: jsonSchemaOf(schema) } } }),
      };
    }
    case 'google': {
      const { ChatGoogleGenerativeAI } = await import('@langchain/google-genai');
      return {
        client(signal) {
          const client = new ChatGoogleGenerativeAI({ ...common, baseUrl: url });
          // LangChain passes no signal to a plain call. Of a stream it ignores the `response` promise, whose rejection
          // would end the process when the stream breaks.
          const inner = client as unknown as { client: GeminiSdk };
          const sdk = inner.client;
          inner.client = {
            generateContent: (request) => sdk.generateContent(request, { signal }),
            async generateContentStream(request) {
              const result = await sdk.generateContentStream(request, { signal });
              result.response.catch(() => undefined);
              return result;
            },
          };
          return client;
        },
        enforcing: (schema) => ({ responseSchema: jsonSchemaOf(schema, 'openapi-3.0') }),
      };
    }
  }
}
