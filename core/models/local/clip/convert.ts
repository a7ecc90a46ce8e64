/**
 * Turns CLIP's weights into two ONNX graphs, whose outputs' dot product is its logit. They keep 32-bit weights, and so
 * give the figures of the model as it was published.
 */
import { type LayerWriter, layerWriter, stacked, transposed } from '../layers.ts';
import { FLOAT } from '../onnx-graph.ts';
import type { Weights } from '../safetensors.ts';
import type { ClipConfig } from './install.ts';

const ACTIVATIONS = { quick_gelu: 'ort.QuickGelu', gelu: 'ort.Gelu' };

/** Takes one unpadded text, and answers a unit vector. */
export function convertText(safetensors: Buffer, { text_config: config }: ClipConfig): Uint8Array {
  const writer = layerWriter(safetensors, config.layer_norm_eps);
  const { graph, weights, constant, integer, slice, normalised } = writer;
  const { node } = graph;
  const table = (name: string): string => constant(weights(`text_model.embeddings.${name}_embedding.weight`));

  const ids = graph.input('input_ids');
  const length = node('Shape', [ids], { start: { i: 1 } });
  const embedded = node('Add', [
    node('Gather', [table('token'), ids]),
    slice(table('position'), integer(0), length, 0),
  ]);
  const last = slice(encoded(writer, embedded, 'text_model', config), integer(-1), length, 1);
  return graph.finish(projected(writer, normalised(last, 'text_model.final_layer_norm'), 'text_projection'), 'vector');
}

/** Takes one picture as a row for each patch, and answers a vector whose length is the model's logit scale. */
export function convertImage(safetensors: Buffer, { vision_config: config }: ClipConfig): Uint8Array {
  const writer = layerWriter(safetensors, config.layer_norm_eps);
  const { graph, weights, constant, integer, slice, normalised } = writer;
  const { node } = graph;
  const own = (name: string): Weights => weights(`vision_model.embeddings.${name}`);

  // Patches do not overlap, so their convolution is a product of matrices.
  const patches = node('MatMul', [graph.input('patches', FLOAT), matrix(writer, own('patch_embedding.weight'))]);
  const { values } = own('class_embedding');
  const tokens = node('Concat', [graph.constant([1, 1, values.length], values), patches], { axis: { i: 1 } });
  const placed = node('Add', [tokens, constant(own('position_embedding.weight'))]);
  // The misspelling is the published name.
  const hidden = encoded(writer, normalised(placed, 'vision_model.pre_layrnorm'), 'vision_model', config);
  const first = normalised(slice(hidden, integer(0), integer(1), 1), 'vision_model.post_layernorm');
  const scale = node('Exp', [constant(weights('logit_scale'))]);
  return graph.finish(node('Mul', [projected(writer, first, 'visual_projection'), scale]), 'vector');
}

function encoded(
  writer: LayerWriter,
  input: string,
  tower: 'text_model' | 'vision_model',
  config: ClipConfig['text_config' | 'vision_config'],
): string {
  const { graph, weights, constant, normalised } = writer;
  const { node } = graph;
  const parameters = (...names: string[]): [matrix: string, bias: string] => [
    matrix(writer, stacked(names.map((name) => weights(`${name}.weight`)))),
    constant(stacked(names.map((name) => weights(`${name}.bias`)))),
  ];
  function linear(from: string, name: string): string {
    const [weight, bias] = parameters(name);
    return node('Add', [node('MatMul', [from, weight]), bias]);
  }

  let hidden = input;
  for (let index = 0; index < config.num_hidden_layers; index++) {
    const own = (name: string): string => `${tower}.encoder.layers.${index}.${name}`;
    const projections = parameters(...['q', 'k', 'v'].map((part) => own(`self_attn.${part}_proj`)));
    const attended = node('ort.Attention', [normalised(hidden, own('layer_norm1')), ...projections], {
      num_heads: { i: config.num_attention_heads },
      unidirectional: { i: tower === 'text_model' ? 1 : 0 },
    });
    hidden = node('Add', [hidden, linear(attended, own('self_attn.out_proj'))]);
    const widened = linear(normalised(hidden, own('layer_norm2')), own('mlp.fc1'));
    hidden = node('Add', [hidden, linear(node(ACTIVATIONS[config.hidden_act], [widened]), own('mlp.fc2'))]);
  }
  return hidden;
}

function projected(writer: LayerWriter, input: string, name: string): string {
  const { node } = writer.graph;
  return node('LpNormalization', [node('MatMul', [input, matrix(writer, writer.weights(`${name}.weight`))])]);
}

/** Weights are stored with a row for each output, and multiplied with a column for each. */
function matrix({ graph }: LayerWriter, { shape, values }: Weights): string {
  const outputs = shape[0]!;
  return graph.constant([values.length / outputs, outputs], transposed(values, outputs));
}
