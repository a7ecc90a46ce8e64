import { crc32 } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import sharp from 'sharp';
import { LIMITS } from '../base/limits.ts';
import { cleanPicture } from './picture.ts';

const RED = { r: 255, g: 0, b: 0, alpha: 1 };
const canvas = (width = 40, height = 20, background = RED) =>
  sharp({ create: { width, height, channels: 4, background } });
const clean = async (bytes: Buffer) => (await cleanPicture(bytes.toString('base64'))).picture;

async function colourAt({ bytes }: { bytes: Uint8Array }, left: number, top: number): Promise<number[]> {
  const pixel = await sharp(bytes).extract({ left, top, width: 1, height: 1 }).raw().toBuffer();
  return [...pixel].map((channel) => Math.round(channel / 255));
}

describe('a picture that is taken', () => {
  test.each(['jpeg', 'png', 'webp', 'gif', 'avif'] as const)('is the same from %s', async (format) => {
    const picture = await clean(await canvas().toFormat(format).toBuffer());
    expect(picture).toMatchObject({ mediaType: 'image/jpeg', width: 40, height: 20 });
    expect(await colourAt(picture, 5, 5)).toEqual([1, 0, 0]);
  });

  test('is turned upright, and loses its metadata and whatever follows it in the file', async () => {
    const blue = await canvas(20, 20, { r: 0, g: 0, b: 255, alpha: 1 }).png().toBuffer();
    const photo = await canvas()
      .composite([{ input: blue, left: 0, top: 0 }])
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { Artist: 'Quillfeather' }, IFD3: { GPSLatitude: '51/1 30/1 0/1' } })
      .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">Quillfeather</x:xmpmeta>')
      .jpeg()
      .toBuffer();
    expect(photo.includes('Quillfeather')).toBe(true);

    const picture = await clean(Buffer.concat([photo, Buffer.from('Quillfeather')]));
    expect([picture.width, picture.height]).toEqual([20, 40]);
    expect([await colourAt(picture, 10, 5), await colourAt(picture, 10, 35)]).toEqual([
      [0, 0, 1],
      [1, 0, 0],
    ]);
    const { exif, xmp, icc, orientation } = await sharp(picture.bytes).metadata();
    expect([exif, xmp, icc, orientation].filter(Boolean)).toEqual([]);
    expect(Buffer.from(picture.bytes).includes('Quillfeather')).toBe(false);
  });

  test('is white where it was transparent, and in its own colours from CMYK', async () => {
    const clear = await canvas(8, 8, { r: 0, g: 0, b: 0, alpha: 0 }).png().toBuffer();
    expect(await colourAt(await clean(clear), 1, 1)).toEqual([1, 1, 1]);
    const printed = await canvas().removeAlpha().toColourspace('cmyk').jpeg().toBuffer();
    expect(await colourAt(await clean(printed), 1, 1)).toEqual([1, 0, 0]);
  });

  test('is scaled down by area, so a long one stays wide enough to read', async () => {
    expect(await clean(await canvas(600, 6000).jpeg().toBuffer())).toMatchObject({ width: 447, height: 4472 });
    expect(await clean(await canvas(1, 16000).png().toBuffer())).toMatchObject({ width: 1, height: 8000 });
  });

  test('is the same file however its base64 is written', async () => {
    const bytes = await canvas().jpeg().toBuffer();
    const plain = bytes.toString('base64');
    const spellings = [
      `data:image/jpeg;base64,${plain}`,
      ` DATA:image/png;name=a.png;BASE64,${plain}\n`,
      plain.replace(/.{76}/g, '$&\r\n'),
      bytes.toString('base64url'),
    ];
    const expected = await cleanPicture(plain);
    for (const spelling of spellings) expect(await cleanPicture(spelling)).toEqual(expected);
  });
});

describe('a file that is refused', () => {
  const base64 = (text: string): string => Buffer.from(text, 'latin1').toString('base64');

  test.each([
    ['https://example.com/cat.jpg', /fetches no URL/],
    ['./photos/cat.jpg', /must be base64/],
    ['data:image/svg+xml,<svg/>', /must be base64/],
    ['', /is empty/],
    [base64('<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>'), /is SVG.*JPEG, PNG/],
    [base64('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), /is HEIC.*JPEG, PNG/],
    [base64('\0\0\0\x18ftypmp42\0\0\0\0isommp42'), /not an image/],
    [base64('%PDF-1.7'), /not an image/],
    [base64('\xff\xd8\xff and no more'), /damaged or cut short/],
  ])('%s is told why', async (data, message) => {
    await expect(cleanPicture(data)).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringMatching(message),
    });
  });

  test('includes one that was cut short', async () => {
    const whole = await sharp({
      create: {
        width: 200,
        height: 200,
        channels: 3,
        background: RED,
        noise: { type: 'gaussian', mean: 99, sigma: 40 },
      },
    })
      .jpeg()
      .toBuffer();
    await expect(clean(whole.subarray(0, whole.length >> 1))).rejects.toThrow('cut short');
  });

  test('includes one with too many bytes, and one whose header alone has too many pixels', async () => {
    const png = await canvas().png().toBuffer();
    await expect(clean(Buffer.concat([png], LIMITS.imageBytes + 1))).rejects.toThrow('number of bytes');
    png.writeUInt32BE(50_000, 16);
    png.writeUInt32BE(50_000, 20);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    await expect(clean(png)).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringContaining('pixels in an image is 2500000000'),
    });
  });
});
