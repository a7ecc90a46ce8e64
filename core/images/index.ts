/** Images as sources: making a file safe to keep, captioning it, checking the caption against it, and showing it. */
export { captionImages } from './caption.ts';
export { checkCaptions } from './check.ts';
export { imageData, imagesOf, type ImageView, isHiddenFrom } from './read.ts';
