/** Extraction by a language model, with the rules to fall back on. */
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { mapPaced } from '../../../base/pace.ts';
import { addUsage, type LanguageModel, NO_USAGE } from '../../../models/language/index.ts';
import { extractByRules } from '../index.ts';
import type { Extraction, Extractor, Utterance } from '../types.ts';
import { ground } from './ground.ts';
import { ANSWER, promptFor, VERSION } from './prompt.ts';

/** A call's answer is several times as long as its sources, and must be written within the time limit. */
const MOST_UTTERANCES = 20;
const MOST_CHARACTERS = 4_000;

interface Batch {
  mode: 'speech' | 'prose';
  items: { utterance: Utterance; extraction: Extraction }[];
}

export function createExtractor({ model, log }: { model: LanguageModel | null; log: Logger }): Extractor {
  return async (utterances) => {
    // The rules find the names in any case, and their facts stand unless the model's replace them.
    const items = await mapPaced(utterances, (utterance) => ({ utterance, extraction: extractByRules(utterance) }));
    let usage = NO_USAGE;
    if (model) {
      // One request takes half the places at most, so that an import holds nobody else up.
      const limit = pLimit(Math.ceil(model.concurrency / 2));
      const extract = async ({ mode, items }: Batch): Promise<void> => {
        const prompt = promptFor(
          mode,
          items.map(({ utterance }) => utterance),
        );
        const answer = await model.structured(prompt, ANSWER);
        usage = addUsage(usage, answer.usage);
        if (answer.failure && answer.usage.calls > 0) {
          log.warn(
            { model: model.id, failure: answer.failure, detail: answer.detail },
            'The rules stood in for the model',
          );
        }
        for (const [index, item] of items.entries()) {
          const stated = answer.failure ? [] : answer.value.facts.filter(({ source }) => source === index);
          const candidates = ground(item.utterance, stated, item.extraction.candidates);
          const fallback = answer.failure ?? (stated.length > 0 && candidates.length === 0 ? 'malformed' : null);
          item.extraction = fallback
            ? { ...item.extraction, fallback }
            : { ...item.extraction, candidates, extractor: { name: model.id, version: VERSION } };
        }
      };
      await Promise.all(batchesOf(items).map((batch) => limit(extract, batch)));
    }
    return { extractions: items.map(({ extraction }) => extraction), usage };
  };
}

/** Speech and prose never share a call, so that a document or a tool cannot steer what is made of a person's words. */
function batchesOf(items: Batch['items']): Batch[] {
  return (['speech', 'prose'] as const).flatMap((mode) => {
    const batches: Batch[] = [];
    let size = 0;
    for (const item of items.filter(({ utterance }) => utterance.mode === mode && utterance.text.trim() !== '')) {
      const open = batches.at(-1);
      size += item.utterance.text.length;
      if (open && open.items.length < MOST_UTTERANCES && size <= MOST_CHARACTERS) open.items.push(item);
      else {
        batches.push({ mode, items: [item] });
        size = item.utterance.text.length;
      }
    }
    return batches;
  });
}
