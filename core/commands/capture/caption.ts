import { modelName } from '../../base/images.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Arrival } from '../../reading/arrival.ts';
import { Intake } from '../../reading/intake.ts';
import type { Core } from '../core.ts';

/** Gives each image that is not `stored` the captioner's words. Where that fails, the caller's caption stays. */
export async function captionImages(
  { vision: { captioner }, log }: Core,
  arrivals: readonly Arrival[],
  stored: (arrival: Arrival) => boolean,
): Promise<Arrival[]> {
  return Promise.all(
    arrivals.map(async (arrival): Promise<Arrival> => {
      const { image, state, content } = arrival;
      if (!image || !captioner || stored(arrival)) return arrival;
      const caption = await captioner.caption(image.picture).catch((error: Error) => {
        log.warn({ reason: error.message }, 'An image could not be captioned');
        return '';
      });
      if (caption.trim() === '') return { ...arrival, image: { ...image, failed: ['caption'] } };

      // The cut comes after intake, since half of a secret might not be recognised.
      const intake = new Intake();
      const text = intake.text('caption', caption.trim(), Infinity).slice(0, LIMITS.captionLength).toWellFormed();
      return {
        ...arrival,
        // A model's words are not the person's, so "I" in them is nobody, and they replace no fact.
        state: { ...state, role: state.role === 'USER' ? null : state.role, captioner: modelName(captioner) },
        content: { ...content, text },
        secrets: [...arrival.secrets, ...intake.secrets],
        image: { ...image, showsSecret: image.showsSecret || intake.secrets.length > 0 },
      };
    }),
  );
}
