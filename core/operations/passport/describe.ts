/** From the ledger's records to a passport's. Pure. */
import { imageIdOf } from '../../base/images.ts';
import { BLANK, blank, marksIn, withEchoes } from '../../base/memory-text.ts';
import type { Memory, Source } from '../../base/records.ts';
import { replaceSpans, type Span } from '../../base/spans.ts';
import { isAdmitted } from '../../queries/gate.ts';
import { Records } from '../../rules/records.ts';
import { type FactRecord, type MemoryRecord, OMITTED, type SourceRecord, type SuccessionRecord } from './format.ts';
import type { PassportIds } from './ids.ts';

export type Shown = Memory & {
  state: { status: MemoryRecord['status'] };
  content: NonNullable<Memory['content']>;
};

const TYPES = { message: 'Message', document: 'Document', entry: 'Entry', image: 'Image' } as const;

export function isShown(memory: Memory | undefined): memory is Shown {
  return Boolean(memory?.content) && isAdmitted(memory?.state.status);
}

/** The memories of a source that may leave. All that it cites must be loaded, here and below. */
export function shownIn(journal: Records, { state }: Source): Shown[] {
  return [...new Set(state.evidence.map(({ memory }) => memory))]
    .map((id) => journal.get('memory', id))
    .filter(isShown);
}

/** An image's pixels go with it only where they have been loaded. */
export function describeSource(journal: Records, ids: PassportIds, source: Source): SourceRecord | null {
  const { state, content } = source;
  const shown = shownIn(journal, source);
  const origins = originsOf(journal, source);
  if (!content || shown.length === 0 || !origins.every((id) => isWhole(journal.find('memory', id)))) return null;
  const standingOf = (id: string): Memory['state'] => journal.get('memory', id).state;
  const whole = { start: 0, end: content.text.length };
  const { hidden } = withEchoes(marksIn(whole, state.evidence, standingOf, 'ACTIVE'), whole, state.echoes);
  const closed = state.evidence.filter(
    ({ memory }) => standingOf(memory).verbatim && !isShown(journal.get('memory', memory)),
  );
  const { text, omitted, moved } = withOmissions(blank(content.text, [...hidden, ...closed.map(({ span }) => span)]));

  const id = ids.outward('source', source.id);
  const pixels = content.picture && journal.find('image', imageIdOf(source.id))?.content;
  const cited = new Map(shown.map((memory) => [memory.id, [] as typeof state.evidence]));
  for (const item of state.evidence) cited.get(item.memory)?.push(item);
  return {
    id,
    type: [TYPES[state.type], 'prov:Entity'],
    text,
    omitted,
    at: state.at,
    role: state.role ?? undefined,
    trusted: state.trusted,
    deferred: state.deferred || undefined,
    speaker: content.speaker === null ? undefined : { type: 'prov:Agent', name: content.speaker },
    conversation: content.conversation ?? undefined,
    title: content.title ?? undefined,
    // An importer may have derived it from the words that are left out.
    externalId: (omitted.length === 0 && content.externalId) || undefined,
    metadata: content.metadata === null ? undefined : JSON.parse(content.metadata),
    attachedTo: state.attachedTo === null ? undefined : ids.outward('source', state.attachedTo),
    captioner: state.captioner ?? undefined,
    picture: content.picture && pixels ? { mediaType: content.picture.mediaType, data: pixels.data } : undefined,
    passages: shown
      .filter((memory) => memory.state.verbatim)
      .flatMap((memory) =>
        (cited.get(memory.id) ?? []).map(({ span }): SourceRecord['passages'][number] => ({
          ...describeMemory(ids, memory),
          type: ['Passage', 'prov:Entity'],
          span: moved(span),
        })),
      ),
    facts: shown
      .filter((memory) => !memory.state.verbatim)
      .map((memory) => ({
        ...describeFact(ids, memory),
        derivedFrom: origins.length > 0 ? origins.map((origin) => ids.outward('memory', origin)) : undefined,
        evidence: (cited.get(memory.id) ?? []).map(({ span, focus, corrected }) => ({
          type: 'prov:Derivation',
          source: id,
          span: moved(span),
          focus: moved(focus),
          corrected,
        })),
      })),
  };
}

/** For a summary or a reflection, whose source is a worker's own words, what it rests on. */
export function originsOf(journal: Records, { state }: Source): string[] {
  if (state.type !== 'entry' || state.role !== null) return [];
  return state.evidence.flatMap(({ memory }) => journal.get('memory', memory).state.derivedFrom);
}

/** A summary travels only with all that it rests on, whole, so that it can repeat no word that is missing there. */
export function isWhole(origin: Memory | undefined): boolean {
  return isShown(origin) && origin.state.hidden.length === 0 && !origin.content.text.includes(BLANK);
}

export function describeSuccession(journal: Records, ids: PassportIds, memory: Shown): SuccessionRecord {
  const earlier = ids.outward('memory', memory.id);
  const successor = journal.find('memory', memory.state.supersededBy ?? '');
  const later = isShown(successor) ? { id: ids.outward('memory', successor.id), replaces: earlier } : undefined;
  return { type: ['Succession'], earlier, later };
}

function describeMemory(ids: PassportIds, { id, state, content }: Shown): MemoryRecord {
  return {
    id: ids.outward('memory', id),
    status: state.status,
    pinned: state.pinned || undefined,
    retainUntil: state.retainUntil ?? undefined,
    validFrom: content.validFrom ?? undefined,
    validTo: content.validTo ?? undefined,
  };
}

function describeFact(ids: PassportIds, memory: Shown): FactRecord {
  const { kind, at, atomic, confidence, importance, extractor: name, extractorVersion: version } = memory.state;
  const { id, ...standing } = describeMemory(ids, memory);
  const agent = `urn:memtrail:extractor:${encodeURIComponent(name ?? '')}:${encodeURIComponent(version ?? '')}`;
  return {
    id,
    type: ['Fact', 'prov:Entity'],
    text: memory.content.text,
    ...{ kind, ...standing, at, atomic, confidence, importance },
    // A fact is repeated in each of its sources, so its parts have ids, under which the repeats are one node.
    triples: memory.content.triples.map(({ subject, relation, object, negated }, index) => ({
      id: `${id}:${index}`,
      ...{ subject, relation, object, negated },
    })),
    extractor: name && version ? { id: agent, type: 'prov:SoftwareAgent', name, version } : undefined,
    checker: memory.state.checker ?? undefined,
    support: memory.state.support ?? undefined,
  };
}

/** Puts a marker for each run of blanks. `moved` gives a span's new place, with any marker that it reaches into. */
function withOmissions(blanked: string): { text: string; omitted: Span[]; moved: (span: Span) => Span } {
  const runs = [...blanked.matchAll(new RegExp(`${BLANK}+`, 'g'))].map(({ index, 0: run }) => ({
    start: index,
    end: index + run.length,
  }));
  let shift = 0;
  const omitted = runs.map(({ start, end }) => {
    const marker = { start: start + shift, end: start + shift + OMITTED.length };
    shift = marker.end - end;
    return marker;
  });
  const place = (offset: number, side: keyof Span): number => {
    const index = runs.findLastIndex(({ start }) => start < offset);
    const [run, marker] = [runs[index], omitted[index]];
    if (!run || !marker) return offset;
    return offset < run.end ? marker[side] : marker.end + offset - run.end;
  };
  return {
    text: replaceSpans(blanked, runs, () => OMITTED),
    omitted,
    moved: ({ start, end }) => ({ start: place(start, 'start'), end: place(end, 'end') }),
  };
}
