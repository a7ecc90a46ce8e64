/** Answers the questions that name no subject: who someone is, and what was talked about last. */
import { query, type Runner } from '../../cypher/index.ts';
import { type Card, loadCards } from './cards.ts';
import { factsIn } from './context/profile.ts';
import { type Reach, wordsOf } from './match.ts';
import type { Question } from './question.ts';
import { add, bestFirst, type Ranked, scoreOf } from './rank.ts';
import { isEcho, type Measured } from './results.ts';

type Found = [place: number, serial: number, importance?: number];

const profileFacts = query<object, { facts: Found[] }>('search/match-profile');
const latestTurns = query<object, { turns: Found[] }>('search/match-latest');

const MOST_TURNS = 200;
/** After a silence this long, a conversation is in another sitting. */
const PAUSE_MS = 3 * 3_600_000;

/** The facts of the spaces' profiles. */
export async function rankProfile(db: Runner, reach: Reach, maxTokens: number): Promise<Ranked[]> {
  if (!reach.statuses.includes('ACTIVE')) return [];
  const [row] = await db.run(profileFacts, { ...reach, most: Math.max(reach.limit, factsIn(maxTokens)) });
  const importance = new Map(row!.facts.map(([, serial, value]) => [serial, value!]));
  const cards = await cardsOf(db, reach, row!.facts);
  const current = cards.filter(({ serial, outdated }) => importance.has(serial) && !outdated);
  return bestFirst(current.map((card) => rankedOf(card, (card.role === null ? 1 : 4) * importance.get(card.serial)!)));
}

/** A short profile goes on with what people said that gave no fact. */
export function beneath(facts: Ranked[], found: Ranked[]): Ranked[] {
  const stated = new Set(facts.flatMap(({ shown }) => [shown.serial, shown.origin]));
  const rest = found.filter(({ shown }) => !stated.has(shown.serial) && !shown.outdated && shown.role !== 'ASSISTANT');
  const excess = Math.max(...rest.map(scoreOf)) - scoreOf(facts.at(-1)!) + 1;
  for (const each of rest) add(each, 'substance', -excess);
  return [...facts, ...rest];
}

/** The turns of the time that the question names, or else of the last sitting before the one that is going on. */
export async function rankRecap(
  db: Runner,
  reach: Reach,
  question: Question,
  threads: readonly string[],
): Promise<Ranked[]> {
  const [period] = question.periods;
  const [from, to] = period ? [period.from, period.to].map((time) => new Date(time).toISOString()) : ['', '9999'];
  const [row] = await db.run(latestTurns, { ...reach, from, to, most: MOST_TURNS });
  const serials = new Set(row!.turns.map(([, serial]) => serial));
  const cards = (await cardsOf(db, reach, row!.turns)).filter(({ serial }) => serials.has(serial));
  const words = wordsOf(question, reach);
  const asksIt = (card: Card): boolean => isEcho(card, question, words);

  const sittings: Card[][] = [];
  for (const card of cards.sort((a, b) => b.at - a.at || b.serial - a.serial)) {
    const sitting = sittings.findLast(([last]) => last!.thread === card.thread);
    if (sitting && sitting.at(-1)!.at - card.at < PAUSE_MS) sitting.push(card);
    else sittings.push([card]);
  }
  const goesOn = ([last]: Card[]): boolean =>
    question.at - last!.at < PAUSE_MS && (threads.includes(last!.thread ?? '') || asksIt(last!));
  const turns = period ? cards : (sittings.find((sitting) => !goesOn(sitting)) ?? sittings[0] ?? []);
  const worth = ({ body, role }: Card): number => Math.log1p(Math.min(body.length, 20)) + Number(role === 'USER');
  return bestFirst(turns.filter((card) => !asksIt(card)).map((card) => rankedOf(card, worth(card))));
}

function cardsOf(db: Runner, reach: Reach, found: Found[]): Promise<Card[]> {
  const wanted = found.map(([place, serial]) => ({ place, serial, withNeighbours: false }));
  return loadCards(db, reach, null, wanted);
}

function rankedOf(card: Card, substance: number): Ranked {
  const shown: Measured = { ...card, has: new Set(), keyword: 0, wording: 0, affinity: 0, vector: 0, topic: 0 };
  const parts: Ranked['parts'] = new Map([['substance', substance]]);
  return { result: { main: shown, facts: [] }, shown, facts: [], inTurn: false, echo: false, parts };
}
