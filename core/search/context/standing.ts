/** What goes into every context, whatever the question. It comes first and reads the same each time, for a prompt cache. Pure. */
import { mannerOf } from '../../base/manner.ts';
import { shownText } from '../../base/memory-text.ts';
import type { Memory } from '../../base/records.ts';
import { countTokens } from '../../base/tokens.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { isOutdated, noteOf } from './lines.ts';

export const CORE = 'Core facts:';
export const PREFERENCES = 'Standing instructions and preferences:';

/** Preferences take at most this share of a context. Those that are left out must be found like any other fact. */
const PREFERENCES_SHARE = 1 / 4;
/** A message that is longer than its fact by no more than this says nothing else, and is shown in its place. */
const ASIDE = 20;

export interface Standing {
  lines: string[];
  included: Memory[];
  tokens: number;
}

/** How many preferences could fit. */
export function preferencesIn(maxTokens: number): number {
  return Math.min(100, Math.ceil((maxTokens * PREFERENCES_SHARE) / 20));
}

/** Takes `facts` in the order given, core facts first. `known` has the messages that they were drawn from. */
export function standingOf(
  facts: readonly Memory[],
  known: ReadonlyMap<string, Memory>,
  maxTokens: number,
  now: Instant,
): Standing {
  const standing: Standing = { lines: [], included: [], tokens: 0 };
  const current = facts.filter((fact) => fact.state.status === 'ACTIVE' && !isOutdated(fact, now));
  for (const [heading, core] of [
    [CORE, true],
    [PREFERENCES, false],
  ] as const) {
    const most = Math.min(maxTokens, core ? Infinity : standing.tokens + maxTokens * PREFERENCES_SHARE);
    const taken: { fact: Memory; line: string }[] = [];
    for (const fact of current.filter(({ state }) => state.core === core)) {
      const said = core ? undefined : ownWords(fact, known);
      if (said && standing.included.includes(said)) continue;
      const line = noteOf(fact, now, shownText(said ?? fact) ?? '');
      const tokens = countTokens(taken.length > 0 ? line : `${heading}\n${line}`) + 1;
      if (standing.tokens + tokens > most) continue;
      taken.push({ fact, line });
      standing.included.push(fact, ...(said ? [said] : []));
      standing.tokens += tokens;
    }
    const lines = taken.sort((a, b) => a.fact.serial - b.fact.serial).map(({ line }) => line);
    if (lines.length > 0) standing.lines.push(heading, ...lines);
  }
  return standing;
}

/** An answer such as "yes" is shorter than its fact, and means nothing alone. */
function ownWords(fact: Memory, known: ReadonlyMap<string, Memory>): Memory | undefined {
  const said = known.get(fact.state.derivedFrom[0] ?? '');
  if (!said?.content || !said.state.verbatim || said.state.outdated.length + said.state.hidden.length > 0) return;
  const [length, factLength] = [said.content.text.length, fact.content!.text.length];
  return length <= factLength + ASIDE && (length >= factLength * 0.8 || mannerOf(said.content.text).instructs)
    ? said
    : undefined;
}
