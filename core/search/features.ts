/** What counts for a result. Each feature lies about between 0 and 1, and `weights.ts` says what it is worth. */
import type { Gathered } from './gather.ts';
import { DAY } from './period.ts';
import { coverage, lessSpeakers, type Measured, type Result } from './results.ts';
import type { Features } from './weights.ts';

/** What is known of one search as a whole. */
interface Setting extends Gathered {
  /** From a token to its word's place in the question. */
  places: Map<string, number>;
  /** For each speaker that the question names, the places of the name's words. */
  speakers: number[][];
  /** The share of the question that these of its words make up, less the speakers' names. */
  topical(places: Iterable<number>): number;
  bestTopical: number;
  /** The best direct match. */
  lead: Measured;
  flows: Map<number, number>;
  threads: Map<string | null, Thread>;
  /** The closest turn's `vector`, and that of one that is far down the list. */
  vectors: { best: number; middling: number };
  /** Whether an assistant speaks. People then ask much, and say things as they ask. */
  assisted: boolean;
  /** When the event that the question counts from was told of. */
  anchoredAt: number | null;
}

/** The turns of one conversation that the search has come across. */
interface Thread {
  turns: Map<number, Measured>;
  wording: number;
  vector: number;
  /** For each of the question's words, the first turn that has it. */
  firsts: Map<number, number>;
}

const MIDDLING = 50;
/** A flow of this size is where the graph starts to count. */
const FAINT_FLOW = 0.002;

const direct = (card: Measured | undefined): number => (card ? (card.keyword + card.vector) / 2 : 0);
const is = (condition: boolean | undefined): number => (condition ? 1 : 0);

export function featuresOf(results: Result[], gathered: Gathered): Features[] {
  if (results.length === 0) return [];
  const setting = settingOf(results, gathered);
  return results.map((result) => ({
    vector: meaning(result.main, setting),
    keyword: wording(result, setting),
    triple: triple(result),
    graph: graph(result.main, setting),
    context: context(result, setting),
    speaker: speaker(result, setting),
    time: time(result, setting),
    substance: substance(result.main, setting),
    use: use(result, setting),
  }));
}

function settingOf(results: Result[], gathered: Gathered): Setting {
  const { words, reached, question } = gathered;
  const mains = results.map(({ main }) => main);
  const places = new Map(words.flatMap(({ tokens }, place) => tokens.map((token) => [token, place] as const)));
  const speakers = question.speakers.map((terms) =>
    words.flatMap(({ term }, place) => (terms.includes(term) ? place : [])),
  );
  const topic = lessSpeakers(words, question);
  const topical = (some: Iterable<number>): number => coverage(some, topic);
  const best = (score: (card: Measured) => number): Measured => mains.reduce((a, b) => (score(b) > score(a) ? b : a));
  const threads: Setting['threads'] = new Map();
  for (const main of mains.filter(({ thread }) => thread !== null)) {
    const thread: Thread = threads.get(main.thread) ?? { turns: new Map(), wording: 0, vector: 0, firsts: new Map() };
    threads.set(main.thread, thread);
    thread.turns.set(main.turn, main);
    thread.wording = Math.max(thread.wording, main.wording);
    thread.vector = Math.max(thread.vector, main.vector);
    for (const place of main.has) thread.firsts.set(place, Math.min(main.turn, thread.firsts.get(place) ?? Infinity));
  }
  const vectors = mains.map(({ vector }) => vector).sort((a, b) => b - a);
  const event = words.map((word) => (question.anchor?.terms.includes(word.term) ? word : { ...word, rarity: 0 }));
  const telling = best((main) => coverage(main.has, event) + direct(main) / 100);
  return {
    ...gathered,
    places,
    speakers,
    topical,
    bestTopical: topical(best((main) => topical(main.has)).has) || 1,
    lead: best(direct),
    flows: new Map(reached.map(({ serial, flow }) => [serial, flow])),
    threads,
    vectors: { best: vectors[0]!, middling: vectors[MIDDLING] ?? 0 },
    assisted: mains.some(({ role }) => role === 'ASSISTANT'),
    anchoredAt: telling.role !== null && coverage(telling.has, event) > 0.6 ? telling.at : null,
  };
}

