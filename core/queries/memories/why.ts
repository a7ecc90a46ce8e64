import { query } from '../../../cypher/index.ts';
import { shownText } from '../../base/memory-text.ts';
import type { Memory } from '../../base/records.ts';
import { can, type Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import type { Store } from '../store.ts';
import { type Citation, citationsOf, quote, wordsOf } from './evidence.ts';

const MOST_SOURCES = 10;
const MOST_STEPS = 50;
const LONGEST_QUOTE = 400;

interface Step {
  position: number;
  type: string;
  at: Instant;
  actor: string;
  actorName: string | null;
  rule: string | null;
  policy: string;
}

const STORIES = query<{ ids: string[]; limit: number }, { id: string; steps: Step[]; recalls: number }>(
  'memories/story',
);

/** The provenance of each memory as text, for a caller who may read its content. */
export async function explain(store: Store, scope: Scope, memories: readonly Memory[]): Promise<string[]> {
  const window = { after: 0, limit: MOST_SOURCES + 1 };
  const [pages, stories] = await Promise.all([
    citationsOf(
      store,
      memories.map((memory) => ({ memory, window })),
    ),
    store.db.run(STORIES, { ids: memories.map(({ id }) => id), limit: MOST_STEPS }),
  ]);
  const sources = [...new Set(pages.flatMap(({ nodes }) => nodes.map(({ source }) => source.id)))];
  const words = new Map((await wordsOf(store, sources)).map((found, index) => [sources[index], found]));
  const storyOf = new Map(stories.map((story) => [story.id, story]));

  return Promise.all(
    memories.map(async (memory, index) => {
      const { nodes = [], totalCount } = pages[index] ?? {};
      const more = ((await totalCount?.()) ?? 0) - nodes.length;
      const { steps = [], recalls = 0 } = storyOf.get(memory.id) ?? {};
      const { status, verbatim, extractor, extractorVersion, confidence, rule, supersededBy } = memory.state;
      return [
        `${verbatim ? 'Verbatim memory' : 'Fact'} ${memory.id} is ${status}: ${quoted(shownText(memory))}`,
        ...nodes.map(
          (citation) => `${origin(citation)}: ${quoted(quote(citation, words.get(citation.source.id) ?? null))}`,
        ),
        more > 0 && `And ${more} more sources.`,
        extractor
          ? `Extracted by ${extractor}, version ${extractorVersion}, with confidence ${confidence}.`
          : 'Kept word for word, with no extractor.',
        describeCheck(memory),
        `Decided by the policy rule ${rule}.`,
        supersededBy && `Superseded by ${supersededBy}.`,
        ...steps.map((step) => describeStep(step, can(scope, 'AUDIT'))),
        `Shown in ${recalls} ${recalls === 1 ? 'recall' : 'recalls'}.`,
      ]
        .filter(Boolean)
        .join('\n');
    }),
  );
}

/** On one line, so that stored words cannot pass for a line of the provenance. */
function quoted(text: string | null): string {
  if (text === null) return '(erased)';
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).toWellFormed()}…` : text;
  return `“${short.replace(/\s+/g, ' ')}”`;
}

function origin({ source: { id, state, content } }: Citation): string {
  const what = state.type === 'message' ? `${state.role?.toLowerCase()} message` : state.type;
  return [
    `From ${state.trusted ? '' : 'untrusted '}${what} ${id}`,
    content?.title && `titled ${quoted(content.title)}`,
    content?.speaker && `by ${quoted(content.speaker)}`,
    state.captioner && `as captioned by ${state.captioner}`,
    content?.conversation && `in conversation ${quoted(content.conversation)}`,
    `at ${state.at}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeCheck({ state: { checker, support } }: Memory): string | null {
  if (!checker) return null;
  return support === null
    ? `Not checked against its image: ${checker} gave no score.`
    : `Checked against its image by ${checker}, with support ${support}.`;
}

/** Which key or person acted is an auditor's to know. Anyone else learns only what kind of actor it was. */
function describeStep({ position, type, at, actor, actorName, rule, policy }: Step, audits: boolean): string {
  const named = actorName === null ? actor : `key ${quoted(actorName)} (${actor})`;
  const kind = /^(worker:|operator$)/.test(actor)
    ? actor
    : actor.startsWith('oidc:')
      ? 'a signed-in user'
      : 'an application';
  const who = audits ? named : kind;
  return `Event ${position} at ${at}: ${type} by ${who}${rule ? `, rule ${rule}` : ''}, under policy ${policy.slice(0, 12)}.`;
}
