/** Screens arrivals in their conversation, and cuts out what policy blocks. Nothing reads them before this. */
import {
  categoriesOf,
  type Category,
  CONTACT_CATEGORIES,
  type Finding,
  SENSITIVE_CATEGORIES,
} from '../../base/categories.ts';
import { hasWords } from '../../base/memory-text.ts';
import { mapPaced } from '../../base/pace.ts';
import { sentenceSpans } from '../../base/sentences.ts';
import type { Policy } from '../../policy/file/index.ts';
import type { Analysis } from '../../reading/analysis.ts';
import type { Arrival, EarlierTurn } from '../../reading/arrival.ts';
import { asksSomething, quotesAnother } from '../../reading/extract/index.ts';
import { splitPassages } from '../../reading/passages.ts';
import { withoutMarkers } from '../../reading/proposals.ts';
import { isFiller, modeOf, type Screened, type Screening, tellingWords } from '../../reading/screen/index.ts';
import type { Core } from '../core.ts';

export async function classify(core: Core, policy: Policy, texts: readonly Screening[]): Promise<Screened[][]> {
  return texts.length === 0 ? [] : core.screener.classify(texts, policy.screening);
}

/** Whether its words are hidden until something has been decided. */
export function isRestricted(policy: Policy, { category, unsure }: Screened): boolean {
  return unsure === true || policy.categories[category] !== 'keep';
}

/** Whether these are doubts that wait for the embedder, and nothing but a contact detail is certain. */
export function isUnsure(findings: readonly Screened[]): boolean {
  const isContact = (category: Category): boolean => (CONTACT_CATEGORIES as readonly Category[]).includes(category);
  return (
    findings.some(({ unsure }) => unsure) && findings.every(({ unsure, category }) => unsure || isContact(category))
  );
}

export async function screen(core: Core, policy: Policy, arrivals: readonly Arrival[]): Promise<Analysis[]> {
  const labels = new Map(arrivals.map((arrival) => [labelOf(arrival), modeOf(arrival.state)]));
  const found = await classify(core, policy, [
    ...arrivals.map(screeningOf),
    ...[...labels].map(([text, mode]) => ({ text, mode })),
  ]);
  const inLabel = new Map([...labels.keys()].map((text, index) => [text, found[arrivals.length + index] ?? []]));

  const isBlocked = ({ category }: Finding): boolean => policy.categories[category] === 'block';
  const own = new Map(arrivals.map(({ id }, index) => [id, found[index]!.filter(isBlocked)]));
  const blocked = arrivals.map((arrival) =>
    [...own.get(arrival.id)!, ...echoesOfBlocked(policy, arrival, own)].sort((a, b) => a.start - b.start),
  );
  const left = arrivals.map((arrival, index) => ({
    ...arrival,
    content: { ...arrival.content, text: cutOut(arrival.content.text, blocked[index]!) },
  }));
  const cut = left.filter((_, index) => blocked[index]!.length > 0);
  const again = await classify(core, policy, cut.map(screeningOf));

  const analyses = await mapPaced(left.entries(), ([index, arrival]): Analysis => {
    const { text } = arrival.content;
    const findings = (blocked[index]!.length > 0 ? again.shift()! : found[index]!).filter(
      ({ start, end }) => withoutMarkers(text.slice(start, end)).trim() !== '',
    );
    const filler = findings.length === 0 && isOnlyFiller(arrival);
    return {
      arrival,
      filler,
      pasted: arrival.state.role === 'USER' && quotesAnother(text),
      takesBack: null,
      blocked: blocked[index]!.map(({ category }) => category),
      passages:
        findings.length > 0 || filler || hasWords(withoutMarkers(text)) ? splitPassages(text, arrival.state.type) : [],
      findings,
      labelCategories: categoriesOf(inLabel.get(labelOf(arrival)) ?? []),
      mentions: [],
      proposals: [],
      fallback: null,
    };
  });

  // Later messages of the request are read after what is left of the earlier ones.
  const byId = new Map(analyses.map((analysis) => [analysis.arrival.id, analysis]));
  const screened = (turn: EarlierTurn): EarlierTurn => {
    const { arrival, findings = [] } = byId.get(turn.source) ?? {};
    const hidden = findings.filter((finding) => isRestricted(policy, finding));
    return arrival ? { ...turn, text: arrival.content.text, hidden } : turn;
  };
  for (const { arrival } of analyses) arrival.before = arrival.before.map(screened);
  return analyses;
}

/**
 * What was blocked is gone, so a reply's echo of it can be told only by its category. A message that was blocked whole
 * is not even a turn, and leaves the assistant seeming to follow itself.
 */
function echoesOfBlocked(
  policy: Policy,
  { state, content, before }: Arrival,
  inRequest: ReadonlyMap<string, Finding[]>,
): Finding[] {
  if (state.role !== 'ASSISTANT') return [];
  const unprompted = before.at(-1)?.role !== 'USER';
  return SENSITIVE_CATEGORIES.filter((category) => policy.categories[category] === 'block')
    .filter(
      (category) =>
        unprompted ||
        before.some(
          ({ source, text }) =>
            text.includes(`[blocked:${category}]`) || inRequest.get(source)?.some((cut) => cut.category === category),
        ),
    )
    .flatMap((category) =>
      sentenceSpans(content.text)
        .filter(({ start, end }) => tellingWords(content.text.slice(start, end), [category]).length > 0)
        .map((span) => ({ category, ...span })),
    );
}

function labelOf({ content }: Arrival): string {
  return content.title ?? content.speaker ?? content.ownerName ?? '';
}

function screeningOf({ state, content, heard }: Arrival): Screening {
  return { text: content.text, mode: modeOf(state), before: heard };
}

/** An answer is never filler, however short. */
function isOnlyFiller({ content: { text, speaker }, state, before }: Arrival): boolean {
  if (state.type !== 'message' || text.trim() === '' || withoutMarkers(text) !== text || !isFiller(text)) return false;
  const last = before.at(-1);
  return !(
    last &&
    (last.role !== state.role || last.speaker !== speaker) &&
    hasWords(text) &&
    asksSomething(last.text)
  );
}

function cutOut(text: string, findings: readonly Finding[]): string {
  let result = '';
  let done = 0;
  for (const { start, end, category } of findings) {
    if (start >= done) result += `${text.slice(done, start)}[blocked:${category}]`;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}
