/** The slow half of an import. A passport is a file that anyone may have written, so all of it is screened anew. */
import { categoriesOf, type Category } from '../../base/categories.ts';
import { BLANK, blank } from '../../base/memory-text.ts';
import { atOnce, paced, type Steps } from '../../base/pace.ts';
import { replaceSpans, type Span, subtract } from '../../base/spans.ts';
import { analyse } from '../../commands/capture/analyse.ts';
import { documentArrival, messageArrival, type Sender, statementArrival } from '../../commands/capture/arrival.ts';
import type { Core } from '../../commands/core.ts';
import type { Policy } from '../../policy/file/index.ts';
import type { Analysis } from '../../reading/analysis.ts';
import type { Arrival } from '../../reading/arrival.ts';
import { renderFact } from '../../reading/extract/index.ts';
import { createExtractor } from '../../reading/extract/model/index.ts';
import { Intake } from '../../reading/intake.ts';
import { type CleanPicture, cleanPicture, KEPT } from '../../reading/picture.ts';
import type { FactRecord, SourceRecord } from './format.ts';

export interface ScreenedSource {
  /** Its text has the length of the record's, with spaces for what is omitted or secret. */
  analysis: Analysis;
  /** What must go besides what was omitted: secrets, blocked categories, and words that are in no passage. */
  cuts: Span[];
  picture: CleanPicture | null;
}

/** What the wording of each fact holds. One with a secret is left out, and is not imported. */
export type Wordings = Map<FactRecord, Category[]>;

export async function screenSources(
  sender: Sender,
  policy: Policy,
  records: readonly SourceRecord[],
): Promise<Map<SourceRecord, ScreenedSource>> {
  const { core } = sender;
  const taken: { record: SourceRecord; arrival: Arrival; cuts: Span[] }[] = [];
  for (const record of records) taken.push({ record, ...(await paced(arrivalOf(sender, record))) });
  // No export holds a larger picture than is kept, which bounds what a request's many records cost to decode.
  const pictures: (CleanPicture | null)[] = [];
  for (const { picture } of records)
    pictures.push(picture ? (await cleanPicture(picture.data, KEPT.pixels)).picture : null);
  // Blocking would move the words that the spans point at. What is held instead is found all the same, and cut in place.
  const treatments = Object.entries(policy.categories).map(([name, how]) => [name, how === 'block' ? 'hold' : how]);
  const lenient = { ...policy, categories: Object.fromEntries(treatments) as Policy['categories'] };
  // The facts come with the passport. The rules find names, and the clauses to hold.
  const byRules = { ...core, extractor: createExtractor({ model: null, log: core.log }) };
  const arrivals = taken.map(({ arrival }) => arrival);
  const { analyses } = await analyse(byRules, lenient, arrivals, () => false);
  return new Map(
    taken.map(({ record, cuts }, index) => {
      const analysis = analyses[index] as Analysis;
      const blocked = analysis.findings.filter(({ category }) => policy.categories[category] === 'block');
      const screened = { ...analysis, blocked: blocked.map(({ category }) => category) };
      return [record, { analysis: screened, cuts: [...cuts, ...blocked], picture: pictures[index] ?? null }];
    }),
  );
}

function* arrivalOf(sender: Sender, record: SourceRecord): Steps<{ arrival: Arrival; cuts: Span[] }> {
  const { at, externalId, metadata, title, trusted, role = 'USER', conversation, deferred = false } = record;
  const [type] = record.type;
  // The text is put in below, since cutting secrets out of it in the usual way would move its spans.
  const common = { text: '…', at, externalId, metadata, speaker: record.speaker?.name };
  const arrival = {
    Message: () => messageArrival(sender, { ...common, role }, conversation, deferred),
    Image: () => messageArrival(sender, { ...common, role }, conversation, false, 'image'),
    Document: () => atOnce(documentArrival(sender, { ...common, title, trusted })),
    Entry: () => statementArrival(sender, common),
  }[type]();
  if (type === 'Image')
    Object.assign(arrival.state, { role: record.role ?? null, captioner: record.captioner ?? null });
  // An entry that nobody said is a worker's summary, which vouches for nothing.
  if (type === 'Entry' && !record.role) Object.assign(arrival.state, { role: null, trusted: false });

  const whole = { start: 0, end: record.text.length };
  const passages = record.passages.map(({ span }) => span);
  const stray = type === 'Entry' ? [] : subtract(whole, [...passages, ...record.omitted]);
  const cuts = stray.filter(({ start, end }) => record.text.slice(start, end).trim() !== '');
  const given = storable(record.text, [...record.omitted, ...cuts]);
  const intake = new Intake();
  const secrets = missingFrom(given, yield* intake.textInSteps('text', given, Infinity));
  const content = { ...arrival.content, text: storable(given, secrets) };
  return {
    arrival: { ...arrival, content, secrets: [...arrival.secrets, ...intake.secrets] },
    cuts: [...cuts, ...secrets],
  };
}

function storable(text: string, holes: readonly Span[]): string {
  return replaceSpans(text, holes, (words) => ' '.repeat(words.length))
    .toWellFormed()
    .replaceAll(BLANK, '\uFFFD');
}

/** The stretches of `text` that markers stand for in `redacted`. */
function missingFrom(text: string, redacted: string): Span[] {
  if (redacted === text) return [];
  const [first = '', ...kept] = redacted.split(/\[secret:[\w-]+\]/);
  let done = first.length;
  return kept.map((piece, index) => {
    const end = index === kept.length - 1 ? text.length - piece.length : text.indexOf(piece, done);
    const gap = { start: done, end };
    done = end + piece.length;
    return gap;
  });
}

/** The text that a screened source is stored with. */
export function storedText(record: SourceRecord, { analysis }: ScreenedSource, cuts: readonly Span[]): string {
  return blank(analysis.arrival.content.text, [...record.omitted, ...cuts]);
}

/** `spoken` tells the facts that are a person's words. */
export async function screenFacts(
  core: Core,
  policy: Policy,
  facts: readonly { fact: FactRecord; spoken: boolean }[],
): Promise<Wordings> {
  const clean = facts.flatMap(({ fact, spoken }) => {
    const { text, triples } = fact;
    const read = triples.map(({ subject, relation, object }) => `${subject} ${relation} ${object}`);
    const parts = triples.flatMap(({ subject, relation, object }) => [subject, relation, object]);
    if ([text, ...read, ...parts].some((words) => new Intake().text('fact', words, Infinity) !== words)) return [];
    const mode = spoken ? ('speech' as const) : ('prose' as const);
    return [
      {
        fact,
        texts: [...new Set([text, ...triples.map((triple) => renderFact(triple))])].map((words) => ({
          text: words,
          mode,
        })),
      },
    ];
  });
  const texts = clean.flatMap((item) => item.texts);
  const found = texts.length > 0 ? await core.screener.classify(texts, policy.screening) : [];
  let done = 0;
  return new Map(
    clean.map(({ fact, texts }) => [fact, categoriesOf(found.slice(done, (done += texts.length)).flat())]),
  );
}
