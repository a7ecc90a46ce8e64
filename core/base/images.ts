/** How an image is kept: a source whose text is a marker and the caption, and a record of its pixels. Pure. */
import { sha256 } from './ids.ts';
import type { Image, Source } from './records.ts';

/** Opens the text, so that wherever a caption is shown nobody takes it for what someone said. */
export const IMAGE_MARKER = '[image]';

export function imageIdOf(source: string): string {
  return sha256('image', source).slice(0, 32);
}

export function imageRecord({ id, space }: Source, bytes: Uint8Array): Image {
  const content = { data: Buffer.from(bytes).toString('base64') };
  return { kind: 'image', id: imageIdOf(id), serial: 0, space, state: { source: id }, content };
}

/** A model's name goes into envelopes and passports, which take no free text. */
export function modelName({ name }: { name: string }): string {
  return name.replace(/[^\w.:/@+-]/g, '-').slice(-128);
}
