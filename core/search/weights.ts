import type { Signal } from './types.ts';

/**
 * What each feature is worth, under the signal that shows it in a breakdown. Scores are logits. Those named for passages
 * count for whatever stands alone, and most of the rest for turns. docs/benchmarks.md says what they were fitted on.
 */
export const WEIGHTS = {
  vector: {
    vector: 1.6,
    /** How far it is ahead of the many turns that are a little like the question. */
    standsOut: 0.7,
    /** A question for several things is answered by turns that are each close to it, wherever they were said. */
    oneOfMany: 1.3,
    passageVector: 3.6,
    /** The best direct match stays ahead of what it leads to. */
    lead: 1,
  },
  keyword: {
    keyword: 0.7,
    datedKeyword: 0.6,
    /** It has all, or nearly all, of the question's words. */
    complete: 0.5,
    /** The question's words in the question's order. */
    phrase: 1.3,
    /** The question's words that it brings into its conversation. */
    firstMention: 0.5,
    passageKeyword: 0.8,
    passageComplete: 1.5,
    passagePhrase: 0.6,
    /** The question's words that the best match lacks. */
    aloneRest: 1.3,
    passageRest: 2,
    /** The question names the passage's whole title. */
    title: 1.2,
  },
  triple: {
    /** One of its facts is among the matches. */
    stated: 0.3,
    /** By how much a fact matches better than the turn or passage that it came from. */
    factKeyword: 0.5,
    factVector: 1.5,
    passageFactKeyword: 2.3,
    passageFactVector: 0.6,
  },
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
    before: 0.3,
    after: 0.5,
    /** It answers someone's question; and that question matches. */
    answers: -0.2,
    reply: 1.2,
    replyVector: 0.4,
    /** How much of the question it and the turns around it have between them. */
    window: 1,
    threadKeyword: 0.8,
    threadVector: 3,
    threadOfMany: -1.6,
    passageBeside: 0.75,
    passageWindow: 0.7,
  },
  speaker: {
    named: 2,
    namedFirst: 0.8,
    /** The assistant's words count for less, unless the question is about what it said, or asks for a summary. */
    assistant: -2.2,
    addressed: 2.1,
    summing: 3.7,
  },
  time: {
    period: 3.9,
    /** The question asks when, and the text names a time. */
    when: 1,
    /** It was said on the asked side of an event. */
    side: 0.3,
    narrates: 0.5,
    recent: 0.5,
  },
  /** What makes a text likely to hold an answer, whatever the question's subject. */
  substance: {
    length: 0,
    asks: -0.9,
    asksAssistant: -0.2,
    dated: 0.2,
    firstPerson: 0.2,
    self: 0.4,
    /** People bring their news at the start of a conversation. */
    early: 0.7,
    number: 0.5,
    name: 1.4,
    /** A preference where help is asked for, and a standing instruction, govern an answer that they share no word with. */
    preference: 1.8,
    instruction: 1.6,
    instructionAhead: 1,
    passageLength: 0.9,
    passageAsks: -1.2,
    alone: 1,
  },
  use: { used: 0.12, idle: -0.12 },
} satisfies Partial<Record<Signal, Record<string, number>>>;

/** A result's value for each feature, under its signal. */
export type Features = { [Weighed in keyof typeof WEIGHTS]: Record<keyof (typeof WEIGHTS)[Weighed], number> };
