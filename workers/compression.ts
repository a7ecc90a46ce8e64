/** Summarises what people said in conversations that have ended. The turns stay, and age like any other memory. */
import { z } from 'zod';
import { BLANK } from '../core/base/memory-text.ts';
import type { Memory } from '../core/base/records.ts';
import { sentenceSpans } from '../core/base/sentences.ts';
import { termsOf } from '../core/base/terms.ts';
import { readOrigins } from '../core/commands/derive.ts';
import * as candidates from '../core/operations/jobs/candidates.ts';
import { ask, store } from './deriving.ts';
import { batches, type Job } from './run.ts';

const LEAST_TURNS = 4;
const MOST_TURNS = 100;
const MOST_SENTENCES = 5;
const LONGEST_SENTENCE = 400;

const INSTRUCTIONS = `You are given what people said in one conversation. Summarise it in at most five plain sentences \
that stand alone, in their language. Keep names, numbers and decisions, and add nothing.`;
const schema = z.object({ summary: z.string() });

interface Sentence {
  speaker: string;
  text: string;
}

export const compression: Job = async (run) => {
  const { core, scope } = run;
  const { afterDays } = run.policy.compression;
  if (afterDays === null) return;
  const wanted = { least: LEAST_TURNS, cutoff: run.daysAgo(afterDays) };
  const seen = new Set<string | undefined>();
  for await (const stretch of run.follow('turns', afterDays)) {
    for (const { ids } of await run.step('find', () => candidates.unsummarised(core.db, { ...stretch, ...wanted }))) {
      if (seen.has(ids[0])) continue;
      seen.add(ids[0]);
      for (const part of batches(ids, Math.ceil(ids.length / Math.ceil(ids.length / MOST_TURNS)))) {
        const origins = await readOrigins(core, scope, part);
        const said = origins.flatMap(sentencesOf);
        if (origins.length < LEAST_TURNS || said.length === 0) continue;
        const { space, state } = origins[0]!;
        const answer = await ask(run, space, { instructions: INSTRUCTIONS, data: said, schema });
        const written = answer?.value.summary.trim();
        const summary =
          written ||
          keySentences(said)
            .map(({ speaker, text }) => `${speaker} said: “${text}”`)
            .join(' ');
        if (!summary) continue;
        const text = `From a conversation on ${state.at.slice(0, 10)}: ${summary}`;
        await store(run, 'summarised', {
          form: 'summary',
          text,
          origins,
          author: answer && written ? answer.author : 'rules',
        });
      }
    }
  }
};

/** A sentence that has lost words to an erasure is left out, since the rest of it could mislead. */
function sentencesOf({ content }: Memory): Sentence[] {
  const whole = content?.text ?? '';
  return sentenceSpans(whole)
    .map(({ start, end }) => ({ speaker: content?.speaker ?? 'User', text: whole.slice(start, end).trim() }))
    .filter(({ text }) => !text.includes(BLANK));
}

/** Without a model: in their order, the sentences that cover most of the conversation's words, a third of them at most. */
function keySentences(said: Sentence[]): Sentence[] {
  const options = said
    .filter(({ text }) => text.length <= LONGEST_SENTENCE)
    .map((sentence) => ({ sentence, terms: [...new Set(termsOf(sentence.text))] }));
  const uncovered = new Map<string, number>();
  for (const term of options.flatMap(({ terms }) => terms)) uncovered.set(term, (uncovered.get(term) ?? 0) + 1);
  const worth = ({ terms }: { terms: string[] }): number =>
    terms.reduce((sum, term) => sum + (uncovered.get(term) ?? 0), 0) / Math.sqrt(terms.length + 1);

  const chosen = new Set<Sentence>();
  for (let left = Math.min(MOST_SENTENCES, Math.ceil(options.length / 3)); left > 0; left--) {
    const best = options.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    chosen.add(best.sentence);
    for (const term of best.terms) uncovered.delete(term);
  }
  return said.filter((sentence) => chosen.has(sentence));
}