function meaning(main: Measured, { lead, vectors: { best, middling }, question }: Setting): Features['vector'] {
  const turn = is(!isAlone(main));
  return {
    vector: turn * main.vector,
    standsOut: turn * Math.max(-1.5, (main.vector - middling) / (best - middling + 0.1)),
    oneOfMany: turn * is(question.asksMany) * main.vector,
    passageVector: is(isAlone(main)) * main.vector,
    lead: is(isAlone(main) && main === lead),
  };
}

function wording({ main, facts }: Result, { places, topical, lead, threads, question }: Setting): Features['keyword'] {
  const [alone, turn] = [is(isAlone(main)), is(!isAlone(main))];
  const order = main.has.size < 2 ? [] : [...main.title, ...main.body].map((token) => places.get(token) ?? -Infinity);
  const phrase = topical(new Set(order.filter((place, index) => place >= 0 && order[index + 1] === place + 1)));
  const complete = Math.max(...[main, ...facts].map(({ has }) => topical(has))) ** 4;
  const rest = topical([...main.has].filter((place) => !lead.has.has(place)));
  const firsts = threads.get(main.thread)?.firsts;
  return {
    keyword: turn * main.wording,
    datedKeyword: turn * is(question.asksWhen) * main.wording,
    complete: turn * complete,
    phrase: turn * phrase,
    firstMention: turn * topical([...main.has].filter((place) => (firsts?.get(place) ?? main.turn) === main.turn)),
    passageKeyword: alone * main.keyword,
    passageComplete: alone * complete,
    passagePhrase: alone * phrase,
    aloneRest: alone * rest,
    passageRest: is(main.role === null) * rest,
    title: is(main.title.length > 0 && main.title.every((token) => places.has(token))),
  };
}

function triple({ main, facts }: Result): Features['triple'] {
  const best = (score: 'keyword' | 'wording' | 'vector'): number => Math.max(0, ...facts.map((fact) => fact[score]));
  const gain = (score: 'keyword' | 'wording' | 'vector'): number => Math.max(0, best(score) - main[score]);
  const [alone, turn] = [is(isAlone(main)), is(!isAlone(main))];
  return {
    stated: turn * is(facts.length > 0),
    factKeyword: turn * gain('wording'),
    factVector: turn * gain('vector'),
    passageFactKeyword: alone * gain('keyword'),
    passageFactVector: alone * gain('vector'),
  };
}

/** A passage or a statement, as against a turn of a conversation. */
function isAlone(card: Measured): boolean {
  return card.role === null || !card.verbatim;
}

function graph(main: Measured, { flows, seeds }: Setting): Features['graph'] {
  const flow = flows.get(main.serial) ?? 0;
  const reach = Math.log1p(flow / FAINT_FLOW) / 4;
  const passage = is(main.role === null);
  const start = seeds.find(({ serial }) => serial === main.serial)?.weight ?? 0;
  return {
    reach,
    passageFlow: passage * Math.sqrt(flow),
    passageStart: passage * Math.sqrt(start),
    bridge: passage * reach * (1 - main.keyword),
  };
}

