import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ModelOptions } from '../types.ts';
import { type BertConfig, isConvertible } from './bert.ts';
import { digestOf, writeAtomically } from './download.ts';
import { locate, type ModelFiles, ONNX_FILES } from './files.ts';

export type Task = 'embed' | 'rerank';
export type Pooling = 'mean' | 'cls' | 'max' | 'lasttoken';

/** sentence-transformers names each mode in `pooling_mode`, and used to give each a flag. */
type PoolingConfig = { pooling_mode?: string | string[] } & Record<string, unknown>;
const POOLING_FLAGS: Record<string, string> = {
  pooling_mode_cls_token: 'cls',
  pooling_mode_mean_tokens: 'mean',
  pooling_mode_max_tokens: 'max',
};

/** A model whose files are on this machine. */
export interface InstalledModel {
  task: Task;
  /** The model's name and a digest of its weights. */
  id: string;
  /** Holds the tokenizer, and the model as its makers published it. */
  folder: string;
  /** The graph to run. Where it is missing, it is made from `safetensors`. */
  onnx: string;
  safetensors: string | null;
  config: BertConfig;
  maxTokens: number;
  pooling: Pooling;
  prompts: Record<string, string>;
}

/** Rises whenever what is kept in the cache changes its meaning. */
const FORMAT = 1;

/** Finds a model in a folder or on Hugging Face. Once that has succeeded, it needs the network no more. */
export async function install(name: string, task: Task, options: ModelOptions): Promise<InstalledModel> {
  const files = locate(name, options);
  const { home, folder } = files;
  const manifest = join(home, `${task}-${FORMAT}.json`);
  const located = (model: InstalledModel): InstalledModel => ({
    ...model,
    folder,
    onnx: join(model.safetensors ? home : folder, model.onnx),
    safetensors: model.safetensors && join(folder, model.safetensors),
  });
  if (existsSync(manifest)) {
    const model = located(JSON.parse(await readFile(manifest, 'utf8')) as InstalledModel);
    if (existsSync(model.onnx) || (model.safetensors && existsSync(model.safetensors))) return model;
    await rm(manifest, { force: true });
  }
  const model = await describe(files, task);
  await writeAtomically(manifest, (draft) => writeFile(draft, JSON.stringify(model)));
  return located(model);
}

const CLS_FAMILIES = /bge|arctic-embed|mxbai/i;

function poolingOf(name: string, config: PoolingConfig | null): Pooling {
  const flagged = Object.keys(config ?? {}).filter((key) => key.startsWith('pooling_mode_') && config?.[key] === true);
  const modes = [
    config?.pooling_mode ?? flagged.map((flag) => POOLING_FLAGS[flag] ?? flag.replace('pooling_mode_', '')),
  ].flat();
  if (modes.length === 0) return CLS_FAMILIES.test(name) ? 'cls' : 'mean';
  const mode = (['mean', 'cls', 'max', 'lasttoken'] as const).find((known) => known === modes.join());
  if (!mode) throw new Error(`${name} pools by ${modes.join(' and ')}. Only mean, cls, max and lasttoken can be run.`);
  return mode;
}

/** Reads how a model wants to be run. Its paths are relative, so that the cache can be moved. */
async function describe({ name, folder, has, json }: ModelFiles, task: Task): Promise<InstalledModel> {
  async function weightsFile(config: BertConfig): Promise<string> {
    for (const file of [...(isConvertible(config) ? ['model.safetensors'] : []), ...ONNX_FILES]) {
      if (await has(file)) return file;
    }
    throw new Error(`${name} has no ONNX file, and no model.safetensors of a BERT, RoBERTa or DistilBERT encoder.`);
  }

  const config = await json<BertConfig>('config.json');
  if (!config) throw new Error(`${name} has no config.json. Check the name; a private model needs HF_TOKEN.`);
  if (task === 'rerank' && !config.architectures?.some((kind) => kind.endsWith('ForSequenceClassification'))) {
    throw new Error(`${name} is not a cross-encoder, so it cannot rerank.`);
  }
  if (!(await has('tokenizer.json'))) throw new Error(`${name} has no tokenizer.json.`);
  const [, pooling, limits, usage] = await Promise.all([
    has('tokenizer_config.json'),
    json<PoolingConfig>('1_Pooling/config.json'),
    json<{ max_seq_length?: number }>('sentence_bert_config.json'),
    json<{ prompts?: Record<string, string> }>('config_sentence_transformers.json'),
  ]);
  const mode = task === 'embed' ? poolingOf(name, pooling) : 'mean';
  const weights = await weightsFile(config);
  const converted = weights.endsWith('.safetensors');
  // The first release read only this flag. Its vectors of a model that it thus misread must not pass for this one's.
  const firstRead = (pooling?.pooling_mode_cls_token ?? CLS_FAMILIES.test(name)) ? 'cls' : 'mean';
  const misread = task === 'embed' && mode !== firstRead;
  return {
    task,
    id: `${name}@${digestOf(await readFile(join(folder, weights)))}${misread ? ` ${mode}` : ''}`,
    folder: '.',
    onnx: converted ? `${task}-${FORMAT}.onnx` : weights,
    safetensors: converted ? weights : null,
    config,
    maxTokens: Math.min(limits?.max_seq_length ?? 512, config.max_position_embeddings ?? 512, 512),
    pooling: mode,
    prompts: usage?.prompts ?? {},
  };
}
