import { BLANK } from '../../base/memory-text.ts';
import { extractByRules } from '../../reading/extract/index.ts';
import { CALLER, factProposal, foundIn, statementProposal } from '../../reading/proposals.ts';
import type { Reader } from '../../rules/undo/statements.ts';
import { utteranceOf } from '../capture/analyse.ts';

/** By the rules whatever extractor is configured, so that an undo costs no model call and its preview is exact. */
export const readAgain: Reader = ({ state, content }, passage) => {
  if (!content) return [];
  const text = content.text.replaceAll(BLANK, ' ');
  const words = state.type === 'entry' ? { start: 0, end: text.length } : passage;
  const found = foundIn(
    extractByRules(utteranceOf({ state, content: { ...content, text }, before: [] }, words)),
    words,
  );
  if (state.type !== 'entry') return found.map((fact) => factProposal(fact, [], content.speaker));
  return [
    statementProposal(text, words, found, { kind: null, categories: [], extractor: found[0]?.extractor ?? CALLER }),
  ];
};
