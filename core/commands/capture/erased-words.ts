import { paced } from '../../base/pace.ts';
import { replaceSpans, type Span } from '../../base/spans.ts';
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
  const hash = hashIn(core, scope.tenant, space.id);
  const left: Arrival[] = [];
  for (const arrival of arrivals)
    left.push(
      without(arrival, isNewDocument(arrival) ? await paced(findErased(arrival.content.text, prints, hash)) : []),
    );
  return left;
}

function without(arrival: Arrival, spans: readonly Span[]): Arrival {
  if (spans.length === 0) return arrival;
  const { content } = arrival;
  const text = replaceSpans(content.text, spans, () => '[erased]');
  const [before, after] = [content.text.toLowerCase(), text.toLowerCase()];
  const wasCut = (name: string): boolean => before.includes(name.toLowerCase()) && !after.includes(name.toLowerCase());
  const triples = arrival.triples?.filter(({ subject, object }) => !wasCut(subject) && !wasCut(object)) ?? null;
  return { ...arrival, content: { ...content, text }, triples, erasedBefore: spans.length };
}
