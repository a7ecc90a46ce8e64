import { type BertConfig, LAYOUTS } from './bert.ts';
import type { Task } from './install.ts';
import { layerWriter, stacked, transposed } from './layers.ts';
import { FLOAT } from './onnx-graph.ts';
import type { Weights } from './safetensors.ts';

/** Processors without VNNI saturate on full 8-bit weights. Within this range every processor multiplies exactly. */
const MATRIX_RANGE = 63;
const TABLE_RANGE = 127;

/** Turns an encoder's weights into an 8-bit ONNX graph that takes one unpadded text at a time. */
export function convert(safetensors: Buffer, config: BertConfig, task: Task): Uint8Array {
  const layout = LAYOUTS.get(config.model_type)!;
  const epsilon = config.layer_norm_eps ?? 1e-12;
  const { graph, find, weights, constant, integer, slice, normalised } = layerWriter(safetensors, epsilon);
  const { node } = graph;

  /** Several layers with one input are multiplied as one. */
  function linear(input: string, ...names: string[]): string {
    const matrix = stacked(names.map((name) => weights(`${name}.weight`)));
    const [rows, columns] = matrix.shape as [number, number];
    const { values, scales } = quantised(matrix, MATRIX_RANGE);
    return node('ort.DynamicQuantizeMatMul', [
      input,
      graph.constant([columns, rows], transposed(values, rows)),
      graph.constant([rows], scales),
      '',
      constant(stacked(names.map((name) => weights(`${name}.bias`)))),
    ]);
  }

  function embedded(): string {
    const ids = graph.input('input_ids');
    const table = weights('embeddings.word_embeddings.weight');
    const { values, scales } = quantised(table, TABLE_RANGE);
    const words = node('Mul', [
      node('Cast', [node('Gather', [graph.constant(table.shape, values), ids])], { to: { i: FLOAT } }),
      node('Gather', [graph.constant([scales.length, 1], scales), ids]),
    ]);
    const first = integer(layout.positionsFollowPadding ? (config.pad_token_id ?? 1) + 1 : 0);
    const end = node('Add', [first, node('Shape', [ids], { start: { i: 1 } })]);
    let sum = node('Add', [words, slice(constant(weights('embeddings.position_embeddings.weight')), first, end, 0)]);
    const types = find('embeddings.token_type_embeddings.weight');
    if (types) {
      const single = types.shape[0] === 1;
      sum = node('Add', [
        sum,
        single ? constant(types) : node('Gather', [constant(types), graph.input('token_type_ids')]),
      ]);
    }
    return normalised(sum, 'embeddings.LayerNorm');
  }

  const firstToken = (input: string): string => slice(input, integer(0), integer(1), 1);
  const layers = config.num_hidden_layers ?? config.n_layers ?? 0;
  let hidden = embedded();
  for (let index = 0; index < layers; index++) {
    const own = (name: string): string => `${layout.layer}.${index}.${name}`;
    const attention = graph.split(linear(hidden, ...layout.attention.map(own)), 3);
    // A classifier reads the first token alone, so the last layer need not finish the others.
    const needed = task === 'rerank' && index === layers - 1 ? firstToken : (all: string): string => all;
    const heads = { num_heads: { i: config.num_attention_heads ?? config.n_heads ?? 0 } };
    const attended = linear(needed(node('ort.MultiHeadAttention', attention, heads)), own(layout.attended));
    hidden = normalised(node('Add', [attended, needed(hidden)]), own(layout.attendedNorm));
    const fed = linear(node('ort.Gelu', [linear(hidden, own(layout.widen))]), own(layout.narrow));
    hidden = normalised(node('Add', [fed, hidden]), own(layout.outputNorm));
  }
  if (task === 'embed') return graph.finish(hidden, 'last_hidden_state');
  const [pooler, activation, classifier] = layout.head;
  return graph.finish(linear(node(activation, [linear(hidden, pooler)]), classifier), 'logits');
}

/** Each row gets a scale of its own. */
function quantised({ shape, values }: Weights, range: number): { values: Int8Array; scales: Float32Array } {
  const [rows, columns] = shape as [number, number];
  const result = { values: new Int8Array(values.length), scales: new Float32Array(rows) };
  for (let row = 0; row < rows; row++) {
    const [from, to] = [row * columns, (row + 1) * columns];
    let largest = 0;
    for (let at = from; at < to; at++) largest = Math.max(largest, Math.abs(values[at]!));
    const scale = largest / range || 1;
    for (let at = from; at < to; at++) result.values[at] = Math.round(values[at]! / scale);
    result.scales[row] = scale;
  }
  return result;
}
