/** Turns CLIP's logits, which mean something only beside each other, into a score from 0 to 1. */

const SUBJECTS = [
  ...['a person', 'a group of people', 'a child', 'an animal', 'a bird', 'a plant', 'a meal', 'a drink'],
  ...['a room', 'a building', 'a street', 'a landscape', 'the sea', 'the sky', 'a vehicle', 'a machine'],
  ...['a device', 'a tool', 'furniture', 'clothes', 'a toy', 'a sport', 'a celebration', 'a workplace'],
  ...['a shop', 'a document', 'a screen', 'a chart', 'a sign', 'a drawing', 'a pattern', 'an object'],
];

/** Stand for whatever might be said of any picture. */
export const CONTRASTS: readonly string[] = SUBJECTS.map((subject) => `The picture shows ${subject}.`);

/**
 * CLIP is trained so that exp(logit), over its mean for texts at large, is how much likelier a text is beside this
 * picture than beside any. Read as odds, that is the chance that the claim was said of this picture, from an even start.
 */
export function support(claim: number, contrasts: readonly number[]): number {
  const against = contrasts.reduce((sum, contrast) => sum + Math.exp(contrast - claim), 0) / contrasts.length;
  return 1 / (1 + against);
}
