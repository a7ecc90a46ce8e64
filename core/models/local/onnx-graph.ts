import protobuf from 'protobufjs/light.js';

type Attributes = Record<string, { i: number } | { f: number }>;
type Values = Float32Array | Int8Array | BigInt64Array;

/** Writes an ONNX graph. Each call answers the names of the values that it adds. */
export interface GraphWriter {
  input(name: string, element?: number): string;
  constant(shape: number[], values: Values): string;
  node(operator: string, inputs: string[], attributes?: Attributes): string;
  split(input: string, parts: number): string[];
  finish(value: string, outputName: string): Uint8Array;
}

export const FLOAT = 1;
const INT8 = 3;
const INT64 = 7;
const RUNTIME_DOMAIN = 'com.microsoft';

/** The fields of onnx.proto that are written here, by their numbers there. */
const MESSAGES: Record<string, Record<string, [id: number, type: string, rule?: 'repeated']>> = {
  Model: { irVersion: [1, 'int64'], graph: [7, 'Graph'], opsets: [8, 'Opset', 'repeated'] },
  Opset: { domain: [1, 'string'], version: [2, 'int64'] },
  Graph: {
    nodes: [1, 'Node', 'repeated'],
    name: [2, 'string'],
    constants: [5, 'Tensor', 'repeated'],
    inputs: [11, 'Value', 'repeated'],
    outputs: [12, 'Value', 'repeated'],
  },
  Node: {
    inputs: [1, 'string', 'repeated'],
    outputs: [2, 'string', 'repeated'],
    operator: [4, 'string'],
    attributes: [5, 'Attribute', 'repeated'],
    domain: [7, 'string'],
  },
  Attribute: { name: [1, 'string'], f: [2, 'float'], i: [3, 'int64'], type: [20, 'int32'] },
  Tensor: { shape: [1, 'int64', 'repeated'], type: [2, 'int32'], name: [8, 'string'], bytes: [9, 'bytes'] },
  Value: { name: [1, 'string'], type: [2, 'Type'] },
  Type: { tensor: [1, 'TensorType'] },
  TensorType: { element: [1, 'int32'] },
};

function encodeModel(model: object): Uint8Array {
  const root = new protobuf.Root();
  for (const [name, fields] of Object.entries(MESSAGES)) {
    const message = new protobuf.Type(name);
    for (const [field, [id, type, rule]] of Object.entries(fields))
      message.add(new protobuf.Field(field, id, type, rule));
    root.add(message);
  }
  return root.lookupType('Model').encode(model).finish();
}

/** An operator written `ort.Name` is one of ONNX Runtime's own. */
export function graphWriter(): GraphWriter {
  const graph = { name: 'encoder', nodes: [] as object[], constants: [] as object[], inputs: [] as object[] };
  let count = 0;
  const fresh = (): string => `v${count++}`;
  const valueOf = (name: string, element: number): object => ({ name, type: { tensor: { element } } });

  function add(operator: string, inputs: string[], outputs: string[], attributes: Attributes = {}): string[] {
    graph.nodes.push({
      inputs,
      outputs,
      operator: operator.replace('ort.', ''),
      domain: operator.startsWith('ort.') ? RUNTIME_DOMAIN : '',
      attributes: Object.entries(attributes).map(([name, value]) => ({ name, ...value, type: 'f' in value ? 1 : 2 })),
    });
    return outputs;
  }

  return {
    input(name, element = INT64) {
      graph.inputs.push(valueOf(name, element));
      return name;
    },
    constant(shape, values) {
      const name = fresh();
      const type = values instanceof Float32Array ? FLOAT : values instanceof Int8Array ? INT8 : INT64;
      graph.constants.push({
        name,
        shape,
        type,
        bytes: Buffer.from(values.buffer, values.byteOffset, values.byteLength),
      });
      return name;
    },
    node: (operator, inputs, attributes) => add(operator, inputs, [fresh()], attributes)[0]!,
    split: (input, parts) => add('Split', [input], Array.from({ length: parts }, fresh), { axis: { i: -1 } }),
    finish(value, outputName) {
      add('Identity', [value], [outputName]);
      return encodeModel({
        irVersion: 8,
        opsets: [
          { domain: '', version: 17 },
          { domain: RUNTIME_DOMAIN, version: 1 },
        ],
        graph: { ...graph, outputs: [valueOf(outputName, FLOAT)] },
      });
    },
  };
}
