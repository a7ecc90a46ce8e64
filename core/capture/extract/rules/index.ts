/** Extracts facts and names by grammar, with no language model. */
import { sentencesOf } from '../english/sentences.ts';
import type { Extraction, Utterance } from '../types.ts';
import { capitalisedWords, mentionOf, namesIn } from './mentions.ts';

export function extractByRules(utterance: Utterance): Extraction {
  const { sentences } = sentencesOf(utterance.text, utterance.at);
  const seen = capitalisedWords(sentences, utterance.title);
  const mentions = sentences.flatMap((s) =>
    namesIn(s, seen).map(([a, b]) => mentionOf(utterance.text, s.tokens.slice(a, b))),
  );
  return { candidates: [], mentions, extractor: { name: 'rules', version: '1' }, fallback: null };
}
