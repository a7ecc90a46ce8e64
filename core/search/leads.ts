/** Says what a context should be made of, before any text is read: each likely answer, by what it would cost. Pure. */
import { WHOLE } from './context/compose.ts';
import { EXCERPT } from './context/excerpt.ts';
import { type Ranked, scoreOf } from './rank.ts';
import type { Measured } from './results.ts';
import type { Lead } from './types.ts';

/** The first few come first whatever they cost. */
const SURE = 3;
/** The facts of the first few are stated above the conversations. */
const STATED = 4;
const SURROUNDED = 10;
/** Scores are fitted as logits. What is less likely than the best by more than this is not worth a token. */
const REACH = 8;
const THRIFT = 0.8;
/** Costs are estimates, and some leads may turn out not to be showable. */
const SPARE = 1.1;
const MOST = 400;
const CHARACTERS_PER_TOKEN = 4.3;
const LABEL_TOKENS = 8;

export interface Planned extends Lead {
  card: Measured;
}

export function leadsOf(ranked: readonly Ranked[], maxTokens: number): Planned[] {
  const best = Math.max(...ranked.slice(0, SURE).map(scoreOf));
  const near = ranked.filter((each, place) => place < SURROUNDED || scoreOf(each) > best - REACH).slice(0, MOST);
  const odds = near.map((each) => Math.exp(scoreOf(each) - best));
  const total = odds.reduce((sum, each) => sum + each, 0);
  const valued = near.map((each, place) => {
    const { result, shown, echo } = each;
    const stated = place < STATED && shown.role !== null && !echo ? factsOf(each) : [];
    // A fact that stands in for its turn, which is partly outdated, has that turn below it.
    const cards = [...new Set([shown, ...stated, ...(place < STATED && each.inTurn ? [result.main] : [])])];
    const cost = cards.reduce((sum, card) => sum + costOf(card), 0);
    const likelihood = odds[place]! / total;
    const leads = cards.map((card) => ({
      card,
      id: card.id,
      likelihood,
      echo,
      surrounded: place < SURROUNDED,
      under: [],
    }));
    return { leads, cost, value: place < SURE ? SURE - place + 1 : likelihood / cost ** THRIFT };
  });
  let left = SPARE * maxTokens;
  return valued
    .sort((a, b) => b.value - a.value)
    .flatMap(({ leads, cost }) => {
      if (left <= 0) return [];
      left -= Math.min(cost, maxTokens / 2);
      return leads;
    });
}

/** Those of a turn's facts that match about as well as the turn. */
function factsOf({ result: { main }, facts }: Ranked): Measured[] {
  return facts.filter((fact) => fact.keyword >= 0.7 * main.keyword && fact.vector >= main.vector - 0.2).slice(0, 2);
}

function costOf({ characters, role }: Measured): number {
  const whole = characters <= WHOLE[role === null ? 'passage' : 'message'];
  return LABEL_TOKENS + (whole ? characters / CHARACTERS_PER_TOKEN : EXCERPT);
}
