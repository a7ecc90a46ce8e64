/** Groups current facts into a profile, within a budget of tokens. Pure. */
import type { Memory } from '../../base/records.ts';
import { countTokens } from '../../base/tokens.ts';
import type { Instant, MemoryKind } from '../../base/vocabulary.ts';
import { CLOSING, isOutdated, nameOf, noteOf, OPENING } from './lines.ts';
import { CORE, PREFERENCES } from './standing.ts';

export interface ProfileGroup {
  name: string;
  facts: Memory[];
}

export interface Grouped {
  text: string;
  groups: ProfileGroup[];
  /** Whether every fact that was given is in it. */
  complete: boolean;
}

const OTHERS = 'People and things:';
/** Each kind's heading, in the order in which they are shown. What speakers say of themselves is headed by their names. */
const HEADINGS: Record<MemoryKind, string> = {
  SYSTEM: 'From the administrator:',
  PROCEDURAL: PREFERENCES,
  SEMANTIC: OTHERS,
  PROJECT: 'Projects:',
  EPISODIC: 'Events:',
  KNOWLEDGE: 'From documents:',
};
const ORDER = [CORE, ...Object.values(HEADINGS)];
/** While other facts are waiting, no group takes more than this share. */
const FAIR_SHARE = 0.5;

/** How many facts could fit. */
export function factsIn(maxTokens: number): number {
  return Math.min(1000, Math.ceil(maxTokens / 15));
}

/** Takes the facts that matter most while they fit, and of equals those given first. Within a group they read in the order in which they were learned. */
export function groupProfile(facts: readonly Memory[], maxTokens: number, now: Instant): Grouped {
  const current = facts.filter((fact) => !isOutdated(fact, now)).sort((a, b) => worthOf(b) - worthOf(a));
  const groups = new Map<string, { tokens: number; lines: Map<Memory, string> }>();
  let left = maxTokens - countTokens(`${OPENING}\n${CLOSING}`);
  let waiting = current;
  for (const most of [maxTokens * FAIR_SHARE, maxTokens]) {
    waiting = waiting.filter((fact) => {
      const heading = headingOf(fact);
      const group = groups.get(heading) ?? { tokens: 0, lines: new Map<Memory, string>() };
      if (group.tokens >= most || left <= 0) return true;
      const line = noteOf(fact, now);
      const tokens = countTokens(group.tokens > 0 ? line : `${heading}\n${line}`) + 1;
      if (tokens > left) return true;
      groups.set(heading, { tokens: group.tokens + tokens, lines: group.lines.set(fact, line) });
      left -= tokens;
      return false;
    });
  }
  const place = (heading: string): number =>
    ORDER.includes(heading) ? ORDER.indexOf(heading) : ORDER.indexOf(OTHERS) - 0.5;
  const ordered = [...groups]
    .sort(([a], [b]) => place(a) - place(b) || a.localeCompare(b))
    .map(([heading, { lines }]) => ({ heading, lines: [...lines].sort(([a], [b]) => a.serial - b.serial) }));
  const body = ordered.flatMap(({ heading, lines }) => [heading, ...lines.map(([, line]) => line)]);
  return {
    text: body.length > 0 ? [OPENING, ...body, CLOSING].join('\n') : '',
    groups: ordered.map(({ heading, lines }) => ({ name: heading.slice(0, -1), facts: lines.map(([fact]) => fact) })),
    complete: waiting.length === 0,
  };
}

/** What speakers say of themselves matters more than the same said of another, and either more than a document. */
function worthOf(fact: Memory): number {
  const { core, kind, importance } = fact.state;
  return core ? 3 : importance + (kind === 'KNOWLEDGE' ? -1 : ORDER.includes(headingOf(fact)) ? 0 : 0.15);
}

function headingOf({ state: { core, kind }, content }: Memory): string {
  if (core) return CORE;
  const speaker = content?.speaker ?? 'user';
  const subject = content?.triples[0]?.subject ?? content?.text.slice(0, speaker.length);
  if (kind !== 'SEMANTIC' || subject?.toLowerCase() !== speaker.toLowerCase()) return HEADINGS[kind];
  return `About ${content?.speaker ? nameOf(speaker) : 'the user'}:`;
}
