import { readModelSettings, type ModelSettings } from '../language/settings.ts';
import type { ModelOptions } from '../types.ts';

export type VisionSettings = { model: ModelSettings; clip: null } | { model: ModelSettings | null; clip: string };

/** OpenAI's own ViT-B/32 is published as a pickle alone. This is the same network, as safetensors. */
const DEFAULT_CLIP = 'laion/CLIP-ViT-B-32-laion2B-s34B-b79K';

/** `clip` names the checker, and is null where the vision model checks. */
export function readVisionSettings(env: ModelOptions['env']): VisionSettings {
  const model = readVisionModel(env);
  const checker = env.MEMTRAIL_VISION_CHECKER?.trim() || DEFAULT_CLIP;
  if (checker.toLowerCase() !== 'model') return { model, clip: checker };
  if (!model) throw new Error('MEMTRAIL_VISION_CHECKER is "model", so MEMTRAIL_VISION_MODEL must be set.');
  return { model, clip: null };
}

/** Each MEMTRAIL_MODEL setting has a twin, and none is inherited: the language model's key must not go elsewhere. */
function readVisionModel(env: ModelOptions['env']): ModelSettings | null {
  const renamed = Object.entries(env)
    .filter(([name]) => !name.startsWith('MEMTRAIL_MODEL'))
    .map(([name, value]) => [name.replace(/^MEMTRAIL_VISION_MODEL/, 'MEMTRAIL_MODEL'), value] as const);
  try {
    return readModelSettings(Object.fromEntries(renamed));
  } catch (error) {
    throw new Error((error as Error).message.replaceAll('MEMTRAIL_MODEL', 'MEMTRAIL_VISION_MODEL'));
  }
}
