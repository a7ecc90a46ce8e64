/** The optional language model: OpenAI or a compatible endpoint, Anthropic, or Gemini. */
import { needClient, readModelSettings } from './settings.ts';
import type { LanguageModel } from './types.ts';

export { addUsage, NO_USAGE } from './types.ts';
export type { Answer, LanguageModel, ModelFailure, Prompt, Turn, Usage } from './types.ts';

/** Null where MEMTRAIL_MODEL names none. It makes no call, so the service starts while a provider is down. */
export async function openLanguageModel(env: NodeJS.ProcessEnv): Promise<LanguageModel | null> {
  const settings = readModelSettings(env);
  if (!settings) return null;
  needClient(settings.provider);
  const [{ createModel }, { connect }] = await Promise.all([import('./model.ts'), import('./providers.ts')]);
  return createModel(settings, await connect(settings));
}
