/** Runs in a worker process. */
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { Tokenizer } from '@huggingface/tokenizers';
import type { InferenceSession, Tensor } from 'onnxruntime-common';
import ort from 'onnxruntime-node';
import { writeAtomically } from '../download.ts';
import { type Input, openSession } from '../inference.ts';
import { convertImage, convertText } from './convert.ts';
import type { InstalledClip } from './install.ts';
import { patchesOf } from './patches.ts';

/** Answers a function that gives the vector of an image or a text: an empty one for a text too long to read whole. */
export async function loadClip(model: InstalledClip): Promise<(input: Input) => Promise<Float32Array>> {
  const { config, onnx } = model;
  await convertMissing(model);
  const tokenizer = new Tokenizer(JSON.parse(await readFile(model.tokenizer, 'utf8')) as object, {});
  const [texts, images] = [await openSession(onnx.text), await openSession(onnx.image)];
  const run = async (session: InferenceSession, input: Tensor): Promise<Float32Array> =>
    (await session.run({ [session.inputNames[0]!]: input })).vector!.data as Float32Array;

  return async ({ text, image }) => {
    if (image) {
      const patches = await patchesOf(image, model);
      const width = 3 * config.vision_config.patch_size ** 2;
      return run(images, new ort.Tensor('float32', patches, [1, patches.length / width, width]));
    }
    // The space keeps a text from spelling a control token, such as <|endoftext|>.
    const { ids } = tokenizer.encode(text.replaceAll('<|', '< |'));
    if (ids.length > config.text_config.max_position_embeddings) return new Float32Array();
    return run(texts, new ort.Tensor('int64', BigInt64Array.from(ids, BigInt), [1, ids.length]));
  };
}

async function convertMissing({ config, onnx, safetensors }: InstalledClip): Promise<void> {
  if (existsSync(onnx.text) && existsSync(onnx.image)) return;
  const weights = await readFile(safetensors);
  await writeAtomically(onnx.text, (draft) => writeFile(draft, convertText(weights, config)));
  await writeAtomically(onnx.image, (draft) => writeFile(draft, convertImage(weights, config)));
}
