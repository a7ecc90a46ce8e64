/** Everything that is held at the places that an officer ticked, as one JSON file, in parts. */
import { query, type Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { imageIdOf } from '../../base/images.ts';
import type { Window } from '../../base/pages.ts';
import type { Scope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { execute } from '../../commands/execute.ts';
import { memoriesAt, recordShown } from '../../commands/find-person.ts';
import { actorNames } from '../../queries/audit/names.ts';
import { consentsOf } from '../../queries/consents.ts';
import { load } from '../../queries/load/records.ts';
import { loadReviewsOf } from '../../queries/load/surroundings.ts';
import { loadPlaces, needOfficer, type Place, placesOf, speakerAt, wordsAt } from '../../queries/person/findings.ts';
import type { LoadContext } from '../../rules/context.ts';
import { json } from '../passport/export.ts';
import { describePlace, describeSource, type Showing } from './describe.ts';

type Listed = { id: string; serial: number; size: number };

const SOURCES = query<{ space: string; speaker: string | null } & Window, Listed>('person/sources');
const READERS = query<{ ids: string[] }, Showing & { memory: string }>('person/readers');

/** A part is read under the tenant's lock, so that none ordered after an erasure holds what it erased. These keep that short. */
const MOST_RECORDS = 200;
const MOST_CHARACTERS = 1_000_000;

/** The index of a finding, and for a space or a speaker the serial of the last source that was written. */
type Cursor = [index: number, serial: number];

interface Part {
  places: Place[];
  sources: string[];
  next: Cursor | null;
}

export async function exportPerson(
  core: Core,
  scope: Scope,
  { findings, after }: { findings: readonly string[]; after?: string | null },
): Promise<{ text: string; next: string | null }> {
  needOfficer(scope);
  const places = placesOf(findings);
  const seal = core.keyring.hash(scope.tenant, 'findings', JSON.stringify(places));
  const start = after == null ? ([0, 0] as Cursor) : cursorOf(after, seal);

  return execute(core, scope, {
    async load(tx, context) {
      const { journal } = context;
      const part = await loadPart(tx, context, places, start);
      const cited = [
        ...part.sources.flatMap((id) => journal.get('source', id).state.evidence.map(({ memory }) => memory)),
        ...part.places.flatMap((place) => memoriesAt(journal, place).map(({ id }) => id)),
      ];
      await load(tx, context, 'memory', cited);
      const ids = [...new Set(cited)].filter((id) => journal.get('memory', id).content);
      const sources = part.sources.map((id) => journal.get('source', id));
      await load(
        tx,
        context,
        'space',
        sources.map(({ space }) => space),
      );
      await load(
        tx,
        context,
        'image',
        sources.flatMap(({ id, content }) => (content?.picture ? [imageIdOf(id)] : [])),
      );
      await loadReviewsOf(tx, journal, ids);
      journal.know(
        await consentsOf(
          tx,
          part.places.flatMap(({ kind, record }) => (kind === 'space' ? [record] : [])),
        ),
      );

      const rows = await tx.run(READERS, { ids });
      const names = await actorNames(
        core,
        scope,
        rows.map(({ actor }) => actor),
      );
      const shownTo = new Map<string, Showing[]>(ids.map((id) => [id, []]));
      rows.forEach(({ memory, ...row }, index) => shownTo.get(memory)?.push({ ...row, name: names[index] }));
      return { part, shownTo };
    },
    decide({ journal, now }, { part, shownTo }) {
      const setting = { core, tenant: scope.tenant, journal, shownTo };
      const records = [
        ...part.places.flatMap((place) => (wordsAt(journal, place) === null ? [] : [describePlace(setting, place)])),
        ...part.sources.map((id) => describeSource(setting, journal.get('source', id))),
      ];
      const data = { findings: places.length, memories: shownTo.size };
      const cause = journal.emit({ type: 'person.exported', space: null, data });
      recordShown(
        journal,
        cause,
        [...shownTo.keys()].map((id) => journal.get('memory', id)),
      );

      const header = { type: 'export', at: now, findings: places.length };
      const opening = after == null ? `{"format":"memtrail.person","version":1,"records":[\n${json(header)}\n` : '';
      const text = opening + records.map((record) => `,${json(record)}\n`).join('');
      return part.next ? { text, next: [seal, ...part.next].join('.') } : { text: `${text}]}\n`, next: null };
    },
  });
}

function cursorOf(after: string, seal: string): Cursor {
  const [, own, index, serial] = /^([\w-]+)\.(\d{1,6})\.(\d{1,15})$/.exec(after) ?? [];
  if (own === seal) return [Number(index), Number(serial)];
  throw new Refusal('BAD_USER_INPUT', '`after` must be the `next` of the part before, for the same findings.');
}

/** Takes findings in order until the part is full. */
async function loadPart(
  tx: Runner,
  context: LoadContext,
  places: readonly Place[],
  [first, serial]: Cursor,
): Promise<Part> {
  const some = places.slice(first, first + MOST_RECORDS);
  await loadPlaces(tx, context, some);
  const end = first + some.length;
  const part: Part = { places: [], sources: [], next: end < places.length ? [end, 0] : null };
  let size = 0;
  filling: for (const [offset, place] of some.entries()) {
    let after = offset === 0 ? serial : 0;
    if (place.kind !== 'speaker' && after === 0) part.places.push(place);
    if (place.kind !== 'speaker' && place.kind !== 'space') continue;
    const whose = place.kind === 'space' ? { space: place.record, speaker: null } : speakerAt(context.journal, place);
    for (const row of await tx.run(SOURCES, { ...whose, after, limit: MOST_RECORDS + 1 })) {
      if (
        after > 0 &&
        part.sources.length > 0 &&
        (part.sources.length >= MOST_RECORDS || size + row.size > MOST_CHARACTERS)
      ) {
        part.next = [first + offset, after];
        break filling;
      }
      part.sources.push(row.id);
      [after, size] = [row.serial, size + row.size];
    }
  }
  await load(tx, context, 'source', part.sources);
  return part;
}
