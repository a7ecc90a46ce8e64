/** What erasing an entity starts from. */
import { query, type Runner } from '../../../cypher/index.ts';
import { entityKey } from '../../base/names.ts';
import type { Memory, Source } from '../../base/records.ts';
import { sentenceSpans } from '../../base/sentences.ts';
import { overlaps } from '../../base/spans.ts';
import { isEveryday, nameFinder, nameWords, type Naming, sieveFor } from '../../reading/name-finder.ts';
import type { LoadContext } from '../../rules/context.ts';
import { type ErasureTarget, NO_TARGET } from '../../rules/erasure/steps.ts';
import { loadEntityGroups } from './entities.ts';
import { load, loadNamed } from './records.ts';
import { loadSourcesOf } from './surroundings.ts';

const ABOUT = query<
  { space: string; entities: string[]; sieve: string },
  { id: string; linked: boolean; words: string; speaker: string | null }
>('erasure/about');

/** Its facts, what it said, the documents that bear its name, and every sentence and title that names it. */
export async function resolveEntity(tx: Runner, context: LoadContext, id: string): Promise<ErasureTarget> {
  const { journal } = context;
  const { space } = await loadNamed(tx, context, 'entity', id);
  await loadEntityGroups(tx, journal, [id]);
  const group = journal.all('entity');
  const names = group.flatMap(({ content }) => content?.name ?? []);
  const finders = names.map(nameFinder);
  const namings = (text: string | null): Naming[] => finders.flatMap((find) => find(text ?? ''));
  const named = (text: string | null): Naming[] => namings(text).filter(({ sure }) => sure);
  const isName = (label: string): boolean => names.some((name) => entityKey(name) === entityKey(label));
  const isWord = (label: string): boolean => nameWords(label).every(isEveryday);

  const sieve = sieveFor(names.flatMap((name) => nameWords(name).slice(-1)));
  const rows = await tx.run(ABOUT, { space, entities: group.map((entity) => entity.id), sieve });
  const ids = rows.flatMap((row) =>
    row.linked || namings(row.words).length > 0 || isName(row.speaker ?? '') ? [row.id] : [],
  );
  await load(tx, context, 'memory', ids);
  await loadSourcesOf(tx, journal, ids);

  // "Will" and "my will" are one entity, so a triple counts unless it spells an everyday word where a name was asked for.
  const isLinked = ({ content }: Memory): boolean =>
    (content?.triples ?? [])
      .flatMap((triple) => [
        [triple.subjectEntity, triple.subject] as const,
        [triple.objectEntity, triple.object] as const,
      ])
      .some(([entity, spelt]) => {
        const name = group.find((one) => one.id === entity)?.content?.name;
        return name !== undefined && !(isWord(name) && /\p{Lu}/u.test(name) && !/\p{Lu}/u.test(spelt));
      });
  const memories = ids.filter((id) => {
    const memory = journal.get('memory', id);
    return !memory.state.verbatim && (isLinked(memory) || named(memory.content?.text ?? null).length > 0);
  });

  const isItsOwn = ({ speaker, title, text }: NonNullable<Source['content']>): boolean => {
    const [subject = ''] = title?.split(' (') ?? [];
    return isName(speaker ?? '') || (isName(subject) && (!isWord(subject) || named(text).length > 0));
  };
  const target: ErasureTarget = { ...NO_TARGET, space, memories, sources: [], cuts: [], names };
  for (const { id: source, content } of journal.all('source')) {
    if (!content) continue;
    const hits = named(content.text);
    const spans =
      hits.length > 0 ? sentenceSpans(content.text).filter((one) => hits.some((hit) => overlaps(hit, one))) : [];
    const titled = named(content.title).length > 0 && !isName(content.title ?? '');
    if (isItsOwn(content)) target.sources.push(source);
    else if (spans.length > 0 || titled) target.cuts.push({ source, spans, ...(titled && { labels: ['title'] }) });
  }
  return target;
}
