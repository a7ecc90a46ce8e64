/** A CLIP model of a few thousand seeded weights, in the files that Hugging Face would serve. It has learnt nothing. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [PROJECTION, SIDE, PATCH, POSITIONS, LAYERS] = [8, 12, 4, 48, 2];
const WIDTHS = { text_model: 16, vision_model: 24 };
const CHARACTERS = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));
const MERGES = ['t h', 'th e</w>', 'r e', 're d</w>', 'i s</w>'];
const [START, END] = ['<|startoftext|>', '<|endoftext|>'] as const;
const TOKENS = [
  ...CHARACTERS,
  ...CHARACTERS.map((character) => `${character}</w>`),
  ...MERGES.map((pair) => pair.replace(' ', '')),
  START,
  END,
];

export function writeTinyClip(folder: string): string {
  for (const [file, bytes] of tinyClipFiles()) writeFileSync(join(folder, file), bytes);
  return folder;
}

export function tinyClipFiles(): Map<string, Buffer> {
  const tower = (width: number): object => ({
    hidden_size: width,
    intermediate_size: 2 * width,
    num_hidden_layers: LAYERS,
    num_attention_heads: width / 8,
  });
  const ends = { bos_token_id: TOKENS.indexOf(START), eos_token_id: TOKENS.indexOf(END) };
  // OpenAI's models have one activation and LAION's the other, so each tower takes one.
  const config = {
    model_type: 'clip',
    projection_dim: PROJECTION,
    text_config: {
      ...tower(WIDTHS.text_model),
      ...ends,
      vocab_size: TOKENS.length,
      max_position_embeddings: POSITIONS,
    },
    vision_config: { ...tower(WIDTHS.vision_model), hidden_act: 'gelu', image_size: SIDE, patch_size: PATCH },
  };
  const preprocessor = { size: SIDE, crop_size: SIDE, image_mean: [0.48, 0.46, 0.41], image_std: [0.27, 0.26, 0.28] };
  const json = (value: object): Buffer => Buffer.from(JSON.stringify(value));
  return new Map([
    ['config.json', json(config)],
    ['preprocessor_config.json', json(preprocessor)],
    ['tokenizer.json', json(tokenizer())],
    ['model.safetensors', safetensors()],
  ]);
}

function tokenizer(): object {
  const flags = { special: true, normalized: false, single_word: false, lstrip: false, rstrip: false };
  const offsets = { add_prefix_space: false, trim_offsets: false };
  const words = String.raw`'s|'t|'re|'ve|'m|'ll|'d|[\p{L}]+|[\p{N}]|[^\s\p{L}\p{N}]+`;
  return {
    added_tokens: [START, END].map((content) => ({ id: TOKENS.indexOf(content), content, ...flags })),
    normalizer: { type: 'Sequence', normalizers: [{ type: 'NFC' }, { type: 'Lowercase' }] },
    pre_tokenizer: {
      type: 'Sequence',
      pretokenizers: [
        { type: 'Split', pattern: { Regex: words }, behavior: 'Removed', invert: true },
        { type: 'ByteLevel', ...offsets },
      ],
    },
    post_processor: {
      type: 'RobertaProcessing',
      cls: [START, TOKENS.indexOf(START)],
      sep: [END, TOKENS.indexOf(END)],
      ...offsets,
    },
    decoder: { type: 'ByteLevel', ...offsets },
    model: {
      type: 'BPE',
      unk_token: END,
      end_of_word_suffix: '</w>',
      vocab: Object.fromEntries(TOKENS.map((token, id) => [token, id])),
      merges: MERGES,
    },
  };
}

function shapes(): Map<string, number[]> {
  const { text_model: text, vision_model: vision } = WIDTHS;
  const all = new Map([
    ['logit_scale', []],
    ['text_projection.weight', [PROJECTION, text]],
    ['visual_projection.weight', [PROJECTION, vision]],
    ['text_model.embeddings.token_embedding.weight', [TOKENS.length, text]],
    ['text_model.embeddings.position_embedding.weight', [POSITIONS, text]],
    ['vision_model.embeddings.class_embedding', [vision]],
    ['vision_model.embeddings.patch_embedding.weight', [vision, 3, PATCH, PATCH]],
    ['vision_model.embeddings.position_embedding.weight', [(SIDE / PATCH) ** 2 + 1, vision]],
  ]);
  function layer(name: string, ...shape: number[]): void {
    all.set(`${name}.weight`, shape).set(`${name}.bias`, shape.slice(0, 1));
  }
  layer('text_model.final_layer_norm', text);
  layer('vision_model.pre_layrnorm', vision);
  layer('vision_model.post_layernorm', vision);
  for (const [tower, width] of Object.entries(WIDTHS)) {
    for (let index = 0; index < LAYERS; index++) {
      const own = `${tower}.encoder.layers.${index}`;
      for (const part of ['q', 'k', 'v', 'out']) layer(`${own}.self_attn.${part}_proj`, width, width);
      for (const part of [1, 2]) layer(`${own}.layer_norm${part}`, width);
      layer(`${own}.mlp.fc1`, 2 * width, width);
      layer(`${own}.mlp.fc2`, width, 2 * width);
    }
  }
  return all;
}

function safetensors(): Buffer {
  let seed = 1;
  const random = (): number => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff - 0.5;
  const header: Record<string, object> = {};
  const values: number[] = [];
  for (const [name, shape] of shapes()) {
    const centre = name === 'logit_scale' ? 3 : name.endsWith('.weight') && shape.length === 1 ? 1 : 0;
    const count = shape.reduce((product, length) => product * length, 1);
    header[name] = { dtype: 'F32', shape, data_offsets: [values.length * 4, (values.length + count) * 4] };
    for (let at = 0; at < count; at++) values.push(centre + random());
  }
  const head = Buffer.from(JSON.stringify(header));
  const length = BigUint64Array.of(BigInt(head.length));
  return Buffer.concat([Buffer.from(length.buffer), head, Buffer.from(Float32Array.from(values).buffer)]);
}
