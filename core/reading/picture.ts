/** From the file that a caller sends to the pixels that are kept. No decoder sees a file of a kind that is not taken. */
import { subtle } from 'node:crypto';
import type { Sharp } from 'sharp';
import { Refusal } from '../base/errors.ts';
import { atMost, LIMITS } from '../base/limits.ts';
import type { Picture } from '../models/vision/types.ts';

export interface CleanPicture extends Picture {
  width: number;
  height: number;
}

/** Bounded by area, so that a long screenshot stays legible. */
export const KEPT = { pixels: 2_000_000, side: 8_000 };
const DECODE_SECONDS = 30;

const FORMATS = 'JPEG, PNG, WebP, GIF or AVIF';
/** These match the first bytes of a file in hexadecimal. */
const TAKEN = /^(?:ffd8ff|89504e47|47494638|52494646.{8}57454250)/;
const BRANDS = /^.{8}66747970/;

/** `file` is base64, or a `data:` URL of it. The picture is upright, in sRGB, and without metadata. `digest` is the file's. */
export async function cleanPicture(
  file: string,
  mostPixels: number = LIMITS.imagePixels,
): Promise<{ picture: CleanPicture; digest: string }> {
  const bytes = bytesOf(file);
  needKnownFormat(bytes);
  const { default: sharp } = await import('sharp');
  // Its cache would keep pixels that have been erased.
  sharp.cache(false);
  // Cameras write files that raise warnings and are whole.
  const image = sharp(bytes, { failOn: 'error', limitInputPixels: false, autoOrient: true });
  const { width, height } = (await image.metadata().catch(unreadable)).autoOrient;
  atMost('The number of pixels in an image', width * height, mostPixels);
  const picture = await inTurn(() => encode(image, width, height).catch(unreadable));
  return { picture, digest: Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex') };
}

function bytesOf(file: string): Buffer<ArrayBuffer> {
  const start = file.trimStart();
  if (/^(?:[a-z]{2,10}:\/\/|blob:)/i.test(start)) {
    throw new Refusal('BAD_USER_INPUT', 'Memtrail fetches no URL. Send the image’s own bytes, in base64.');
  }
  const base64 = start.replace(/^data:[^,]{0,200};base64,/i, '');
  if (/[^\w+/=\s-]/.test(base64)) {
    throw new Refusal('BAD_USER_INPUT', 'An image’s data must be base64, or a data: URL with ;base64 in it.');
  }
  const bytes = Buffer.from(base64, 'base64');
  atMost('The number of bytes in an image', bytes.length, LIMITS.imageBytes);
  return bytes;
}

function needKnownFormat(bytes: Buffer): void {
  const head = bytes.toString('hex', 0, 12);
  const brands = BRANDS.test(head) ? bytes.toString('latin1', 8, Math.min(64, bytes.readUInt32BE())) : '';
  if (TAKEN.test(head) || brands.includes('avif')) return;
  const fault =
    bytes.length === 0
      ? 'The image is empty.'
      : /hei[cx]|mif1/.test(brands)
        ? 'The image is HEIC, which Memtrail cannot decode.'
        : /<svg[\s>]/i.test(bytes.toString('latin1', 0, 4_096))
          ? 'The image is SVG, which can hold scripts and links.'
          : 'The file is not an image that Memtrail reads.';
  throw new Refusal('BAD_USER_INPUT', `${fault} Send it as ${FORMATS}.`);
}

async function encode(image: Sharp, width: number, height: number): Promise<CleanPicture> {
  const scale = Math.min(1, Math.sqrt(KEPT.pixels / (width * height)), KEPT.side / Math.max(width, height));
  const scaled = (length: number): number => Math.max(1, Math.floor(length * scale));
  const { data, info } = await image
    .resize(scaled(width), scaled(height), { fit: 'fill' })
    .flatten({ background: 'white' })
    .jpeg({ quality: 85 })
    .timeout({ seconds: DECODE_SECONDS })
    .toBuffer({ resolveWithObject: true });
  return { mediaType: 'image/jpeg', bytes: data, width: info.width, height: info.height };
}

function unreadable(cause: unknown): never {
  throw new Refusal('BAD_USER_INPUT', 'The image cannot be decoded: its file is damaged or cut short.', { cause });
}

let last: Promise<unknown> = Promise.resolve();

/** One image at a time in a process: a large one takes hundreds of megabytes, and a thread that file reads share. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = last.then(work);
  last = result.then(
    () => undefined,
    () => undefined,
  );
  return result;
}
