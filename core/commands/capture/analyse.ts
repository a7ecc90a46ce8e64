/** The slow half of capture, which runs before the commit and only advises it: screening, triage and extraction. */
import { categoriesOf, type Finding } from '../../base/categories.ts';
import { batches, mapPaced } from '../../base/pace.ts';
import { overlaps, replaceSpans, type Span, union } from '../../base/spans.ts';
import type { Policy } from '../../policy/file/index.ts';
import type { Analysis } from '../../reading/analysis.ts';
import type { Arrival } from '../../reading/arrival.ts';
import { extractByRules, lastOwnTurn, takesBack } from '../../reading/extract/index.ts';
import type { ModelUsage, Utterance } from '../../reading/extract/types.ts';
import {
  CALLER,
  factProposal,
  type Found,
  foundIn,
  givenFacts,
  type Proposal,
  SCREENING,
  shifted,
  statementProposal,
} from '../../reading/proposals.ts';
import { modeOf, type Screened } from '../../reading/screen/index.ts';
import type { Core } from '../core.ts';
import { classify, isRestricted, isUnsure, screen } from './screen.ts';

/** Their doubts reach the embedder at one time. */
const PROPOSED_TOGETHER = 50;

export function utteranceOf(
  { state, content, before }: Pick<Arrival, 'state' | 'content' | 'before'>,
  passage: Span,
): Utterance {
  const mode = state.role === 'USER' ? 'speech' : state.role === 'ASSISTANT' ? 'names' : 'prose';
  const { text, speaker, title, utcOffset } = content;
  // Of a long message, only the start follows on from the turns before it.
  const turns = mode === 'speech' && passage.start === 0 ? before : [];
  return {
    ...{ text: text.slice(passage.start, passage.end), mode, speaker, title, at: state.at, utcOffset },
    ofSpeaker: state.type === 'entry',
    before: turns.map(({ role, speaker, text, hidden }) => ({
      role,
      speaker,
      text: replaceSpans(text, hidden, (words) => ' '.repeat(words.length)),
    })),
  };
}

/** The turn that a message takes back, unless it goes on to put a part of that right. */
export function turnTakenBack(
  { state, content, before }: Pick<Arrival, 'state' | 'content' | 'before'>,
  proposals: readonly Proposal[],
): string | null {
  const turn = state.role === 'USER' ? lastOwnTurn(before, content.speaker) : -1;
  const corrects = proposals.some(({ leansOn }) => leansOn.some((words) => words.corrects));
  return turn >= 0 && !corrects && takesBack(content.text, turn < before.length - 1)
    ? (before[turn]?.source ?? null)
    : null;
}

/** `stored` tells which arrivals are retries, on which no model call should be spent. */
export async function analyse(
  core: Core,
  policy: Policy,
  arrivals: readonly Arrival[],
  stored: (arrival: Arrival) => boolean,
): Promise<{ analyses: Analysis[]; usage: ModelUsage }> {
  const analyses = await screen(core, policy, arrivals);

  const jobs = analyses
    .filter(({ arrival, filler }) => !filler && !stored(arrival))
    .flatMap((analysis) => analysis.passages.map((passage) => ({ analysis, passage })));
  const forExtractor = jobs.filter(({ analysis: { arrival } }) => extractsNow(arrival));
  const { extractions, usage } = await core.extractor(
    forExtractor.map(({ analysis, passage }) => utteranceOf(analysis.arrival, passage)),
  );
  const extracted = new Map(forExtractor.map((job, index) => [job, extractions[index]]));

  const found = new Map<Analysis, Found[]>();
  await mapPaced(jobs, (job) => {
    const { analysis, passage } = job;
    const extraction =
      extracted.get(job) ?? extractByRules({ ...utteranceOf(analysis.arrival, passage), mode: 'names' });
    for (const mention of extraction.mentions) analysis.mentions.push(shifted(mention, passage.start));
    analysis.fallback ??= extraction.fallback;
    if (!found.has(analysis)) found.set(analysis, []);
    found.get(analysis)?.push(...foundIn(extraction, passage, analysis.arrival.before));
  });
  for (const together of batches([...found], PROPOSED_TOGETHER)) {
    await Promise.all(
      together.map(async ([analysis, facts]) => {
        analysis.proposals = await propose(core, policy, analysis, facts);
        if (extractsNow(analysis.arrival)) analysis.takesBack = turnTakenBack(analysis.arrival, analysis.proposals);
      }),
    );
  }
  return { analyses, usage };
}

function extractsNow({ state, triples }: Arrival): boolean {
  return !state.deferred && state.role !== 'ASSISTANT' && triples === null;
}

async function propose(core: Core, policy: Policy, analysis: Analysis, extracted: Found[]): Promise<Proposal[]> {
  const { arrival, passages } = analysis;
  const { text } = arrival.content;
  if (arrival.state.type === 'entry') {
    const categories = categoriesOf(analysis.findings);
    const extractor = extracted[0]?.extractor ?? CALLER;
    return [
      statementProposal(text, { start: 0, end: text.length }, extracted, {
        kind: arrival.kind,
        categories,
        extractor,
        unscreened: isUnsure(analysis.findings),
      }),
    ];
  }

  const facts = arrival.triples ? givenFacts(text, passages, arrival.triples) : extracted;
  const restricted = (finding: Screened): boolean => isRestricted(policy, finding);
  const { findings } = analysis;
  const held = union(findings.filter(restricted)).map((sentence) => {
    // A fact that reaches into held words is held with them, whole.
    const inside = facts.filter(({ span }) => overlaps(span, sentence));
    const [span = sentence] = union([sentence, ...inside.map((fact) => fact.span)]);
    const found = findings.filter((finding) => overlaps(finding, span));
    const unscreened = isUnsure(found);
    // What only waits for the embedder may yet be let in as its extractor's fact.
    const extractor = (unscreened && inside[0]?.extractor) || SCREENING;
    const kind = arrival.state.type === 'document' ? 'KNOWLEDGE' : null;
    return statementProposal(text, span, inside, { kind, categories: categoriesOf(found), extractor, unscreened });
  });

  const free = facts.filter(({ span }) => !held.some((statement) => overlaps(statement.span, span)));
  const plain = await proposeFacts(core, policy, arrival, free, findings);
  return [...plain, ...held].sort((a, b) => a.span.start - b.span.start);
}

/** The caller's triples, a model's wording and a fact of two turns may say what the source does not, so they are screened in their own right. */
export async function proposeFacts(
  core: Core,
  policy: Policy,
  { state: voice, content }: { state: Parameters<typeof modeOf>[0]; content: Pick<Arrival['content'], 'speaker'> },
  facts: readonly Found[],
  findings: readonly Finding[],
): Promise<Proposal[]> {
  const reworded = facts.filter(({ extractor, leansOn }) => extractor.name !== 'rules' || leansOn.length > 0);
  const found = await classify(
    core,
    policy,
    reworded.map(({ text }) => ({ text, mode: modeOf(voice) })),
  );
  const inWording = new Map(reworded.map((fact, index) => [fact, found[index] ?? []]));
  return mapPaced(facts, (fact) => {
    const inSource = findings.filter((finding) => overlaps(finding, fact.span));
    const all = [...inSource, ...(inWording.get(fact) ?? [])];
    return { ...factProposal(fact, categoriesOf(all), content.speaker), unscreened: isUnsure(all) };
  });
}
