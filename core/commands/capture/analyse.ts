/** The slow half of capture, which runs before the commit and only advises it: screening, triage and extraction. */
import { categoriesOf, type Finding } from '../../base/categories.ts';
import { hasWords } from '../../base/memory-text.ts';
import { mapPaced } from '../../base/pace.ts';
import { overlaps, type Span, subtract, union } from '../../base/spans.ts';
import type { Policy } from '../../policy/file/index.ts';
import type { Analysis } from '../../reading/analysis.ts';
import type { Arrival } from '../../reading/arrival.ts';
import { extractByRules } from '../../reading/extract/index.ts';
import type { ModelUsage, Utterance } from '../../reading/extract/types.ts';
import { splitPassages } from '../../reading/passages.ts';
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
  withoutMarkers,
} from '../../reading/proposals.ts';
import { isFiller } from '../../reading/screen/index.ts';
import type { Core } from '../core.ts';

/** Who said something, as far as screening cares. */
type Voice = Pick<Arrival['state'], 'role'> & Partial<Pick<Arrival['state'], 'type'>>;

/** A person's picture is about their own life, whoever captioned it. */
function isPersonal({ role, type }: Voice): boolean {
  return role === 'USER' || (type === 'image' && role === null);
}

async function classify(core: Core, policy: Policy, texts: { text: string; voice: Voice }[]): Promise<Finding[][]> {
  if (texts.length === 0) return [];
  const modes = texts.map(({ text, voice }) => ({ text, mode: isPersonal(voice) ? 'speech' : 'prose' }) as const);
  return core.screener.classify(modes, policy.screening);
}

export function utteranceOf({ state, content }: Pick<Arrival, 'state' | 'content'>, passage: Span): Utterance {
  const mode = state.role === 'USER' ? 'speech' : state.role === 'ASSISTANT' ? 'names' : 'prose';
  const { text, speaker, title } = content;
  return { text: text.slice(passage.start, passage.end), mode, speaker, title, at: state.at };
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
    .filter(({ arrival }) => !stored(arrival))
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
    found.get(analysis)?.push(...foundIn(extraction, passage));
  });
  await Promise.all(
    [...found].map(async ([analysis, facts]) => {
      analysis.proposals = await propose(core, policy, analysis, facts);
    }),
  );
  return { analyses, usage };
}

function extractsNow({ state, triples }: Arrival): boolean {
  return !state.deferred && state.role !== 'ASSISTANT' && triples === null;
}

async function screen(core: Core, policy: Policy, arrivals: readonly Arrival[]): Promise<Analysis[]> {
  const texts = arrivals.map((arrival) => ({
    text: isSubstantial(arrival) ? arrival.content.text : '',
    voice: arrival.state,
  }));
  const labelled = new Map(
    arrivals.map((arrival) => [arrival.content.title ?? arrival.content.speaker ?? '', arrival]),
  );
  const found = await classify(core, policy, [
    ...texts,
    ...[...labelled].map(([text, arrival]) => ({ text, voice: arrival.state })),
  ]);
  const inLabel = new Map([...labelled.keys()].map((text, index) => [text, found[texts.length + index] ?? []]));

  return Promise.all(
    arrivals.map(async (given, index): Promise<Analysis> => {
      let arrival = given;
      let findings = found[index] ?? [];
      const blocked = findings.filter(({ category }) => policy.categories[category] === 'block');
      if (blocked.length > 0) {
        arrival = { ...given, content: { ...given.content, text: cutOut(given.content.text, blocked) } };
        [findings = []] = await classify(core, policy, [{ text: arrival.content.text, voice: arrival.state }]);
      }
      const { text, title, speaker } = arrival.content;
      const passages = isSubstantial(arrival) ? splitPassages(text, arrival.state.type) : [];
      const labelCategories = categoriesOf(inLabel.get(title ?? speaker ?? '') ?? []);
      return {
        arrival,
        blocked: blocked.map(({ category }) => category),
        passages,
        findings,
        labelCategories,
        mentions: [],
        proposals: [],
        fallback: null,
      };
    }),
  );
}

