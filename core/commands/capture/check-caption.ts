/** Scores what a caption says against its image. It runs before the commit, and policy judges the scores. */
import { categoriesOf } from '../../base/categories.ts';
import { IMAGE_MARKER, modelName } from '../../base/images.ts';
import { hasWords, wordsAlone } from '../../base/memory-text.ts';
import type { Evidence } from '../../base/records.ts';
import { sentenceSpans } from '../../base/sentences.ts';
import { overlaps, type Span, subtract } from '../../base/spans.ts';
import { termsOf } from '../../base/terms.ts';
import type { Picture } from '../../models/vision/types.ts';
import type { Policy } from '../../policy/file/index.ts';
import { isUnsupported } from '../../policy/judge.ts';
import type { Analysis } from '../../reading/analysis.ts';
import type { Arrival, ArrivingImage } from '../../reading/arrival.ts';
import { renderFact } from '../../reading/extract/index.ts';
import { type Proposal, shifted, statementProposal, withoutMarkers } from '../../reading/proposals.ts';
import type { Core } from '../core.ts';

const CAPTION = { name: 'caption', version: '1' };

/** Each may cost a call to a model. Those past it count as unchecked. */
const MOST_CLAIMS = 40;

/** Checks the analyses of images that are not `stored`, and gives each the text that it is kept with. */
export function checkCaptions(
  core: Core,
  policy: Policy,
  analyses: readonly Analysis[],
  stored: (arrival: Arrival) => boolean,
): Promise<Analysis[]> {
  return Promise.all(
    analyses.map(async (analysis) => {
      if (!analysis.arrival.image) return analysis;
      const skipped = policy.admission.minSupport === 0 || stored(analysis.arrival);
      return withMarker(skipped ? analysis : await check(core, policy, analysis, analysis.arrival.image));
    }),
  );
}

async function check(core: Core, policy: Policy, analysis: Analysis, image: ArrivingImage): Promise<Analysis> {
  const { arrival, findings } = analysis;
  const { text } = arrival.content;
  // The caption is kept word for word, and says more than its triples do, so each sentence is a claim too.
  const sentences = sentenceSpans(text)
    .filter(({ start, end }) => hasWords(withoutMarkers(text.slice(start, end))))
    .map((span) => {
      const categories = categoriesOf(findings.filter((finding) => overlaps(finding, span)));
      return statementProposal(text, span, [], { kind: 'EPISODIC', categories, extractor: CAPTION });
    });
  const scores = await score(core, image.picture, [...analysis.proposals, ...sentences].flatMap(claimsOf));
  const checker = modelName(core.vision.checker);
  const checked = (proposal: Proposal): Proposal => {
    const own = claimsOf(proposal).map((claim) => scores?.get(claim) ?? NaN);
    const support = own.some(Number.isNaN) ? null : Math.round(Math.min(...own) * 1_000) / 1_000;
    return { ...proposal, check: { checker, support } };
  };
  const fails = ({ check }: Proposal): boolean => isUnsupported(policy, check ?? {});

  const facts = analysis.proposals.map(checked);
  const staying = facts.filter((fact) => !fails(fact)).map(evidenceOf);
  const hidden = facts.filter(fails).flatMap((fact) => wordsAlone(evidenceOf(fact), staying));
  const stillSays = ({ span }: Proposal): boolean =>
    subtract(span, hidden).some(({ start, end }) => termsOf(withoutMarkers(text.slice(start, end))).length > 0);
  const isHidden = (sentence: Proposal): boolean =>
    hidden.some((span) => overlaps(span, sentence.span)) && !stillSays(sentence);
  const held = sentences.map(checked).filter((sentence) => fails(sentence) && !isHidden(sentence));
  return {
    ...analysis,
    arrival: { ...arrival, image: { ...image, failed: scores ? image.failed : [...image.failed, 'check'] } },
    proposals: [...facts, ...held],
  };
}

function evidenceOf({ span, focus }: Proposal): Evidence {
  return { memory: '', span, focus };
}

function claimsOf({ text, atomic, claims }: Proposal): string[] {
  const triples = atomic ? [] : claims.map(({ triple, phase }) => renderFact(triple, phase));
  return [withoutMarkers(text).trim(), ...triples];
}

/** Null where the check cannot run. */
async function score(
  { vision: { checker }, log }: Core,
  picture: Picture,
  claims: readonly string[],
): Promise<Map<string, number | undefined> | null> {
  const asked = [...new Set(claims)].slice(0, MOST_CLAIMS);
  try {
    const scores = asked.length > 0 ? await checker.check(picture, asked) : [];
    return new Map(asked.map((claim, index) => [claim, scores[index]]));
  } catch (error) {
    log.warn({ reason: (error as Error).message }, 'A caption could not be checked against its image');
    return null;
  }
}

/** The marker comes last, so that no model reads it as a word of the caption. */
function withMarker(analysis: Analysis): Analysis {
  const { arrival, findings, mentions, proposals } = analysis;
  const caption = arrival.content.text;
  const text = caption === '' ? IMAGE_MARKER : `${IMAGE_MARKER} ${caption}`;
  const moved = <Item extends Span>(item: Item): Item => shifted(item, text.length - caption.length);
  return {
    ...analysis,
    arrival: { ...arrival, content: { ...arrival.content, text } },
    passages: [{ start: 0, end: text.length }],
    findings: findings.map(moved),
    mentions: mentions.map(moved),
    proposals: proposals.map((proposal) => ({ ...proposal, span: moved(proposal.span), focus: moved(proposal.focus) })),
  };
}
