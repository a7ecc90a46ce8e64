/** From the ledger's records to those of a person's export. Ids are the audit's, with the passport's beside them. */
import { imageIdOf } from '../../base/images.ts';
import { renderText } from '../../base/memory-text.ts';
import type { Memory, Source } from '../../base/records.ts';
import type { Instant } from '../../base/vocabulary.ts';
import type { Core } from '../../commands/core.ts';
import { memoriesAt } from '../../commands/find-person.ts';
import { kindAt, type Place, wordsAt } from '../../queries/person/findings.ts';
import type { Records } from '../../rules/records.ts';
import { passportIds } from '../passport/ids.ts';

export interface Showing {
  actor: string;
  /** The key's. */
  name?: string | null;
  firstAt: Instant;
  lastAt: Instant;
  recalls: number;
  reads: number;
}

interface Setting {
  core: Core;
  tenant: string;
  journal: Records;
  /** For each memory that is not erased. */
  shownTo: ReadonlyMap<string, Showing[]>;
}

const plain = (text: string): string => renderText(text, { hidden: [], outdated: [] });

/** One of their own, whole. */
export function describeSource(setting: Setting, { id, space, state, content }: Source): object {
  const { core, tenant, journal } = setting;
  const { text = '', metadata = null, picture = null, ...labels } = content ?? {};
  const pixels = picture && journal.find('image', imageIdOf(id))?.content;
  return {
    type: state.type,
    id,
    passportId: passportIds(core, tenant, space).outward('source', id),
    space: journal.get('space', space).content?.name,
    at: state.at,
    role: state.role,
    ...labels,
    metadata: JSON.parse(metadata ?? 'null') as unknown,
    text: plain(text),
    image: pixels ? { mediaType: picture.mediaType, data: pixels.data } : undefined,
    memories: liveOf(
      setting,
      state.evidence.map(({ memory }) => memory),
    ).map((memory) => ({
      ...describeStanding(setting, memory),
      ...(!memory.state.verbatim && describeFact(memory)),
      reviews: journal
        .all('review')
        .filter((review) => review.state.memory === memory.id)
        .map(({ state, content }) => ({
          kind: state.kind,
          state: state.state,
          decidedAt: state.decidedAt,
          ...content,
        })),
    })),
  };
}

/** Of another's message only the ticked words are told: not who spoke, nor whose space it is. */
export function describePlace(setting: Setting, place: Place): object {
  const { journal } = setting;
  const text = wordsAt(journal, place);
  if (place.kind === 'space') {
    const consents = journal.all('consent').filter(({ space }) => space === place.record);
    return {
      type: 'space',
      name: text,
      createdAt: journal.get('space', place.record).state.createdAt,
      consents: consents.map(({ state: { purposeKey, ...state }, content }) => ({ ...content, ...state })),
    };
  }
  const { state } = journal.get(kindAt(place), place.record);
  const memories = liveOf(
    setting,
    memoriesAt(journal, place).map(({ id }) => id),
  );
  return {
    type: 'mention',
    in: place.kind,
    id: place.record,
    at: 'at' in state ? state.at : undefined,
    text: place.kind === 'metadata' ? undefined : text,
    memories: memories.map((memory) => describeStanding(setting, memory)),
  };
}

function liveOf({ journal, shownTo }: Setting, ids: readonly string[]): Memory[] {
  return [...new Set(ids)].flatMap((id) => (shownTo.has(id) ? [journal.get('memory', id)] : []));
}

function describeStanding({ core, tenant, shownTo }: Setting, { id, space, state }: Memory): object {
  const { status, verbatim, rule, createdAt, retainUntil } = state;
  const passportId = passportIds(core, tenant, space).outward('memory', id);
  return { id, passportId, verbatim, status, rule, createdAt, retainUntil, shownTo: shownTo.get(id) };
}

function describeFact({ state, content }: Memory): object {
  const { text = '', categories, validFrom, validTo } = content ?? {};
  return { text: plain(text), kind: state.kind, categories, validFrom, validTo, extractor: state.extractor };
}
