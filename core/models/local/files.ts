import { existsSync, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import type { ModelOptions } from '../types.ts';
import { digestOf } from './download.ts';
import { fetcher } from './hub.ts';

/** A model's files, in a folder or on Hugging Face. */
export interface ModelFiles {
  /** The repository's name, or the last part of the folder's. */
  name: string;
  /** Holds the model as its makers published it. */
  folder: string;
  /** Holds what is made from it. */
  home: string;
  /** Downloads the file into `folder`, unless it is there already. */
  has(file: string): Promise<boolean>;
  json<Shape>(file: string): Promise<Shape | null>;
}

export const ONNX_FILES = ['onnx/model_quantized.onnx', 'onnx/model.onnx', 'model_quantized.onnx', 'model.onnx'];

/** `signal` breaks off a download. */
export function locate(name: string, options: ModelOptions, signal?: AbortSignal): ModelFiles {
  const models = join(
    options.cacheDir ?? options.env.MEMTRAIL_CACHE ?? join(homedir(), '.cache', 'memtrail'),
    'models',
  );
  const local = statSync(name, { throwIfNoEntry: false })?.isDirectory();
  if (!local && !/^\w[\w.-]*\/\w[\w.-]*(?:@\w[\w.-]*)?$/.test(name)) {
    throw new Error(`"${name}" is neither a folder nor a Hugging Face model, which is written maker/model.`);
  }
  const home = join(models, local ? `folder--${fingerprint(name)}` : name.replace('/', '--'));
  const folder = local ? resolve(name) : home;
  const [repository = name, revision] = name.split('@');
  const has = local
    ? async (file: string) => existsSync(join(folder, file))
    : fetcher({ name: repository, revision, folder }, options, signal);
  return {
    name: local ? basename(folder) : repository,
    folder,
    home,
    has,
    json: async (file) => ((await has(file)) ? JSON.parse(await readFile(join(folder, file), 'utf8')) : null),
  };
}

/** Changes when the folder's files do. */
function fingerprint(folder: string): string {
  const files = [...readdirSync(folder).sort(), ...ONNX_FILES, '1_Pooling/config.json'].map((file) => {
    const stat = statSync(join(folder, file), { throwIfNoEntry: false });
    return `${file} ${stat?.size} ${stat?.mtimeMs}`;
  });
  return digestOf(resolve(folder), ...files);
}
