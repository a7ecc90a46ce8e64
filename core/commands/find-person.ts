/** The search that a privacy request begins with. Like a recall, it is recorded before its answer leaves. */
import { Refusal } from '../base/errors.ts';
import type { Draft } from '../base/events.ts';
import { canonicalJson } from '../base/ids.ts';
import { atMost, LIMITS } from '../base/limits.ts';
import { type Page, pageOf, type PageRequest, windowOf } from '../base/pages.ts';
import type { Scope } from '../base/scope.ts';
import { overlaps } from '../base/spans.ts';
import type { Instant } from '../base/vocabulary.ts';
import { findRecords } from '../ledger/read.ts';
import { countIn } from '../queries/erasure-plan.ts';
import { load } from '../queries/load/records.ts';
import { idOf, kindAt, loadPlaces, needOfficer, type Place, wordsAt } from '../queries/person/findings.ts';
import { searchTenant, type Sighting } from '../queries/person/search.ts';
import { spaceFor } from '../queries/spaces.ts';
import { digitsOf, FEWEST_DIGITS, namesOf, type Person } from '../reading/person.ts';
import type { Journal } from '../rules/journal.ts';
import type { Records } from '../rules/records.ts';
import type { Core } from './core.ts';
import { execute } from './execute.ts';

type List = readonly string[] | null;

export interface PersonRequest {
  name: string;
  aliases?: List;
  emails?: List;
  phones?: List;
  spaces?: List;
}

export interface Finding extends Sighting {
  id: string;
  space: string;
  text: string;
  speaker: string | null;
  at: Instant | null;
}

const MOST_OF_EACH = 20;

export async function findPerson(
  core: Core,
  scope: Scope,
  asked: PersonRequest,
  page: PageRequest,
): Promise<Page<Finding>> {
  needOfficer(scope);
  const person = personOf(asked);
  const window = windowOf(page);
  const given = [...new Set((asked.spaces ?? []).map((name) => spaceFor(core, scope, name).id))];
  if ((await findRecords(core.db, scope, 'space', given)).filter(({ content }) => content).length < given.length) {
    throw new Refusal('NOT_FOUND', 'There is no such space.');
  }
  const all = await searchTenant(core, scope, person, given);
  const later = all.filter(({ order }) => order > window.after);
  const sightings = later.slice(0, page.first);

  // The words are read again under the lock, so that none is shown that an erasure has taken meanwhile.
  const findings = await execute(core, scope, {
    async load(tx, context) {
      const places = sightings.map(({ place }) => place);
      await loadPlaces(tx, context, places);
      await load(
        tx,
        context,
        'space',
        places.map((place) => spaceAt(context.journal, place)),
      );
      const counts = new Map<string, number>();
      for (const { kind, record } of places) if (kind === 'space') counts.set(record, await countIn(tx, [record]));
      return counts;
    },
    decide({ journal }, counts) {
      const shown = sightings.flatMap(
        (one) => findingOf(journal, { ...one, count: counts.get(one.place.record) ?? one.count }) ?? [],
      );
      const queryHash = core.keyring.hash(scope.tenant, 'person', canonicalJson(person));
      const cause = journal.emit({ type: 'person.searched', space: null, data: { queryHash, findings: all.length } });
      recordShown(
        journal,
        cause,
        shown.flatMap(({ place }) => memoriesAt(journal, place)),
      );
      return shown;
    },
  });
  const result = pageOf(
    { ...window, limit: findings.length + 1 },
    findings,
    ({ order }) => order,
    () => all.length,
  );
  return {
    ...result,
    pageInfo: { ...result.pageInfo, hasNextPage: later.length > sightings.length },
    totalCount: () => all.length,
  };
}

function personOf({ name, aliases, emails, phones, spaces }: PersonRequest): Person {
  const cleaned = (what: string, list: List | undefined): string[] => {
    atMost(`The number of ${what}`, list?.length ?? 0, MOST_OF_EACH);
    for (const item of list ?? []) atMost(`The length of one of the ${what}`, item.length, LIMITS.nameLength);
    return (list ?? []).map((item) => item.trim()).filter(Boolean);
  };
  cleaned('spaces', spaces);
  const person = {
    name: cleaned('names', [name])[0] ?? '',
    aliases: cleaned('aliases', aliases),
    emails: cleaned('emails', emails).map((email) => email.replace(/^.*<|^mailto:|>$/gi, '')),
    phones: cleaned('phones', phones),
  };
  const refuse = (message: string): never => {
    throw new Refusal('BAD_USER_INPUT', message);
  };
  if (namesOf({ ...person, aliases: [] }, []).length === 0) refuse('Give the person’s name, of two letters or more.');
  if (person.emails.some((email) => !/^[^\s@]+@[^\s@]+$/.test(email)))
    refuse('An email must look like name@example.org.');
  if (person.phones.some((phone) => digitsOf(phone).length < FEWEST_DIGITS)) {
    refuse(`A phone number needs at least ${FEWEST_DIGITS} digits.`);
  }
  return person;
}

function spaceAt(journal: Records, place: Place): string {
  return journal.get(kindAt(place), place.record).space ?? '';
}

function findingOf(journal: Records, sighting: Sighting): Finding | null {
  const { place } = sighting;
  const [text, space] = [wordsAt(journal, place), journal.get('space', spaceAt(journal, place)).content?.name];
  if (text === null || space === undefined) return null;
  const said = journal.find('source', place.record) ?? journal.find('memory', place.record);
  return {
    ...sighting,
    id: idOf(place),
    space,
    text,
    speaker: said?.content?.speaker ?? null,
    at: said?.state.at ?? null,
  };
}

/** The memories whose words stand at a place. */
export function memoriesAt(journal: Records, place: Place): { id: string; space: string }[] {
  const space = spaceAt(journal, place);
  if (place.kind === 'fact') return [{ id: place.record, space }];
  if (place.kind !== 'sentence') return [];
  const { evidence } = journal.get('source', place.record).state;
  return evidence.flatMap(({ memory, span }) => (overlaps(span, place.span) ? [{ id: memory, space }] : []));
}

/** Makes the officer one of those who were shown these memories. */
export function recordShown(journal: Journal, cause: Draft, memories: readonly { id: string; space: string }[]): void {
  for (const space of new Set(memories.map((memory) => memory.space))) {
    const concerns = [...new Set(memories.flatMap((memory) => (memory.space === space ? [memory.id] : [])))];
    journal.emit({ type: 'content.read', space, cause, concerns, data: { memories: concerns.length, entities: 0 } });
  }
}
