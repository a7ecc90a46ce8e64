import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import type { InferenceSession } from 'onnxruntime-common';
import ort from 'onnxruntime-node';
import { unit } from '../vectors.ts';
import { writeAtomically } from './download.ts';
import type { InstalledModel, Pooling } from './install.ts';

/** One text to embed, a query and a text to score, or for CLIP an image in place of the text. */
export interface Input {
  text: string;
  pair?: string;
  image?: Uint8Array;
}

/** No token is longer than this on average, so the rest of a long text need not be tokenised. */
const CHARACTERS_PER_TOKEN = 10;
const QUERY_SHARE = 0.25;
const PAIR_TOKENS = 256;

/** A session of one thread has no thread pool, whose idle threads would spin. */
export function openSession(path: string): Promise<InferenceSession> {
  return ort.InferenceSession.create(path, { intraOpNumThreads: 1, interOpNumThreads: 1, logSeverityLevel: 3 });
}

/**
 * Loads a model, and answers a function that runs it. Texts run one at a time, because an 8-bit result would
 * otherwise depend on the rest of its batch.
 */
export async function loadModel(model: InstalledModel): Promise<(input: Input) => Promise<Float32Array>> {
  if (model.safetensors && !existsSync(model.onnx)) {
    const { convert } = await import('./convert.ts');
    const graph = convert(await readFile(model.safetensors), model.config, model.task);
    await writeAtomically(model.onnx, (draft) => writeFile(draft, graph));
  }
  const json = async (file: string): Promise<object> => {
    const path = join(model.folder, file);
    return existsSync(path) ? (JSON.parse(await readFile(path, 'utf8')) as object) : {};
  };
  const tokenizer = new Tokenizer(await json('tokenizer.json'), await json('tokenizer_config.json'));
  const session = await openSession(model.onnx);
  const unknown = tokenizer.model?.unk_token_id ?? 0;
  const tokensOf = (text: string, most: number): string[] =>
    tokenizer.tokenize(text.slice(0, most * CHARACTERS_PER_TOKEN)).slice(0, most);

  return async ({ text, pair }) => {
    const room = Math.min(model.maxTokens, pair === undefined ? Infinity : PAIR_TOKENS) - 4;
    const first = tokensOf(text, pair === undefined ? room : Math.floor(room * QUERY_SHARE));
    const second = pair === undefined ? null : tokensOf(pair, room - first.length);
    const framed = tokenizer.post_processor?.post_process(first, second, true) ?? { tokens: first };
    const columns: Record<string, number[]> = {
      input_ids: framed.tokens.map((token: string) => tokenizer.token_to_id(token) ?? unknown),
      attention_mask: framed.tokens.map(() => 1),
      token_type_ids: framed.token_type_ids ?? framed.tokens.map(() => 0),
    };
    const feeds = session.inputNames.map((name) => {
      const values = BigInt64Array.from(columns[name] ?? [], BigInt);
      return [name, new ort.Tensor('int64', values, [1, values.length])] as const;
    });
    const output = (await session.run(Object.fromEntries(feeds)))[session.outputNames[0]!]!;
    const values = output.data as Float32Array;
    if (model.task === 'embed') return pooled(values, output.dims.at(-1)!, model.pooling);
    return Float32Array.of(values.length === 2 ? values[1]! - values[0]! : values[0]!);
  };
}

function pooled(tokens: Float32Array, width: number, pooling: Pooling): Float32Array {
  if (pooling === 'lasttoken') return unit(tokens.slice(-width));
  const vector = tokens.slice(0, width);
  for (let start = width; pooling !== 'cls' && start < tokens.length; start += width) {
    for (let at = 0; at < width; at++) {
      const value = tokens[start + at]!;
      vector[at] = pooling === 'max' ? Math.max(vector[at]!, value) : vector[at]! + value;
    }
  }
  return unit(vector);
}
