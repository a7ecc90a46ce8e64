/** The models that look at images: a vision model that captions, and CLIP or that model to check claims. */
import { setMaxListeners } from 'node:events';
import { openClipChecker } from '../index.ts';
import { type ModelSettings, needClient } from '../language/settings.ts';
import type { ModelOptions } from '../types.ts';
import { askForCaption, askForVerdicts } from './questions.ts';
import { readVisionSettings } from './settings.ts';
import type { Captioner, Checker, Meter, Vision } from './types.ts';
import type { Viewer } from './viewer.ts';

export type { Captioner, Checker, Picture, Vision } from './types.ts';

/** Throws where a setting is wrong. Nothing is downloaded, loaded or called until the first picture. */
export function openVision(options: ModelOptions): Vision {
  const { model, clip } = readVisionSettings(options.env);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const captioner = model && openVisionModel(model, closing.signal);
  const local = clip === null ? null : openClipChecker(clip, options);
  return {
    captioner,
    checker: local ?? captioner!,
    async close() {
      closing.abort();
      await local?.close();
    },
  };
}

function openVisionModel(settings: ModelSettings, closing: AbortSignal): Captioner & Checker {
  needClient(settings.provider);
  let opening: Promise<Viewer> | null = null;
  const viewer =
    (meter?: Meter): Viewer =>
    async (picture, questions) => {
      opening ??= import('./viewer.ts').then(({ openViewer }) => openViewer(settings, closing));
      return (await opening)(picture, questions, meter);
    };
  return {
    name: `${settings.provider}:${settings.name}`,
    caption: (picture, meter) => askForCaption(viewer(meter), picture),
    check: async (picture, claims, meter) =>
      claims.length === 0 ? [] : askForVerdicts(viewer(meter), picture, claims),
  };
}
