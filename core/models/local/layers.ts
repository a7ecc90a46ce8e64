/** What every transformer's graph is written with. */
import { type GraphWriter, graphWriter } from './onnx-graph.ts';
import { readSafetensors, type Weights } from './safetensors.ts';

export interface LayerWriter {
  graph: GraphWriter;
  find(name: string): Weights | null;
  /** Like `find`, for weights that the model must have. */
  weights(name: string): Weights;
  constant(weights: Weights): string;
  integer(value: number): string;
  slice(input: string, start: string, end: string, axis: number): string;
  normalised(input: string, name: string): string;
}

export function layerWriter(safetensors: Buffer, epsilon: number): LayerWriter {
  const find = readSafetensors(safetensors);
  const graph = graphWriter();

  function weights(name: string): Weights {
    const found = find(name);
    if (!found) throw new Error(`The model's weights lack ${name}.`);
    return found;
  }
  const constant = ({ shape, values }: Weights): string => graph.constant(shape, values);
  const integer = (value: number): string => graph.constant([1], BigInt64Array.of(BigInt(value)));

  return {
    graph,
    find,
    weights,
    constant,
    integer,
    slice: (input, start, end, axis) => graph.node('Slice', [input, start, end, integer(axis)]),
    normalised(input, name) {
      const parameters = [constant(weights(`${name}.weight`)), constant(weights(`${name}.bias`))];
      return graph.node('LayerNormalization', [input, ...parameters], { epsilon: { f: epsilon } });
    },
  };
}

export function stacked(parts: Weights[]): Weights {
  const [rows, ...rest] = parts[0]!.shape;
  const size = parts[0]!.values.length;
  const values = new Float32Array(size * parts.length);
  parts.forEach((part, index) => values.set(part.values, index * size));
  return { shape: [rows! * parts.length, ...rest], values };
}

export function transposed<Values extends Int8Array | Float32Array>(values: Values, rows: number): Values {
  const columns = values.length / rows;
  const result = values.slice() as Values;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) result[column * rows + row] = values[row * columns + column]!;
  }
  return result;
}
