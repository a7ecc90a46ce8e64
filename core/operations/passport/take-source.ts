/** What becomes of one source of a passport, with its passages and facts. Pure. */
import { categoriesOf } from '../../base/categories.ts';
import { put } from '../../base/events.ts';
import { imageRecord } from '../../base/images.ts';
import { hasWords, isHeld, wordsAlone } from '../../base/memory-text.ts';
import { mapInSteps, type Steps } from '../../base/pace.ts';
import type { Evidence, Memory, Source } from '../../base/records.ts';
import { covers, overlaps, type Span } from '../../base/spans.ts';
import { ACTION_FOR, judge } from '../../policy/judge.ts';
import { SCREENING } from '../../reading/proposals.ts';
import { decideBlocked, decideFacts, isSameText, passageMemory } from '../../rules/capture/decide-source.ts';
import type { Outcome } from '../../rules/capture/decision.ts';
import { storedEvent } from '../../rules/capture/new-memory.ts';
import { isLost } from '../../rules/erasure/trace.ts';
import { marked } from '../../rules/lifecycle/marks.ts';
import { openReview } from '../../rules/lifecycle/review-steps.ts';
import type { SourceRecord } from './format.ts';
import { type ScreenedSource, storedText } from './screen.ts';
import { alreadyKnown, leftOut, objectionTo, standingOf, takeFact, type Taking } from './take-fact.ts';

type Stated = SourceRecord['facts'][number];

export function* takeSource(taking: Taking, record: SourceRecord, screened: ScreenedSource): Steps<Outcome[]> {
  const { context, space, ids } = taking;
  const { journal } = context;
  const id = ids.inward('source', record.id);
  const earlier = journal.find('source', id) ?? sentBefore(taking, screened);
  if (earlier) return [alreadyKnown(earlier.state.evidence[0]?.memory ?? null, !earlier.content)];
  const named = record.type[0] === 'Image' && record.attachedTo;
  const message = named ? journal.find('source', ids.inward('source', named)) : undefined;
  if (message && !message.content) return [alreadyKnown(null, true)];

  const { facts, cuts, objections } = sift(taking, record, screened);
  const text = storedText(record, screened, cuts);
  const isCut = (span: Span): boolean => cuts.some((cut) => overlaps(cut, span));
  const stands = ({ start, end }: Span): boolean => hasWords(text.slice(start, end));
  const passages = record.passages.filter(
    (passage) =>
      record.type[0] !== 'Entry' &&
      !journal.has(ids.inward('memory', passage.id)) &&
      (!isCut(passage.span) || stands(passage.span)),
  );
  if (passages.length + facts.length === 0) {
    const blocked = [...decideBlocked(taking, screened.analysis, taking.event), ...objections];
    return blocked.length > 0 ? blocked : [alreadyKnown(null, true)];
  }

  const { arrival, mentions, findings, labelCategories, proposals } = screened.analysis;
  const erased = record.omitted.length + cuts.length > 0;
  const picture = erased || message?.state.erased ? null : screened.picture;
  const content = {
    ...arrival.content,
    text,
    externalId: cuts.length > 0 ? null : arrival.content.externalId,
    picture: picture && { mediaType: picture.mediaType, width: picture.width, height: picture.height, sent: null },
  };
  const analysis = {
    ...screened.analysis,
    // It is read here without its conversation, in which a "yes" may have been an answer.
    filler: screened.analysis.filler && facts.length === 0,
    arrival: { ...arrival, content },
    mentions: mentions.filter((mention) => !isCut(mention)),
    findings: findings.filter(stands),
  };
  const state = {
    ...arrival.state,
    attachedTo: message?.state.type === 'message' ? message.id : null,
    evidence: [],
    erased,
  };
  const source: Source = { kind: 'source', id, serial: 0, space, state, content };
  const event = journal.emit({ type: 'source.received', space, cause: taking.event });
  const outcomes = [...decideBlocked(taking, analysis, event), ...objections];

  const verdict = judge(context.policy, {
    verbatim: true,
    trusted: state.trusted,
    confidence: 1,
    categories: labelCategories,
  });
  const kept = passages.map((passage) => {
    const { span, validFrom = null, validTo = null } = passage;
    const own = ids.inward('memory', passage.id);
    const made = passageMemory(taking, taking, analysis, { source, event }, span, verdict, own);
    const memory: Memory = {
      ...made,
      state: { ...made.state, ...standingOf(taking, passage, verdict) },
      content: made.content && { ...made.content, validFrom, validTo },
    };
    return { span, memory, saved: journal.emit(storedEvent(space, verdict, event)) };
  });
  const passageEvidence = kept.map(({ memory, span }) => ({ memory: memory.id, span, focus: span }));

  const evidenceOfFacts = yield* mapInSteps(facts, ({ fact, evidence }): Evidence[] => {
    const reaches = (span: Span): boolean => evidence.some((item) => overlaps(item.span, span));
    const outcome = takeFact(taking, fact, {
      source,
      event,
      derivedFrom: passageEvidence
        .filter(({ span }) => reaches(span))
        .slice(0, 1)
        .map(({ memory }) => memory),
      categories: [...labelCategories, ...categoriesOf(analysis.findings.filter(reaches))],
    });
    outcomes.push(outcome);
    return evidenceOf({ evidence }, outcome.memory ?? '');
  });
  const factEvidence = evidenceOfFacts.flat();

  // Words that policy holds here, and that no held fact of the passport hides, are held as a statement of their own.
  const held = factEvidence.filter(({ memory }) => isHeld(journal.get('memory', memory).state.status));
  const unheld = proposals
    .filter(({ extractor }) => extractor === SCREENING || state.type === 'entry')
    .filter(({ categories }) => categories.some((category) => context.policy.categories[category] !== 'keep'))
    .filter(({ span }) => !held.some((item) => covers(item.focus, span)) && stands(span))
    .map((proposal) => {
      if (!isCut(proposal.span)) return proposal;
      const left = text
        .slice(proposal.span.start, proposal.span.end)
        .replace(/\uFDD0+/g, ' ')
        .trim();
      return { ...proposal, text: left, claims: [] };
    });
  const statements = yield* decideFacts(taking, unheld, { source, event, labelCategories }, passageEvidence);

  const stored = {
    ...source,
    state: { ...state, evidence: [...passageEvidence, ...factEvidence, ...statements.evidence] },
  };
  journal.amend(event, put(stored));
  if (picture) journal.amend(event, put(imageRecord(stored, picture.bytes)));
  for (const { memory, span, saved } of kept) {
    journal.amend(saved, put(marked(journal, memory, stored, span)));
    taking.brought.add(memory.id);
    if (verdict.status !== 'ACTIVE')
      openReview(context, memory, { kind: 'ADMISSION', ...verdict, against: null }, saved);
    outcomes.push({
      action: ACTION_FOR[verdict.status],
      rule: verdict.rule,
      reason: verdict.reason,
      memory: memory.id,
    });
  }
  return [...outcomes, ...statements.outcomes];
}

