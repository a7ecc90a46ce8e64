/** Cuts a long text down to the parts that bear on a question, each with the heading, header or fence that it needs. Pure. */
import { blank, type Marks, renderText } from '../../base/memory-text.ts';
import { type Span, union, within } from '../../base/spans.ts';
import { termsOf } from '../../base/terms.ts';
import { countTokens } from '../../base/tokens.ts';
import { partsOf } from './outline.ts';

/** The question's terms, each with its rarity. */
export type Sought = ReadonlyMap<string, number>;

/** What follows a match, as a list follows its introduction, has this share of its score. */
const CARRIED_ON = 0.6;
const UNDER_HEADING = 0.5;
/** The tokens that a long text gets at first. It gets more where it is likely to be the answer, or room is left. */
export const EXCERPT = 70;
const GAP = '…';

export interface Excerpts {
  /** The best parts that fit together in about so many tokens, in order. Empty where none does. */
  within(tokens: number): string;
}

/** With `ending`, the text's last question comes first, and at first alone: it is what the next turn answers. */
export function excerptsOf(text: string, marks: Marks, sought: Sought, ending = false): Excerpts {
  const visible = blank(text, marks.hidden);
  const words = ({ start, end }: Span): string => visible.slice(start, end);
  const match = (span: Span): number =>
    [...new Set(termsOf(words(span)))].reduce((sum, term) => sum + (sought.get(term) ?? 0), 0);
  const render = (span: Span): string =>
    renderText(text.slice(span.start, span.end), {
      hidden: within(span, marks.hidden),
      outdated: within(span, marks.outdated),
    });

  const parts = partsOf(visible);
  const asked = ending ? parts.findLastIndex((part) => /[?？]/.test(words(part))) : -1;
  const headings = new Map<Span, number>();
  let carried = 0;
  const scored = parts.map((part, index) => {
    const { heading } = part;
    if (heading && !headings.has(heading)) headings.set(heading, match(heading));
    const own = match(part);
    const score = own + carried + UNDER_HEADING * (heading ? headings.get(heading)! : 0);
    carried = CARRIED_ON * Math.max(own, carried);
    return { part, score: index === asked ? Infinity : score };
  });
  const bestFirst = scored.sort((a, b) => b.score - a.score).map(({ part }) => part);

  return {
    within(tokens) {
      const taken = new Set<Span>();
      let left = tokens;
      for (const part of bestFirst) {
        const added = [part, ...part.needs].filter((span) => !taken.has(span));
        const cost = added.reduce((sum, span) => sum + countTokens(render(span)) + 1, 1);
        if (cost > left && taken.size > 0) break;
        if (cost > left) return start(render(part), left);
        left -= cost;
        for (const span of added) taken.add(span);
        if (part === parts[asked] && tokens <= EXCERPT) break;
      }
      let [done, result] = [0, ''];
      for (const span of union([...taken])) {
        const between = text.slice(done, span.start);
        result += (/\S/.test(between) ? gapFor(between, done === 0) : between) + render(span);
        done = span.end;
      }
      const rest = text.slice(done);
      return (/\S/.test(rest) ? result + gapFor(rest, false) : result).trim();
    },
  };
}

function gapFor(left: string, first: boolean): string {
  const space = /^[^\S\n]*\n|\n\s*$/.test(left) ? '\n' : ' ';
  return `${first ? '' : space}${GAP}${space}`;
}

function start(words: string, tokens: number): string {
  const length = Math.floor((words.length * (tokens - 2) * 0.9) / countTokens(words));
  return length > 0 ? `${words.slice(0, length).toWellFormed()}${GAP}` : '';
}
