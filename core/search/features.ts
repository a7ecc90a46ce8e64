/** What counts for a result. Each feature lies about between 0 and 1, and `weights.ts` says what it is worth. */
import type { Gathered } from './gather.ts';
import { DAY } from './period.ts';
import { coverage, type Measured, type Result } from './results.ts';
import type { Features } from './weights.ts';

/** What is known of one search as a whole. */
interface Setting extends Gathered {
  /** From a token to its word's place in the question. */
  places: Map<string, number>;
  /** The places of the words that name a speaker. They say whose words are wanted, and not what about. */
  speakers: Set<number>;
  /** The share of the question's other words that these make up. */
  topical(places: Iterable<number>): number;
  bestTopical: number;
  /** The best direct match. */
  lead: Measured;
  flows: Map<number, number>;
  threads: Map<string | null, Map<number, Measured>>;
  /** When the event that the question counts from was told of. */
  anchoredAt: number | null;
}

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
    triple: { factKeyword: gain(result, 'keyword'), factVector: gain(result, 'vector') },
    graph: graph(result.main, setting),
    context: context(result, setting),
    speaker: speaker(result.main, setting),
    time: time(result, setting),
    substance: substance(result.main),
    use: use(result, setting),
  }));
}

function settingOf(results: Result[], gathered: Gathered): Setting {
  const { words, reached, question } = gathered;
  const mains = results.map(({ main }) => main);
  const places = new Map(words.flatMap(({ tokens }, place) => tokens.map((token) => [token, place] as const)));
  const speakers = new Set(mains.flatMap((main) => main.speaker.flatMap((token) => places.get(token) ?? [])));
  const topic = words.map((word, place) => (speakers.has(place) ? { ...word, rarity: 0 } : word));
  const topical = (some: Iterable<number>): number => coverage(some, topic);
  const best = (score: (card: Measured) => number): Measured => mains.reduce((a, b) => (score(b) > score(a) ? b : a));
  const threads: Setting['threads'] = new Map();
  for (const main of mains) {
    if (main.thread) threads.set(main.thread, (threads.get(main.thread) ?? new Map()).set(main.turn, main));
  }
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
    anchoredAt: telling.role !== null && coverage(telling.has, event) > 0.6 ? telling.at : null,
  };
}

function meaning(main: Measured, { lead }: Setting): Features['vector'] {
  return {
    vector: main.vector,
    passageVector: is(isAlone(main)) * main.vector,
    lead: is(isAlone(main) && main === lead),
  };
}

function wording({ main, facts }: Result, { places, topical, lead }: Setting): Features['keyword'] {
  const order = main.has.size < 2 ? [] : [...main.title, ...main.body].map((token) => places.get(token) ?? -Infinity);
  const rest = topical([...main.has].filter((place) => !lead.has.has(place)));
  return {
    keyword: main.keyword,
    complete: Math.max(...[main, ...facts].map(({ has }) => topical(has))) ** 4,
    phrase: topical(new Set(order.filter((place, index) => place >= 0 && order[index + 1] === place + 1))),
    rest,
    passageRest: is(main.role === null) * rest,
    title: is(main.title.length > 0 && main.title.every((token) => places.has(token))),
  };
}

function gain({ main, facts }: Result, score: 'keyword' | 'vector'): number {
  return Math.max(0, ...facts.map((fact) => fact[score] - main[score]));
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
  const [twoBefore, before, after] = [-2, -1, 1].map((by) => thread?.get(main.turn + by));
  const around = new Set(main.has);
  for (const near of [twoBefore, before, after]) near?.has.forEach((place) => around.add(place));
  const conversation = isAlone(main) ? [] : [main, ...(thread?.values() ?? [])];
  return {
    topic: Math.max(...[main, ...facts].map(({ topic }) => topic)),
    justSaid: is(question.topic?.turns.has(main.id) && main.has.size === 0),
    beforeVector: before?.vector ?? 0,
    reply: is(before?.endsAsking) * (before?.keyword ?? 0),
    after: direct(after),
    twoBefore: direct(twoBefore),
    window: topical(around) / bestTopical,
    threadKeyword: Math.max(0, ...conversation.map(({ keyword }) => keyword)),
    threadVector: Math.max(0, ...conversation.map(({ vector }) => vector)),
  };
}

function speaker(main: Measured, { places, speakers, question }: Setting): Features['speaker'] {
  const own = main.speaker.flatMap((token) => places.get(token) ?? []);
  return {
    named: is(own.length > 0),
    namedFirst: is(own.includes(Math.min(...speakers))),
    addressed: is(question.aboutAssistant ? main.role === 'ASSISTANT' : question.aboutSelf && main.role === 'USER'),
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
    recent: is(question.tense === 'now') / (1 + Math.max(0, question.at - main.at) / (90 * DAY)),
  };
}

function substance(main: Measured): Features['substance'] {
  const turn = !isAlone(main);
  return {
    length: main.verbatim ? Math.log1p(Math.min(main.body.length, 40)) / 3.7 : 1,
    asks: main.asks,
    dated: is(turn && main.namesTime),
    firstPerson: is(turn && main.firstPerson),
    opener: is(turn && main.turn === 0),
    alone: is(!turn),
  };
}

function use({ main, facts }: Result, { question }: Setting): Features['use'] {
  const all = [main, ...facts];
  const uses = Math.max(...all.map(({ recalls, statements }) => recalls + 3 * (statements - 1)));
  const days = Math.floor(Math.max(0, question.at - Math.max(...all.map(({ usedAt }) => usedAt))) / DAY);
  const idle = all.every(({ decayed }) => decayed) ? 1 : days / (days + 90);
  return { used: uses / (uses + 10), idle: all.some(({ kept }) => kept) ? 0 : idle };
}
