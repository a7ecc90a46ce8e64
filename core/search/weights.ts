import type { Signal } from './types.ts';

/**
 * What each feature is worth, under the signal that shows it in a breakdown. One set serves conversations, documents
 * and spaces that hold both. docs/benchmarks.md says what they were fitted on.
 */
export const WEIGHTS = {
  vector: {
    vector: 2.6,
    /** A passage has no conversation to share a score with. */
    passageVector: 1,
    /** The best direct match stays ahead of what it leads to. */
    lead: 1,
  },
  keyword: {
    keyword: 0.8,
    /** It has all, or nearly all, of the question's words. */
    complete: 1.5,
    /** The question's words in the question's order. */
    phrase: 0.6,
    /** The question's words that the best match lacks. */
    rest: 1.3,
    passageRest: 2,
    /** The question names the passage's whole title. */
    title: 1.2,
  },
  /** By how much a fact matches better than the turn or passage that it came from. */
  triple: { factKeyword: 2.3, factVector: 0.6 },
  graph: {
    reach: 0.6,
    passageFlow: 8,
    /** The share of the walk that starts there, which keeps a passage without links in the race. */
    passageStart: 3,
    /** The second passage of a two-step question shares few words with it. */
    bridge: 7,
  },
  context: {
    /** It names what a follow-up is about. */
    topic: 6,
    /** It is a turn that the follow-up follows, and has none of its words. */
    justSaid: -4,
    beforeVector: 0.75,
    /** The turn before asks, and matches. */
    reply: 1.3,
    after: 0.5,
    twoBefore: 0.7,
    /** How much of the question it and the turns around it have between them. */
    window: 0.7,
    threadKeyword: 1.6,
    threadVector: 2.4,
  },
  speaker: {
    named: 0.65,
    namedFirst: 0.75,
    /** The user's words for "my", and the assistant's for "you said". */
    addressed: 0.3,
  },
  time: {
    period: 3.7,
    /** The question asks when, and the text names a time. */
    when: 0.9,
    /** It was said on the asked side of an event. */
    side: 0.3,
    recent: 0.5,
  },
  /** What makes a text likely to hold an answer, whatever the question. */
  substance: { length: 0.9, asks: -1.2, dated: 0.45, firstPerson: 0.3, opener: 0.75, alone: 1 },
  use: { used: 0.12, idle: -0.12 },
} satisfies Partial<Record<Signal, Record<string, number>>>;

/** A result's value for each feature, under its signal. */
export type Features = { [Weighed in keyof typeof WEIGHTS]: Record<keyof (typeof WEIGHTS)[Weighed], number> };
