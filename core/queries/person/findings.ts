/** A finding is one place that may be about a person. Its id says where, so that nothing of a search need be kept. */
import type { Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { atMost, LIMITS } from '../../base/limits.ts';
import { hasWords, renderText } from '../../base/memory-text.ts';
import { type Label, LABELS, type RecordKind } from '../../base/records.ts';
import { need, needWholeTenant, type Scope } from '../../base/scope.ts';
import type { Span } from '../../base/spans.ts';
import type { LoadContext } from '../../rules/context.ts';
import type { Records } from '../../rules/records.ts';
import { load } from '../load/records.ts';

/** `record` is a space, a fact, a review, or else a source: for a speaker, the first that they spoke in its space. */
export type Place =
  | { kind: 'space' | 'speaker' | 'fact' | 'note' | Label; record: string }
  | { kind: 'sentence'; record: string; span: Span };

const ID = new RegExp(
  String.raw`^(?:(space|speaker|fact|note|${LABELS.join('|')})\.([\w-]{22,32})|sentence\.(\w{32})\.(\d{1,7})\.(\d{1,7}))$`,
);
const KINDS: Partial<Record<Place['kind'], RecordKind>> = { space: 'space', fact: 'memory', note: 'review' };

/** A person's data is in any space, and some of it is held. */
export function needOfficer(scope: Scope): void {
  need(scope, 'REVIEW');
  need(scope, 'AUDIT');
  needWholeTenant(scope);
}

export function idOf(place: Place): string {
  return [place.kind, place.record, ...(place.kind === 'sentence' ? [place.span.start, place.span.end] : [])].join('.');
}

/** In an order of their own, however they were given. */
export function placesOf(ids: readonly string[]): Place[] {
  atMost('The number of findings', ids.length, LIMITS.findings);
  if (ids.length === 0) throw new Refusal('BAD_USER_INPUT', 'Tick at least one finding.');
  return [...new Set(ids)].sort().map((id): Place => {
    const [, kind, record, source, start, end] = ID.exec(id) ?? [];
    if (source) return { kind: 'sentence', record: source, span: { start: Number(start), end: Number(end) } };
    if (record) return { kind: kind as Label, record };
    throw new Refusal('BAD_USER_INPUT', 'A finding must be named by the `id` that `findPerson` gave it.');
  });
}

export function kindAt({ kind }: Place): RecordKind {
  return KINDS[kind] ?? 'source';
}

export async function loadPlaces(tx: Runner, context: LoadContext, places: readonly Place[]): Promise<void> {
  for (const kind of new Set(places.map(kindAt))) {
    const ids = places.flatMap((place) => (kindAt(place) === kind ? [place.record] : []));
    await load(tx, context, kind, ids);
  }
  if (places.some((place) => !context.journal.find(kindAt(place), place.record))) {
    throw new Refusal('NOT_FOUND', 'There is no such finding. Search for the person again.');
  }
}

/** What stands there now, held or not. Null once it is erased. */
export function wordsAt(journal: Records, place: Place): string | null {
  const words = rawWordsAt(journal, place);
  return words && hasWords(words) ? renderText(words, { hidden: [], outdated: [] }) : null;
}

function rawWordsAt(journal: Records, place: Place): string | null | undefined {
  const { kind, record } = place;
  if (kind === 'space') return journal.get('space', record).content?.name;
  if (kind === 'fact') return journal.get('memory', record).content?.text;
  if (kind === 'note') return journal.get('review', record).content?.note;
  const { content } = journal.get('source', record);
  if (kind === 'speaker') return content?.speaker ?? content?.ownerName;
  return place.kind === 'sentence' ? content?.text.slice(place.span.start, place.span.end) : content?.[kind as Label];
}

/** A speaker is known by a message of theirs, so once that is erased the others must be looked for anew. */
export function speakerAt(journal: Records, place: Place): { space: string; speaker: string } {
  const speaker = rawWordsAt(journal, place);
  if (speaker) return { space: journal.get('source', place.record).space, speaker };
  throw new Refusal('NOT_FOUND', 'A finding has been erased since. Search for the person again.');
}
