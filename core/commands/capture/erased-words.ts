import { mapPaced } from '../../base/pace.ts';
import { replaceSpans } from '../../base/spans.ts';
import { erasedPrints, hashIn } from '../../queries/erasure-plan.ts';
import type { Arrival } from '../../reading/arrival.ts';
import { findErased } from '../../rules/erasure/fingerprints.ts';
import type { Sender } from './arrival.ts';

/** Cuts from documents the words that were erased from one in this space, before anything reads them. */
export async function withoutErased(
  { core, scope, space }: Sender,
  arrivals: Arrival[],
  stored: (arrival: Arrival) => boolean,
): Promise<Arrival[]> {
  const isNewDocument = (arrival: Arrival): boolean => arrival.state.type === 'document' && !stored(arrival);
  const prints = arrivals.some(isNewDocument) ? await erasedPrints(core, scope.tenant, space.id) : [];
  if (prints.length === 0) return arrivals;
  return mapPaced(arrivals, (arrival) => {
    const { content } = arrival;
    const spans = isNewDocument(arrival) ? findErased(content.text, prints, hashIn(core, scope.tenant, space.id)) : [];
    if (spans.length === 0) return arrival;
    const text = replaceSpans(content.text, spans, () => '[erased]');
    const [before, after] = [content.text.toLowerCase(), text.toLowerCase()];
    const wasCut = (name: string): boolean =>
      before.includes(name.toLowerCase()) && !after.includes(name.toLowerCase());
    const triples = arrival.triples?.filter(({ subject, object }) => !wasCut(subject) && !wasCut(object)) ?? null;
    return { ...arrival, content: { ...content, text }, triples, erasedBefore: spans.length };
  });
}
