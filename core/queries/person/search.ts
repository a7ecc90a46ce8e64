/** Reads a whole tenant for one person. No index is used, since the indexes leave out held words. */
import { query } from '../../../cypher/index.ts';
import { entityKey } from '../../base/names.ts';
import { mapPaced } from '../../base/pace.ts';
import { type AnyRecord, LABELS, type Memory, type Source } from '../../base/records.ts';
import type { Scope } from '../../base/scope.ts';
import { overlaps } from '../../base/spans.ts';
import { fromProperties, type NodeRow } from '../../ledger/nodes.ts';
import { findRecords, readHead } from '../../ledger/read.ts';
import { isEveryday, nameWords, sieveFor } from '../../reading/name-finder.ts';
import { digitsOf, type Match, namesOf, type Person, personFinder, type PersonFinder } from '../../reading/person.ts';
import { Records } from '../../rules/records.ts';
import { loadSourcesOf } from '../load/surroundings.ts';
import { type Stretch, stretches } from '../proof/stored.ts';
import type { Store } from '../store.ts';
import type { Place } from './findings.ts';

type Speaker = { space: string; speaker: string; id: string; serial: number; count: number };

const SIEVE = query<Stretch & { sieve: string }, NodeRow & { kind: 'space' | 'source' | 'memory' | 'review' }>(
  'person/sieve',
);
const SPEAKERS = query<{ tenant: string; sieve: string; own: string[] }, Speaker>('person/speakers');
const OTHER_NAMES = query<{ tenant: string; keys: string[] }, { space: string; name: string }>('person/other-names');

/** More than any one record has findings. */
const WITHIN_A_RECORD = 1_000_000;

export interface Sighting {
  place: Place;
  by: Match['by'] | 'SPACE';
  certain: boolean;
  /** For a speaker, their messages. */
  count?: number;
  /** Orders the sightings as their records were stored, so that what is written meanwhile comes last. */
  order: number;
}

/** `given` are the ids of spaces that are known to be theirs, in which only other speakers' words are looked at. */
export async function searchTenant(
  store: Store,
  scope: Scope,
  person: Person,
  given: readonly string[],
): Promise<Sighting[]> {
  const { db } = store;
  const { tenant } = scope;
  const keys = namesOf(person, []).flatMap(([name, , certain]) => (certain ? [entityKey(name)] : []));
  const hearsay = (await db.run(OTHER_NAMES, { tenant, keys })).filter(({ name }) => !isGeneric(name));
  const plain = personFinder(person);
  const finders = new Map(
    [...new Set(hearsay.map(({ space }) => space))].map((space) => [
      space,
      personFinder(
        person,
        hearsay.flatMap((other) => (other.space === space ? [other.name] : [])),
      ),
    ]),
  );
  const finderIn = (space: string | null): PersonFinder => finders.get(space ?? '') ?? plain;
  const names = namesOf(
    person,
    hearsay.map(({ name }) => name),
  ).map(([name]) => name);
  const sieve = sieveFor(
    [...names, ...person.emails.map((email) => email.split(/[+@]/)[0]!)].flatMap((name) => nameWords(name).slice(-1)),
    person.phones.map((phone) => digitsOf(phone).slice(-4)),
  );

  const sightings: Sighting[] = [];
  const add = (serial: number, found: Omit<Sighting, 'order'>[], from = 1): void =>
    found.forEach(({ place, by, certain, count }, index) =>
      sightings.push({ place, by, certain, count, order: serial * WITHIN_A_RECORD + from + index }),
    );
  for (const { id, serial } of await findRecords(db, scope, 'space', given)) {
    add(serial, [{ place: { kind: 'space', record: id }, by: 'SPACE', certain: true }]);
  }

  for (const serials of stretches(tenant, (await readHead(db, scope)).serial)) {
    const records = (await db.run(SIEVE, { ...serials, sieve }))
      .map(({ kind, node }): AnyRecord => fromProperties(kind, node))
      .filter((record) => !given.includes(record.space ?? '') || isOfNamedUser(record));
    const facts = records.filter(
      (record): record is Memory =>
        record.kind === 'memory' && finderIn(record.space).anywhere(record.content?.text ?? null) !== null,
    );
    const journal = new Records();
    await loadSourcesOf(
      db,
      journal,
      facts.map(({ id }) => id),
    );
    const unexplained = factsOnTheirOwn(journal.all('source'), new Set(facts.map(({ id }) => id)), finderIn);
    await mapPaced(records, (record) => {
      if (record.kind !== 'memory' || unexplained.has(record.id))
        add(record.serial, sightingsIn(record, finderIn(record.space)));
    });
  }

  const own = sightings.flatMap(({ place }) => (place.kind === 'space' ? [place.record] : []));
  for (const { space, speaker, id, serial, count } of await db.run(SPEAKERS, { tenant, sieve, own })) {
    const match = finderIn(space).asName(speaker);
    const place = { kind: 'speaker', record: id } as const;
    // In their own space a first name is enough, and any other speaker may be them under another name.
    if (match)
      add(
        serial,
        [
          {
            place,
            count,
            by: match.by,
            certain:
              match.certain || (given.includes(space) && match.by === 'FIRST_NAME' && nameWords(speaker).length === 1),
          },
        ],
        0,
      );
    else if (own.includes(space)) add(serial, [{ place, count, by: 'SPACE', certain: false }], 0);
  }
  return sightings.sort((a, b) => a.order - b.order);
}

/** Such as "User", or "my sister". */
function isGeneric(name: string): boolean {
  return entityKey(name) === 'user' || nameWords(name).every(isEveryday);
}

function isOfNamedUser(record: AnyRecord): boolean {
  return record.kind === 'source' && record.state.role === 'USER' && record.content?.speaker != null;
}

function sightingsIn(record: AnyRecord, finder: PersonFinder): Omit<Sighting, 'order'>[] {
  const at = (kind: Exclude<Place['kind'], 'sentence'>, match: Match | null): Omit<Sighting, 'order'>[] =>
    match ? [{ ...match, place: { kind, record: record.id } }] : [];
  if (record.kind === 'space') return at('space', finder.asName(record.content?.name ?? null));
  if (record.kind === 'memory') return at('fact', finder.anywhere(record.content?.text ?? null));
  if (record.kind === 'review') return at('note', finder.anywhere(record.content?.note ?? null));
  if (record.kind !== 'source' || !record.content || finder.asName(record.content.speaker)?.certain) return [];
  const { content } = record;
  return [
    ...finder.sentences(content.text).map(({ start, end, ...match }) => ({
      ...match,
      place: { kind: 'sentence' as const, record: record.id, span: { start, end } },
    })),
    // Metadata is JSON, whose escapes and punctuation would run into a name.
    ...LABELS.flatMap((label) => at(label, finder.anywhere(content[label]?.replace(/\\[nrt"]/g, ' ') ?? null))),
  ];
}

/** Of these facts, those that rest on words which are no finding themselves, as after "She" or an edit. */
function factsOnTheirOwn(
  sources: readonly Source[],
  facts: ReadonlySet<string>,
  finderIn: (space: string) => PersonFinder,
): Set<string> {
  return new Set(
    sources.flatMap(({ space, state, content }) => {
      const finder = finderIn(space);
      if (!content || finder.asName(content.speaker)) return [];
      const sentences = finder.sentences(content.text);
      return state.evidence.flatMap(({ memory, span }) =>
        facts.has(memory) && !sentences.some((sentence) => overlaps(sentence, span)) ? [memory] : [],
      );
    }),
  );
}
