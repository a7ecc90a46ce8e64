/** Measures of what a context shows. They compare words, so that layout, and the marks on outdated words, count for nothing. */
import type { Measure } from './suite.ts';

/** A longer message counts where one of its lines or sentences is shown. */
const WHOLE = 1000;
const SHORTEST_PART = 40;
/** As much as a time and a speaker take between two turns. */
const LONGEST_LABEL = 20;

const wordsOf = (text: string): string =>
  ` ${text
    .replaceAll('[outdated:', '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

export const inContext: Measure = {
  name: 'In context',
  score(_, __, { context, evidenceTexts }) {
    const shown = wordsOf(context);
    const partsOf = (text: string): string[] =>
      text.length <= WHOLE ? [text] : text.split(/\n|(?<=[.!?]) /).filter(({ length }) => length >= SHORTEST_PART);
    const isShown = (text: string): boolean => partsOf(text).some((part) => shown.includes(wordsOf(part)));
    return evidenceTexts.filter(isShown).length / evidenceTexts.length;
  },
};

export const answerFollows: Measure = {
  name: 'Answer follows',
  score(_, __, { context, question, evidenceTexts: [answer = ''] }) {
    const after = wordsOf(context).split(wordsOf(question).trimEnd()).slice(1);
    return Number(
      after.some((rest) => rest.slice(0, LONGEST_LABEL + wordsOf(answer).length).includes(wordsOf(answer))),
    );
  },
};