/** The same message or document, where it came here by another way under the caller's id for it. */
function sentBefore({ context, brought }: Taking, { analysis: { arrival } }: ScreenedSource): Source | undefined {
  const { external, type } = arrival.state;
  if (external === null) return undefined;
  const same = context.journal
    .all('source')
    .filter(({ state }) => state.external === external && (!state.undoneBy || state.erased));
  if (type !== 'document') return same[0];
  // A document may go back to the words of an earlier version, and a passport then has both.
  const isOwn = ({ serial, state }: Source): boolean => serial === 0 || brought.has(state.evidence[0]?.memory ?? '');
  return same.find((source) => !isOwn(source) && isSameText(source, arrival.content.text));
}

function evidenceOf({ evidence }: Pick<Stated, 'evidence'>, memory: string): Evidence[] {
  return evidence.map(({ span, focus, corrected }) => ({ memory, span, focus, ...(corrected && { corrected }) }));
}

/** The facts that may be taken, and all the words to cut, among them those of a fact that was erased here. */
function sift(
  taking: Taking,
  record: SourceRecord,
  screened: ScreenedSource,
): { facts: { fact: Stated; evidence: Stated['evidence'] }[]; cuts: Span[]; objections: Outcome[] } {
  const here = (fact: Stated): Memory | undefined =>
    taking.context.journal.find('memory', taking.ids.inward('memory', fact.id));
  const erased = new Set(record.facts.filter((fact) => here(fact)?.content === null));
  const others = record.facts.filter((fact) => !erased.has(fact) && !here(fact)?.state.verbatim);
  const staying = others.flatMap((fact) => evidenceOf(fact, fact.id));
  const gone = [...erased].flatMap((fact) => evidenceOf(fact, fact.id)).flatMap((item) => wordsAlone(item, staying));
  const cuts = [...screened.cuts, ...gone];

  const objections: Outcome[] = [];
  const facts = others.flatMap((fact) => {
    const evidence = fact.evidence.filter(({ span, focus }) => !isLost({ memory: fact.id, span, focus }, cuts));
    if (evidence.length === 0) return [];
    const quoted = evidence.some(({ span }) => record.text.slice(span.start, span.end).trim() === fact.text);
    const claimed = record.role === 'ASSISTANT' && !here(fact) && (!quoted || fact.triples.length > 0);
    const objection = claimed
      ? leftOut('passport.assistant', 'The assistant’s words are never a fact about the user, so it was left out.')
      : objectionTo(taking, fact);
    if (objection) objections.push(objection);
    return objection ? [] : [{ fact, evidence }];
  });
  return { facts, cuts, objections };
}
