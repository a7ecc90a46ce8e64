import sharp from 'sharp';
import type { InstalledClip } from './install.ts';

const KERNELS = ['nearest', 'lanczos3', 'linear', 'cubic'] as const;

/** The middle square of a picture, scaled and normalised as the model was trained: by patch, colour, row and column. */
export async function patchesOf(image: Uint8Array, { config, preprocessor }: InstalledClip): Promise<Float32Array> {
  const { image_size: side, patch_size: patch } = config.vision_config;
  const { size, resample, rescale_factor: scale, image_mean: mean, image_std: deviation } = preprocessor;
  const { width, height } = await sharp(image).metadata();
  // Cut before it is scaled, since a thin strip would grow to gigabytes.
  const kept = Math.ceil(Math.min(width, height) * Math.min(side / size, 1));
  const pixels = await sharp(image)
    .extract({ left: (width - kept) >> 1, top: (height - kept) >> 1, width: kept, height: kept })
    .resize(side, side, { kernel: KERNELS[resample] })
    .flatten({ background: 'white' })
    .raw()
    .toBuffer();

  const across = Math.floor(side / patch);
  const patches = new Float32Array(across ** 2 * 3 * patch ** 2);
  let at = 0;
  for (let index = 0; index < across ** 2; index++) {
    const corner = (Math.floor(index / across) * side + (index % across)) * patch;
    for (const colour of [0, 1, 2] as const) {
      for (let place = 0; place < patch ** 2; place++) {
        const pixel = corner + Math.floor(place / patch) * side + (place % patch);
        patches[at++] = (pixels[pixel * 3 + colour]! * scale - mean[colour]) / deviation[colour];
      }
    }
  }
  return patches;
}