function context({ main, facts }: Result, { threads, topical, bestTopical, question }: Setting): Features['context'] {
  const thread = threads.get(main.thread);
  const [twoBefore, before, after] = [-2, -1, 1].map((by) => thread?.turns.get(main.turn + by));
  const around = new Set(main.has);
  for (const near of [twoBefore, before, after]) near?.has.forEach((place) => around.add(place));
  const [alone, turn] = [is(isAlone(main)), is(!isAlone(main))];
  const answers = turn * is(before?.endsAsking && (before.role !== main.role || before.speaker[0] !== main.speaker[0]));
  const [threadKeyword, threadVector] = [turn * (thread ?? main).wording, turn * (thread ?? main).vector];
  return {
    topic: Math.max(...[main, ...facts].map(({ topic }) => topic)),
    justSaid: is(question.topic?.turns.has(main.id) && main.has.size === 0),
    before: turn * (before?.vector ?? 0),
    after: turn * (after?.vector ?? 0),
    answers,
    reply: answers * (before?.wording ?? 0),
    replyVector: answers * (before?.vector ?? 0),
    window: (turn * topical(around)) / bestTopical,
    threadKeyword,
    threadVector,
    threadOfMany: (is(question.asksMany) * (threadKeyword + threadVector)) / 2,
    passageBeside: alone * ((before?.vector ?? 0) + (2 * direct(after)) / 3 + direct(twoBefore)),
    passageWindow: (alone * topical(around)) / bestTopical,
  };
}

function speaker({ main, facts }: Result, { places, speakers, question }: Setting): Features['speaker'] {
  // A fact names whom it is about, whoever said it.
  const tokens =
    main.role === null
      ? []
      : [main.speaker, ...[main, ...facts].map(({ verbatim, body }) => (verbatim ? [] : body.slice(0, 2)))];
  const own = tokens.flat().map((token) => places.get(token));
  const named = speakers.map((name) => name.some((place) => own.includes(place)));
  const assistant = is(main.role === 'ASSISTANT');
  return {
    named: is(named.includes(true)),
    namedFirst: is(named[0]),
    assistant,
    addressed: assistant * is(question.aboutAssistant),
    summing: assistant * is(question.asksSummary),
  };
}

function time({ main, facts }: Result, { question, anchoredAt }: Setting): Features['time'] {
  // People tell of a day on the days after it, and seldom before.
  const moments = [main.at, ...[main, ...facts].flatMap(({ validFrom }) => validFrom ?? [])];
  const lags = question.periods.flatMap(({ from, to }) =>
    moments.map((at) => (at < from ? 3 * (from - at) : Math.max(at - to, 0))),
  );
  const side =
    anchoredAt === null ? 0 : Math.sign(main.at - anchoredAt) * (question.anchor?.side === 'before' ? -1 : 1);
  return {
    period: Math.exp(-Math.min(...lags) / (5 * DAY)),
    when: is(question.asksWhen && main.namesTime),
    side,
    narrates: is(!isAlone(main) && main.narrates && question.tense === 'past'),
    recent: is(question.tense === 'now') / (1 + Math.max(0, question.at - main.at) / (90 * DAY)),
  };
}

function substance(main: Measured, { question, assisted }: Setting): Features['substance'] {
  const turn = is(!isAlone(main));
  const user = turn * is(main.role === 'USER');
  const length = main.verbatim ? Math.log1p(Math.min(main.body.length, 40)) / 3.7 : 1;
  const instructs = user * is(main.instructs);
  return {
    length: turn * length,
    asks: user * main.asks * is(!assisted),
    asksAssistant: user * main.asks * is(assisted),
    dated: turn * is(main.namesTime),
    firstPerson: turn * is(main.firstPerson),
    self: turn * main.self,
    early: turn / (1 + main.turn / 3),
    number: user * is(main.hasNumber),
    name: user * main.names * is(question.asksName),
    preference: user * is(main.prefers && question.asksHelp && question.aboutSelf),
    instruction: instructs,
    instructionAhead: instructs * is(question.tense !== 'past' && !question.looksBack),
    passageLength: (1 - turn) * length,
    passageAsks: (1 - turn) * main.asks,
    alone: 1 - turn,
  };
}

function use({ main, facts }: Result, { question }: Setting): Features['use'] {
  const all = [main, ...facts];
  const uses = Math.max(...all.map(({ recalls, statements }) => recalls + 3 * (statements - 1)));
  const days = Math.floor(Math.max(0, question.at - Math.max(...all.map(({ usedAt }) => usedAt))) / DAY);
  const idle = all.every(({ decayed }) => decayed) ? 1 : days / (days + 90);
  return { used: uses / (uses + 10), idle: all.some(({ kept }) => kept) ? 0 : idle };
}
