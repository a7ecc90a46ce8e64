/** What erasing the ticked findings of a person starts from. */
import { query, type Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import type { Label } from '../../base/records.ts';
import { type Span, union } from '../../base/spans.ts';
import type { LoadContext } from '../../rules/context.ts';
import { type ErasureTarget, NO_TARGET } from '../../rules/erasure/steps.ts';
import { kindAt, loadPlaces, needOfficer, placesOf, speakerAt, wordsAt } from '../person/findings.ts';

export const BY_SPEAKER = query<{ space: string; speaker: string }, { id: string }>('erasure/sources-by-speaker');

export async function resolveFindings(
  tx: Runner,
  context: LoadContext,
  ids: readonly string[],
): Promise<ErasureTarget> {
  const { journal, scope } = context;
  needOfficer(scope);
  const places = placesOf(ids);
  await loadPlaces(tx, context, places);
  const spaces = places.flatMap((place) =>
    place.kind === 'space' && wordsAt(journal, place) !== null ? [place.record] : [],
  );
  const closing = spaces.map((id) => journal.get('space', id).state.erasure).find(Boolean);
  if (closing)
    throw new Refusal('CONFLICT', `Erasure ${closing} is already taking one of those spaces. Leave that finding out.`);

  const [memories, notes, sources] = [[] as string[], [] as string[], new Set<string>()];
  const cuts = new Map<string, { spans: Span[]; labels: Label[] }>();
  for (const place of places) {
    const { kind, record } = place;
    if (kind === 'space' || spaces.includes(journal.get(kindAt(place), record).space ?? '')) continue;
    if (kind === 'speaker') for (const { id } of await tx.run(BY_SPEAKER, speakerAt(journal, place))) sources.add(id);
    else if (wordsAt(journal, place) === null) continue;
    else if (kind === 'fact') memories.push(record);
    else if (kind === 'note') notes.push(record);
    // A statement is one fact, which cannot lose some of its words.
    else if (kind === 'sentence' && journal.get('source', record).state.type === 'entry') sources.add(record);
    else {
      const cut = cuts.get(record) ?? { spans: [], labels: [] };
      cuts.set(record, cut);
      const end = journal.get('source', record).content?.text.length ?? 0;
      if (place.kind === 'sentence')
        cut.spans = union([...cut.spans, { ...place.span, end: Math.min(place.span.end, end) }]);
      else cut.labels.push(kind as Label);
    }
  }
  const partial = [...cuts].flatMap(([source, cut]) => (sources.has(source) ? [] : [{ source, ...cut }]));
  return { ...NO_TARGET, spaces, memories, sources: [...sources], cuts: partial, notes };
}
