/** Measures the image checker: how many false claims it stops, and how many true ones it loses. */
import { openVision } from '../../core/models/vision/index.ts';
import type { ModelOptions } from '../../core/models/types.ts';
import { DRAWINGS } from './drawings.ts';
import { measure, readLabelled, render } from './measure.ts';

/** Runs the checker that the settings name, on a file of labelled pictures or else on the drawings. */
export async function runImages(file: string | undefined, options: ModelOptions): Promise<string> {
  const pictures = file ? await readLabelled(file) : DRAWINGS;
  const { checker, close } = openVision(options);
  return `${checker.name}\n${render(await measure(checker, pictures).finally(close))}`;
}
