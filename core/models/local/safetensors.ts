export interface Weights {
  shape: number[];
  values: Float32Array;
}

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

/** Opens a safetensors file. The lookup takes a tensor's name with or without the model's prefix, such as `bert.`. */
export function readSafetensors(file: Buffer): (name: string) => Weights | null {
  const start = 8 + Number(file.readBigUInt64LE(0));
  const header = JSON.parse(file.toString('utf8', 8, start)) as Record<string, Entry>;
  const entries = new Map(
    Object.entries(header).map(([name, entry]) => [
      name
        .replace(/^(bert|roberta|distilbert)\./, '')
        .replace(/\.gamma$/, '.weight')
        .replace(/\.beta$/, '.bias'),
      entry,
    ]),
  );
  return (name) => {
    const entry = entries.get(name);
    if (!entry) return null;
    const [from, to] = entry.data_offsets;
    // Copied, because a typed array must be aligned.
    const { buffer } = new Uint8Array(file.subarray(start + from, start + to));
    return { shape: entry.shape, values: toFloats(entry.dtype, buffer) };
  };
}

function toFloats(type: string, buffer: ArrayBuffer): Float32Array {
  if (type === 'F32') return new Float32Array(buffer);
  if (type === 'BF16')
    return new Float32Array(new Uint32Array(new Uint16Array(buffer)).map((bits) => bits << 16).buffer);
  if (type === 'F16') return new Float32Array(new Uint16Array(buffer)).map(fromHalf);
  throw new Error(`Weights of type ${type} are not supported; F32, F16 and BF16 are.`);
}

function fromHalf(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = (bits & 1023) / 1024;
  return (bits >> 15 ? -1 : 1) * (exponent ? 2 ** (exponent - 15) * (1 + fraction) : 2 ** -14 * fraction);
}
