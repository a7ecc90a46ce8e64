/** What capture decides about an image, besides what it decides about any source. Pure. */
import { type Draft, put } from '../../base/events.ts';
import { IMAGE_MARKER, imageRecord } from '../../base/images.ts';
import type { Source } from '../../base/records.ts';
import type { Analysis } from '../../reading/analysis.ts';
import type { Journal } from '../journal.ts';
import type { Outcome } from './decision.ts';

/** Words can be cut out of a caption and not out of pixels, so those go whole where the caption lost any. */
export function keepsPixels({ arrival: { image }, blocked }: Analysis): boolean {
  return image !== null && !image.showsSecret && blocked.length === 0;
}

/** Adds the pixels to the event that brought their source, and tells the caller what became of them. */
export function decideImage(journal: Journal, analysis: Analysis, source: Source, event: Draft): Outcome[] {
  const { image } = analysis.arrival;
  if (!image) return [];
  for (const failure of image.failed) {
    journal.emit({ type: 'model.failed', space: source.space, cause: event, data: { failure } });
  }
  if (!source.content?.picture) {
    const reason = 'The image may show what was cut out of its caption or its message, so only words are kept.';
    return [{ action: 'BLOCK', rule: 'image.pixels', reason, memory: null }];
  }
  journal.amend(event, put(imageRecord(source, image.picture.bytes)));
  return [];
}

/** The outcome of an image's passage, saying where its caption came from. */
export function describeCaption({ arrival: { image, state, content } }: Analysis, outcome: Outcome): Outcome {
  if (!image) return outcome;
  const lacking = image.failed.includes('caption') ? 'The captioner failed' : 'The server has no captioner';
  const [rule, reason] = state.captioner
    ? [
        'image.captioned',
        `${state.captioner} captioned it${image.hasCaption ? ', in place of the given caption' : ''}.`,
      ]
    : content.text === IMAGE_MARKER
      ? ['image.uncaptioned', `${lacking} and no caption was given, so nothing is remembered of what it shows.`]
      : ['image.givenCaption', `${lacking}, so the given caption is used.`];
  return outcome.action === 'SAVE'
    ? { ...outcome, rule, reason }
    : { ...outcome, reason: `${outcome.reason} ${reason}` };
}
