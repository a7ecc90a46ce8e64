import type { Span } from '../../base/spans.ts';

const VERB = String.raw`(?:is|are|was|were|has|have|had|does|did|will|can|went|got|took|lives?|works?|\w{3,12}ed)\b`;
const SUBJECT = String.raw`(?:(?:i|we|he|she|im|ive)\b(?:['’]| ?\w)|(?:my|our|the) (?:[\w-]+ ){1,2}${VERB})`;
const ELIDED = String.raw`(?:am|have|live|work|like|love|drive|own|play|speak|study|teach|take|moved) `;
const JOINT = new RegExp(String.raw`(?:,? (?:and|but)|[,;]| [-–—]) (?=${SUBJECT})|,? (?:and|but) (?=${ELIDED})`, 'gi');
const HAS_SUBJECT = new RegExp(String.raw`\b${SUBJECT}|^${ELIDED}`, 'i');
/** Words by which a clause leans on its neighbour, and so says something of the same matter. */
const LEANS =
  /^(?:when|since|after|before|while|because|if|al?though|as|ever)\b|\b(?:it|its|that|this|they|them|which|there|one|too|also|either|same|as well|so|why|knows?|told|tell)\b|\b(?:is|are|was|has|have|does|do|did|not|\w+n['’]t)\W*$/i;

/**
 * The part of a sentence that has to be held: in "I live in Leeds and I have epilepsy", the second clause. It is all of
 * the sentence unless some clause `reveals` by itself. Only whole clauses at either end are left out, which stand on
 * their own and do not touch the matter.
 */
export function revealingPart(
  sentence: string,
  tests: { reveals: (clause: string) => boolean; touches: (clause: string) => boolean },
): Span {
  const clauses: Span[] = [];
  let start = 0;
  for (const { index, 0: joint } of sentence.matchAll(JOINT)) {
    if (!HAS_SUBJECT.test(sentence.slice(start, index))) continue;
    clauses.push({ start, end: index });
    start = index + joint.length;
  }
  clauses.push({ start, end: sentence.length });
  const words = ({ start, end }: Span): string => sentence.slice(start, end);
  const spoken = (clause: Span): string => words(clause).replace(new RegExp(`^(?=${ELIDED})`, 'i'), 'I ');
  if (clauses.length === 1 || !clauses.some((clause) => tests.reveals(spoken(clause))))
    return { start: 0, end: sentence.length };
  const bound = clauses.filter(
    (clause) => tests.reveals(spoken(clause)) || tests.touches(spoken(clause)) || LEANS.test(words(clause)),
  );
  return { start: bound[0]!.start, end: bound.at(-1)!.end };
}