function isSubstantial({ content, state }: Arrival): boolean {
  const words = withoutMarkers(content.text);
  return hasWords(words) && (state.type !== 'message' || words !== content.text || !isFiller(words));
}

function cutOut(text: string, findings: readonly Finding[]): string {
  let result = '';
  let done = 0;
  for (const { start, end, category } of findings.toSorted((a, b) => a.start - b.start)) {
    if (start >= done) result += `${text.slice(done, start)}[blocked:${category}]`;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}

async function propose(core: Core, policy: Policy, analysis: Analysis, extracted: Found[]): Promise<Proposal[]> {
  const { arrival, passages } = analysis;
  const { text } = arrival.content;
  if (arrival.state.type === 'entry') {
    const categories = categoriesOf(analysis.findings);
    const extractor = extracted[0]?.extractor ?? CALLER;
    return [
      statementProposal(text, { start: 0, end: text.length }, extracted, { kind: arrival.kind, categories, extractor }),
    ];
  }

  const facts = arrival.triples ? givenFacts(text, passages, arrival.triples) : extracted;
  const restricted = (finding: Finding): boolean => policy.categories[finding.category] !== 'keep';
  analysis.findings = await Promise.all(
    analysis.findings.map((finding) => (restricted(finding) ? narrow(core, policy, arrival, finding, facts) : finding)),
  );
  const { findings } = analysis;
  const held = union(findings.filter(restricted)).map((sentence) => {
    // A fact that reaches into held words is held with them, whole.
    const inside = facts.filter(({ span }) => overlaps(span, sentence));
    const [span = sentence] = union([sentence, ...inside.map((fact) => fact.span)]);
    const categories = categoriesOf(findings.filter((finding) => overlaps(finding, span)));
    const kind = arrival.state.type === 'document' ? 'KNOWLEDGE' : null;
    return statementProposal(text, span, inside, { kind, categories, extractor: SCREENING });
  });

  const free = facts.filter(({ span }) => !held.some((statement) => overlaps(statement.span, span)));
  const plain = await proposeFacts(core, policy, arrival.state, free, findings);
  return [...plain, ...held].sort((a, b) => a.span.start - b.span.start);
}

/** The caller's triples and a model's wording may say what the source does not, so they are screened in their own right. */
export async function proposeFacts(
  core: Core,
  policy: Policy,
  voice: Voice,
  facts: readonly Found[],
  findings: readonly Finding[],
): Promise<Proposal[]> {
  const reworded = facts.filter(({ extractor }) => extractor.name !== 'rules');
  const found = await classify(
    core,
    policy,
    reworded.map(({ text }) => ({ text, voice })),
  );
  const inWording = new Map(reworded.map((fact, index) => [fact, found[index] ?? []]));
  return facts.map((fact) => {
    const inSource = findings.filter((finding) => overlaps(finding, fact.span));
    return factProposal(fact, categoriesOf([...inSource, ...(inWording.get(fact) ?? [])]));
  });
}

/** In "I live in Leeds and I have epilepsy", only the second clause needs holding. A planted instruction is held whole. */
async function narrow(
  core: Core,
  policy: Policy,
  arrival: Arrival,
  finding: Finding,
  facts: readonly Found[],
): Promise<Finding> {
  const words = ({ start, end }: Span): string => arrival.content.text.slice(start, end);
  const clauses = facts.filter(({ span }) => overlaps(span, finding)).map(({ span }) => span);
  if (finding.category === 'injection' || clauses.length === 0) return finding;
  const inClauses = await classify(
    core,
    policy,
    clauses.map((span) => ({ text: words(span), voice: arrival.state })),
  );
  const harmless = clauses.filter((_, index) => inClauses[index]?.length === 0);
  const [rest, ...more] = subtract(finding, harmless).filter((span) => hasWords(words(span)));
  if (harmless.length === 0 || !rest || more.length > 0) return finding;
  const [inRest = []] = await classify(core, policy, [{ text: words(rest), voice: arrival.state }]);
  if (!inRest.some(({ category }) => category === finding.category)) return finding;
  const lead = /^[\s,;]*(?:(?:and|but)\s+)?/i.exec(words(rest))?.[0].length ?? 0;
  return { ...finding, start: rest.start + lead, end: rest.end };
}
