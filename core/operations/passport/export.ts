import { type Query, query, type Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { imageIdOf } from '../../base/images.ts';
import type { Source } from '../../base/records.ts';
import { type NamedSpace, need, type Scope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { execute } from '../../commands/execute.ts';
import { load, loadNamed } from '../../queries/load/records.ts';
import { imagesOf, isHiddenFrom } from '../../queries/memories/images.ts';
import { spaceFor } from '../../queries/spaces.ts';
import type { LoadContext } from '../../rules/context.ts';
import { Records } from '../../rules/records.ts';
import { describeSource, describeSuccession, isShown, originsOf, type Shown, shownIn } from './describe.ts';
import { CONTEXT, VERSION } from './format.ts';
import { type PassportIds, passportIds } from './ids.ts';
import { factLine, opening, sourceSection } from './markdown.ts';

type Listing = Query<{ space: string; after: number; limit: number }, { id: string; serial: number; size: number }>;

const SOURCES: Listing = query('passport/sources');
const FACTS: Listing = query('passport/facts');
const REPLACED: Listing = query('passport/replaced');

/** A part is read under the tenant's lock, so that none ordered after an erasure holds what it erased. These keep that short. */
const MOST_RECORDS = 200;
const MOST_CHARACTERS = 1_000_000;

type Section = { heading?: string; listing: Listing } & (
  | { of: 'source'; pixels?: true; write: (journal: Records, ids: PassportIds, source: Source) => string }
  | { of: 'memory'; write: (journal: Records, ids: PassportIds, memory: Shown) => string }
);

interface Layout {
  open: (space: NamedSpace, context: LoadContext) => string;
  sections: Section[];
  close: string;
}

/** Controls are spelled out, so that the file is safe to print. */
export function json(value: unknown): string {
  const escaped = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu, escaped);
}

const item = (record: object | null): string => (record ? `,${json(record)}\n` : '');

const LAYOUTS = {
  JSON_LD: {
    open: ({ id, name }, { now }) => {
      const header = {
        id: `urn:memtrail:space:${id}`,
        type: ['Passport', 'prov:Entity'],
        version: VERSION,
        name,
        at: now,
      };
      return `{"@context":${json(CONTEXT)},\n"@graph":[\n${json(header)}\n`;
    },
    sections: [
      { listing: SOURCES, of: 'source', pixels: true, write: (...given) => item(describeSource(...given)) },
      { listing: REPLACED, of: 'memory', write: (...given) => item(describeSuccession(...given)) },
    ],
    close: ']}\n',
  },
  MARKDOWN: {
    open: ({ name }, { now }) => opening(name, now),
    sections: [
      { heading: '\n## Facts\n\n', listing: FACTS, of: 'memory', write: (_, __, fact) => factLine(fact) },
      {
        heading: '\n## Messages and documents\n',
        listing: SOURCES,
        of: 'source',
        write: (journal, _, source) =>
          sourceSection(
            source,
            shownIn(journal, source).filter(({ state }) => state.verbatim),
          ),
      },
    ],
    close: '',
  },
} satisfies Record<string, Layout>;

export interface PassportRequest {
  space?: string | null;
  format: keyof typeof LAYOUTS;
  after?: string | null;
}

export async function exportPassport(
  core: Core,
  scope: Scope,
  { format, after, ...request }: PassportRequest,
): Promise<{ text: string; next: string | null }> {
  need(scope, 'READ');
  const space = spaceFor(core, scope, request.space);
  const ids = passportIds(core, scope.tenant, space.id);
  const layout: Layout = LAYOUTS[format];
  const start = after == null ? { section: 0, serial: 0 } : placeOf(after, format);

  return execute(core, scope, {
    async load(tx, context) {
      const { content, state } = await loadNamed(tx, context, 'space', space.id);
      if (!content || state.erasure) throw new Refusal('NOT_FOUND', 'There is no such space.');
      let text = after == null ? layout.open(space, context) : '';
      let next: string | null = null;
      const shown = new Set<string>();
      for (const [index, section] of [...layout.sections.entries()].slice(start.section)) {
        const from = index === start.section ? start.serial : 0;
        const page = await readPage(tx, context, section, ids, { space: space.id, after: from });
        text += (from === 0 ? (section.heading ?? '') : '') + page.text;
        for (const { id } of page.shown) shown.add(id);
        if (page.last === null) continue;
        next = Buffer.from(`${format}:${index}:${page.last}`).toString('base64url');
        break;
      }
      return { text: next === null ? text + layout.close : text, next, shown };
    },
    decide({ journal }, { shown, ...part }) {
      journal.emit({
        type: 'passport.exported',
        space: space.id,
        concerns: [...shown],
        data: { format, memories: shown.size },
      });
      return part;
    },
  });
}

function placeOf(cursor: string, format: string): { section: number; serial: number } {
  const [, own, section, serial] = /^(\w+):(\d):(\d{1,15})$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (own === format) return { section: Number(section), serial: Number(serial) };
  throw new Refusal('BAD_USER_INPUT', '`after` must be the `next` of the part before, in the same format.');
}

/** Of those images that may be shown. */
async function loadPixels(tx: Runner, context: LoadContext, sources: readonly Source[]): Promise<void> {
  const ids = sources.flatMap(({ id, content }) => (content?.picture ? [id] : []));
  const images = (await imagesOf(tx, ids)).flatMap((image) => (image && !isHiddenFrom(image, 'ACTIVE') ? [image] : []));
  await load(
    tx,
    context,
    'image',
    images.map(({ id }) => imageIdOf(id)),
  );
}

/** `last` is the serial after which the section goes on, or null at its end. */
async function readPage(
  tx: Runner,
  context: LoadContext,
  section: Section,
  ids: PassportIds,
  place: { space: string; after: number },
): Promise<{ text: string; shown: Shown[]; last: number | null }> {
  const { journal } = context;
  const listed = await tx.run(section.listing, { ...place, limit: MOST_RECORDS + 1 });
  let size = 0;
  const rows = listed.filter(
    (row, index) => (size += row.size) === row.size || (index < MOST_RECORDS && size <= MOST_CHARACTERS),
  );
  const last = rows.length < listed.length ? (rows.at(-1)?.serial ?? null) : null;
  await load(
    tx,
    context,
    section.of,
    rows.map(({ id }) => id),
  );

  if (section.of === 'source') {
    const sources = rows.map(({ id }) => journal.get('source', id));
    await load(
      tx,
      context,
      'memory',
      sources.flatMap(({ state }) => state.evidence.map(({ memory }) => memory)),
    );
    await load(
      tx,
      context,
      'memory',
      sources.flatMap((source) => originsOf(journal, source)),
    );
    if (section.pixels) await loadPixels(tx, context, sources);
    const text = sources.map((source) => section.write(journal, ids, source)).join('');
    return { text, shown: sources.flatMap((source) => shownIn(journal, source)), last };
  }
  const shown = rows.map(({ id }) => journal.get('memory', id)).filter(isShown);
  await load(
    tx,
    context,
    'memory',
    shown.flatMap(({ state }) => state.supersededBy ?? []),
  );
  return { text: shown.map((memory) => section.write(journal, ids, memory)).join(''), shown, last };
}
