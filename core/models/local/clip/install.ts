import { join } from 'node:path';
import { z } from 'zod';
import { locate } from '../files.ts';
import type { ModelOptions } from '../../types.ts';

/** A config leaves out what it shares with ViT-B/32, whose values are the defaults here. */
const TOWER = z.object({
  num_hidden_layers: z.int().positive().default(12),
  hidden_act: z.enum(['quick_gelu', 'gelu']).default('quick_gelu'),
  layer_norm_eps: z.number().default(1e-5),
});
const count = z.int().positive();
const colours = z.tuple([z.number(), z.number(), z.number()]);

const CONFIG = z.object({
  model_type: z.literal('clip'),
  text_config: TOWER.extend({
    num_attention_heads: count.default(8),
    max_position_embeddings: count.default(77),
  }).prefault({}),
  vision_config: TOWER.extend({
    num_attention_heads: count.default(12),
    image_size: count.default(224),
    patch_size: count.default(32),
  }).prefault({}),
});

const PREPROCESSOR = z.object({
  size: z.union([count, z.object({ shortest_edge: count }).transform((size) => size.shortest_edge)]).default(224),
  /** The filter, by Pillow's number. */
  resample: z.literal([0, 1, 2, 3]).default(3),
  do_center_crop: z.literal(true).default(true),
  do_normalize: z.literal(true).default(true),
  rescale_factor: z.number().default(1 / 255),
  image_mean: colours,
  image_std: colours,
});

export type ClipConfig = z.output<typeof CONFIG>;
export type Preprocessor = z.output<typeof PREPROCESSOR>;

/** A CLIP model whose files are on this machine. */
export interface InstalledClip {
  task: 'clip';
  id: string;
  tokenizer: string;
  safetensors: string;
  /** The graphs to run. Where one is missing, it is made from `safetensors`. */
  onnx: { text: string; image: string };
  config: ClipConfig;
  preprocessor: Preprocessor;
}

/** Rises whenever the graphs in the cache change their meaning. */
const FORMAT = 1;

/** Finds CLIP in a folder or on Hugging Face. Once that has succeeded, it needs the network no more. */
export async function installClip(given: string, options: ModelOptions, signal?: AbortSignal): Promise<InstalledClip> {
  const { name, folder, home, has, json } = locate(given, options, signal);
  async function required(file: string): Promise<string> {
    if (await has(file)) return join(folder, file);
    throw new Error(`${name} has no ${file}. Check MEMTRAIL_VISION_CHECKER; a private model needs HF_TOKEN.`);
  }
  async function read<Shape>(file: string, schema: z.ZodType<Shape>): Promise<Shape> {
    await required(file);
    const parsed = schema.safeParse(await json(file));
    if (parsed.success) return parsed.data;
    throw new Error(
      `${name} is no CLIP model that can be run: see ${parsed.error.issues[0]!.path.join('.')} in ${file}.`,
    );
  }

  return {
    task: 'clip',
    id: name,
    config: await read('config.json', CONFIG),
    preprocessor: await read('preprocessor_config.json', PREPROCESSOR),
    tokenizer: await required('tokenizer.json'),
    safetensors: await required('model.safetensors'),
    onnx: { text: join(home, `clip-text-${FORMAT}.onnx`), image: join(home, `clip-image-${FORMAT}.onnx`) },
  };
}
