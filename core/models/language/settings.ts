/** Reads the MEMTRAIL_MODEL settings. A message never repeats a value, which could be a misplaced key. */
import { z } from 'zod';
import { needPackages } from '../optional.ts';

const PROVIDERS = {
  openai: { keys: ['OPENAI_API_KEY'], urlVariable: 'OPENAI_BASE_URL', url: 'https://api.openai.com/v1' },
  anthropic: { keys: ['ANTHROPIC_API_KEY'], urlVariable: 'ANTHROPIC_BASE_URL', url: 'https://api.anthropic.com' },
  google: {
    keys: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
    urlVariable: 'GOOGLE_GEMINI_BASE_URL',
    url: 'https://generativelanguage.googleapis.com',
  },
};

export interface ModelSettings {
  provider: keyof typeof PROVIDERS;
  name: string;
  url: string;
  key: string;
  timeoutMs: number;
  concurrency: number;
}

export function readModelSettings(env: NodeJS.ProcessEnv): ModelSettings | null {
  const given = (variable: string): string | undefined => env[variable]?.trim() || undefined;
  function checked<Value>(variable: string, schema: z.ZodType<Value>, wanted: string): Value | undefined {
    const parsed = schema.optional().safeParse(given(variable));
    if (!parsed.success) throw new Error(`${variable} must be ${wanted}.`);
    return parsed.data;
  }
  const address = (variable: string): string | undefined =>
    checked(variable, z.url({ protocol: /^https?$/ }), 'an address that starts with http:// or https://');

  const model = given('MEMTRAIL_MODEL');
  if (!model) return null;
  const [, prefix, name] = /^(openai|anthropic|google):\s*(\S.*)$/i.exec(model) ?? [];
  if (!prefix || !name) throw new Error('MEMTRAIL_MODEL must be openai:NAME, anthropic:NAME or google:NAME.');
  const provider = prefix.toLowerCase() as ModelSettings['provider'];
  const usual = PROVIDERS[provider];

  const elsewhere = address('MEMTRAIL_MODEL_URL');
  const url = elsewhere ?? address(usual.urlVariable);
  // A provider's own key is not handed to somebody else's endpoint.
  const key = given('MEMTRAIL_MODEL_KEY') ?? (elsewhere ? undefined : usual.keys.map(given).find(Boolean));
  if (!key && !url) {
    throw new Error(
      `MEMTRAIL_MODEL names ${provider}, so set ${usual.keys[0]}, or MEMTRAIL_MODEL_URL for another endpoint.`,
    );
  }
  const seconds = checked('MEMTRAIL_MODEL_TIMEOUT', z.coerce.number().positive().max(300), 'seconds, at most 300');
  const concurrency = checked('MEMTRAIL_MODEL_CONCURRENCY', z.coerce.number().int().min(1), 'a whole number from 1');
  return {
    provider,
    name,
    url: (url ?? usual.url).replace(/\/$/, ''),
    key: key ?? 'none',
    timeoutMs: (seconds ?? 60) * 1000,
    concurrency: concurrency ?? 8,
  };
}

const CLIENTS = { openai: '@langchain/openai', anthropic: '@langchain/anthropic', google: '@langchain/google-genai' };

/** Refuses, saying what to install, unless the provider's client is there. */
export function needClient(provider: keyof typeof CLIENTS): void {
  needPackages(`A model of ${provider}`, ['@langchain/core', CLIENTS[provider]]);
}
