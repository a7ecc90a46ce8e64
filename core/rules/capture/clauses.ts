/**
 * Compares two facts by their words. Equal triples only nominate a pair: it is merged where one says all that the other
 * does, and superseded where both are about the same thing in the same scope. Pure.
 */
import type { Memory, MemoryContent, Triple } from '../../base/records.ts';
import { termsOf } from '../../base/terms.ts';
import { wordSet } from '../../reading/extract/english/function-words.ts';
import { alternativesTo, areAlternatives, isRegion } from '../../reading/extract/english/kinds.ts';
import { beyondTriples, type Gist, gistOf, type Word } from '../../reading/extract/gist.ts';
import { relations } from '../../reading/extract/index.ts';

/** One more of these never displaces another. */
const ACCUMULATING = wordSet(
  'like love enjoy adore hate dislike have own know speak need miss collect play read watch be',
);
/** What is felt for a thing, or where someone is, outlasts having it. */
const OUTLASTING = wordSet('like love enjoy adore hate dislike miss prefer need want work live study know');
const COUNTED = wordSet('have own weigh earn pay make be wear spend charge owe manage employ work');
/** Each has one value, whatever word that is. */
const SETTINGS = new Set(
  termsOf('default branch name status format language version theme owner lead region prefix mode level'),
);
const ENDING = new Set([
  'sell',
  'quit',
  'cancel',
  'ditch',
  'drop',
  'scrap',
  'retire',
  'uninstall',
  'delete',
  'abandon',
  'discontinue',
  'decommission',
  'deprecate',
  'return',
  'lose',
  'give up',
  'give away',
  'get rid of',
  'cut out',
  'move off',
  'call off',
  'trade in',
  'replace',
  'swap',
]);
const SWITCHING = /^(?:switch|migrate|move|change|upgrade)(?: back| away)?$/;
const MOVING =
  /^(?:move|push|reschedule|postpone|delay|change|shift|bump|raise|increase|lower|reduce|decrease|drop|rise|go up|go down|extend|update|upgrade|switch|set|cut|rename|bring)(?: \w+)?$/;

/** Kept by a fact's list of triples, which every copy of it shares. */
const gists = new WeakMap<object, { text: string; gist: Gist }>();

/** `made` spares reading the text again. */
export function gist(
  { content }: { content: Pick<MemoryContent, 'text' | 'speaker' | 'triples'> | null },
  made?: Gist,
): Gist {
  const { text = '', speaker = null, triples = [] } = content ?? {};
  const known = gists.get(triples);
  if (known?.text === text) return known.gist;
  const read = made ?? gistOf(text, speaker);
  gists.set(triples, { text, gist: read });
  return read;
}

/** A fact that is being admitted, with what was said around it. */
export interface Said {
  fact: Memory;
  cue: Gist['cue'];
}

const stems = (words: readonly Word[]): string[] => words.map(({ stem }) => stem);
const among = (some: readonly string[], all: readonly string[]): boolean => some.every((stem) => all.includes(stem));
const alike = (a: readonly string[], b: readonly string[]): boolean => among(a, b) && among(b, a);

function cueOf({ fact, cue }: Said): Gist['cue'] {
  return cue === 'correction' ? cue : (gist(fact).cue ?? cue);
}

/** Whether it was said to hold only for a while. */
function isPassing({ state, content }: Memory): boolean {
  return state.supersededBy === null && (content?.validTo ?? '') > state.at;
}

/** "I went to the gym today" is another fact on another day, and "this month only" in another month. */
export function isOfAnotherTime(fact: Memory, old: Memory): boolean {
  if (isPassing(fact) || isPassing(old))
    return fact.content?.validTo !== old.content?.validTo && (isPassing(old) || gist(fact).relative);
  const dayOf = ({ state, content }: Memory): number =>
    Math.floor((Date.parse(state.at) + (content?.utcOffset ?? 0) * 60_000) / 86_400_000);
  return dayOf(fact) !== dayOf(old) && gist(fact).relative;
}

/** Whether `old`, whose triples imply those of `fact`, also says all the rest that it says. */
export function coversTheRest(old: Memory, fact: Memory): boolean {
  const [was, is] = [gist(old), gist(fact)];
  const denies = fact.content?.triples.some(({ negated }) => negated);
  return (
    among(beyondTriples(is, fact.content?.triples ?? []), was.all) &&
    (!denies || among(was.limits, is.all)) &&
    !isOfAnotherTime(fact, old)
  );
}

/** Whether `old` has the words of `fact`, which is on the same topic, in their order and to the same effect. */
export function repeats(fact: Memory, old: Memory): boolean {
  const [was, is] = [gist(old), gist(fact)];
  if (
    was.negated !== is.negated ||
    was.verb !== is.verb ||
    was.lasting !== is.lasting ||
    was.deed !== is.deed ||
    isOfAnotherTime(fact, old)
  )
    return false;
  const roleOf = ({ stem, after }: Word): string => `${after} ${stem}`;
  if (!alike(stems(is.object), stems(was.object)) || !among(is.words.map(roleOf), was.words.map(roleOf))) return false;
  let next = 0;
  const inOrder = is.all.every((stem) => (next = was.all.indexOf(stem, next) + 1) > 0);
  return inOrder && (was.all.length === is.all.length || (is.lasting && !is.negated));
}

/** Whether a denial reaches what the other fact affirms: "not for analytics" leaves "for orders" standing. */
export function reaches(denial: Memory, affirmed: Memory, isOver: boolean): boolean {
  const { limits, occasions, deed } = gist(denial);
  const scope = isOver && deed ? occasions : limits;
  return among(scope, gist(affirmed).all) && !(isPassing(denial) && !isPassing(affirmed));
}

/** Whether two values of a relation that holds one at a time are rivals, and not a place and a part of it, or each in its own season. */
export function shareScope(said: Said, own: Triple, old: Memory, other: Triple, began: boolean): boolean {
  const { fact } = said;
  const [was, is] = [gist(old), gist(fact)];
  const changed = began || cueOf(said) === 'change' || cueOf(said) === 'correction';
  const keeps = ({ words, left }: Gist, { object }: Triple): boolean => {
    const terms = termsOf(object);
    return (
      terms.length > 0 && among(terms, stems(words.filter((word) => !left.includes(word) && word.after !== 'from')))
    );
  };
  const nested = keeps(is, other) || (keeps(was, own) && !began);
  const [mine, theirs] = [termsOf(own.object), termsOf(other.object)];
  // "A paediatric nurse" only says more of "a nurse".
  const refines = !changed && !own.relation.endsWith('_is') && (among(mine, theirs) || among(theirs, mine));
  if (cueOf(said) === 'addition' || refines || (nested && /^(?:lives|based|works_at)/.test(own.relation))) return false;
  if (isPassing(fact) !== isPassing(old) && (isPassing(fact) || !changed)) return false;
  if (/^(?:lives|based)_in$/.test(own.relation) && !began && isRegion(own.object) !== isRegion(other.object))
    return false;
  // "My flight is at nine" and "my flight is on Tuesday" give two attributes.
  const sorts = ({ words }: Gist): string[] =>
    words.flatMap(({ sort }) => (sort ? [sort.replace(/date|day/, 'when').replace('clock', 'number')] : []));
  if (own.relation.endsWith('_is'))
    return (
      !relations.has(own.relation) &&
      (sorts(was).length === 0 ||
        sorts(is).length === 0 ||
        (changed ? sorts(is).some((sort) => sorts(was).includes(sort)) : alike(sorts(is), sorts(was)))) &&
      among(
        is.words.filter(({ after, sort }) => after === 'for' && !sort).map(({ stem }) => stem),
        was.all,
      )
    );
  return alike(is.occasions, was.occasions) || (is.occasions.length === 0 && changed);
}

function isSameSort(a: Word, b: Word): boolean {
  const family = ({ sort, after }: Word): string | null =>
    sort === 'date' ? 'day' : sort === 'number' && /^(?:at|to)$/.test(after) ? 'clock' : sort;
  return a.sort !== null && (a.sort === b.sort || family(a) === family(b));
}

/** Whether `said` gives another value for what `old`, which is on the same topic, gave one for. */
function changesValue(said: Said, old: Memory): boolean {
  const [was, is, cue] = [gist(old), gist(said.fact), cueOf(said)];
  const gone = was.words.filter(({ stem }) => !stems(is.words).includes(stem));
  const come = is.words.filter(({ stem }) => !stems(was.words).includes(stem));
  const frame = is.words.filter((word) => !come.includes(word));
  const [value] = come;
  if (!value || gone.length === 0 || was.verb !== is.verb || cue === 'addition' || is.negated) return false;
  if (is.left.length > 0)
    return (
      among(stems(is.left), stems(gone)) &&
      among(
        is.occasions.filter((stem) => !stems(come).includes(stem)),
        was.all,
      )
    );

  const values = come.every((word) => word.sort !== 'name' && gone.some((other) => isSameSort(word, other)));
  const several = new Set(come.map(({ sort, after }) => `${sort} ${after}`)).size > 1;
  const exactly = gone.every((word) => come.some((other) => isSameSort(word, other)));
  // In "a 5 year old" and "a meeting at 3", the number tells one from another.
  const oneOfMany = is.personal && is.object.some(({ determiner }) => /^an?$/.test(determiner));
  if (values && cue)
    return (
      (!several || is.verb === 'be') &&
      (!oneOfMany || cue === 'correction' || !ACCUMULATING.has(is.verb)) &&
      !(is.personal && ACCUMULATING.has(is.verb) && value.sort !== 'number' && cue !== 'correction')
    );
  const attribute =
    !is.personal &&
    is.verb === 'be' &&
    frame.every(({ word }) => /^(?:due|scheduled|set|planned|called|named)$/.test(word));
  if (!cue) {
    if (several || !exactly || oneOfMany || come.some(({ sort }) => sort === null)) return false;
    if (value.sort !== 'number' && value.sort !== 'clock') return attribute;
    const counts =
      value.sort === 'number' &&
      ((COUNTED.has(is.verb) && is.words[0] === value) ||
        is.object.some(({ determiner }) => /^(?:the|my|their)$/.test(determiner) && value.after !== ''));
    return !is.personal || counts;
  }

  // Any other word is a value only as the object: "for orders" and "for analytics" are two scopes.
  const [before, now] = [was.object.at(-1), is.object.at(-1)];
  if (
    !before ||
    !now ||
    before.after !== now.after ||
    now.after === 'for' ||
    !come.every((word) => is.object.includes(word)) ||
    !was.object.some((word) => gone.includes(word))
  )
    return false;
  const kindred = areAlternatives(before.word, now.word) || before.stem === now.stem;
  const sameScope = gone.every((word) => was.object.includes(word));
  if (cue === 'correction') return kindred || sameScope;
  if (attribute)
    return (
      sameScope &&
      (now.after !== '' ||
        (before.sort === now.sort && (now.sort !== null || is.subject.some((stem) => SETTINGS.has(stem)))))
    );
  if (ACCUMULATING.has(is.verb)) return is.verb === 'be' && now.after !== '' && kindred && sameScope;
  const scoped = frame.some((word) => !is.object.includes(word));
  return sameScope && (scoped || (kindred && is.verb !== 'drink') || (now.after !== '' && is.verb !== 'work'));
}

/** Whether one denies just what the other affirms. They are on the same topic. */
function denies(fact: Memory, old: Memory): boolean {
  const [denial, affirmed] = gist(fact).negated ? [fact, old] : [old, fact];
  const [no, yes] = [gist(denial), gist(affirmed)];
  const sameObject =
    alike(stems(no.object), stems(yes.object)) ||
    (no.object.length === 0 && (/^(?:smoke|vape)$/.test(no.verb) || yes.object.every(({ after }) => after !== '')));
  return (
    no.negated &&
    !yes.negated &&
    no.verb === yes.verb &&
    sameObject &&
    among(stems(no.words.filter(({ after }) => !/^(?:when|since|in)$/.test(after))), yes.all) &&
    reaches(denial, affirmed, false)
  );
}

/** Whether `said` and `old`, which are on the same topic, can't both hold. */
export function displaces(said: Said, old: Memory): boolean {
  const [was, is] = [gist(old), gist(said.fact)];
  if (!was.lasting || !is.lasting) return false;
  if (was.negated !== is.negated) return denies(said.fact, old);
  return (!isPassing(said.fact) || isPassing(old)) && changesValue(said, old);
}

/** A change that a fact tells of: what it ends, what it takes up, or what it gives a new value. */
export type Change = { ends: Word[] } | { takesUp: Word; purpose: Word[] } | { thing: string[]; value: Word[] };

export function changeIn(is: Gist): Change | null {
  const { deed, object, words, left, subject, personal } = is;
  if (!deed || is.hedged) return null;
  const to = words.filter(({ after }) => after === 'to' || after === 'until');
  const direct = object.filter(({ after }) => after === '');
  if (
    MOVING.test(deed) &&
    to.some(({ sort }) => sort !== null && (sort !== 'name' || !personal || direct.length > 0))
  ) {
    // "We're down to 2 hens" and "we upgraded to Node 20" name the thing beside its new number.
    const beside = to.some(({ sort }) => sort === 'number') ? stems(to.filter(({ sort }) => sort !== 'number')) : [];
    const thing = personal ? (direct.length > 0 ? stems(direct) : beside) : subject;
    if (thing.length > 0) return { thing, value: to };
  }
  if (SWITCHING.test(deed) && personal) {
    const [first, last] = [left[0], to.at(-1)];
    return first
      ? { ends: left }
      : last && direct.length === 0
        ? { takesUp: last, purpose: words.filter(({ after }) => after === 'for') }
        : null;
  }
  if (!ENDING.has(deed)) return null;
  if (!personal)
    return /^(?:cancel|call off|scrap|sell|retire|decommission|discontinue)$/.test(deed)
      ? { ends: subject.map((stem) => ({ stem, word: stem, sort: null, after: '', determiner: 'the' })) }
      : null;
  const some = direct.some(({ determiner, sort }) => /^(?:an?|some)$/.test(determiner) || sort === 'number');
  const slip =
    /^(?:drop|lose|return)$/.test(deed) && !(deed === 'drop' && direct.every(({ determiner }) => determiner === ''));
  return direct.length > 0 && !some && !slip ? { ends: direct } : null;
}

/** The words by which to find the facts that a change may bear on. */
export function soughtBy(change: Change): string[] {
  if ('thing' in change) return change.thing.slice(-1);
  return 'ends' in change
    ? stems(change.ends).flatMap((stem) => (stem === 'car' ? [stem, 'drive'] : stem))
    : [change.takesUp.stem, ...stems(change.purpose), ...alternativesTo(change.takesUp.word).flatMap(termsOf)];
}

/** Those of the `others` that a change ends. Where it could be of either of two things, it ends neither. */
export function endedBy(fact: Memory, change: Change, others: readonly Memory[]): Memory[] {
  const is = gist(fact);
  const standing = others.filter((old) => gist(old).lasting && !gist(old).negated);
  const ofSubject = (was: Gist): boolean => alike(was.subject, is.subject) && !OUTLASTING.has(was.verb);
  const inScope = (old: Memory): boolean =>
    /^(?:sell|cancel)$/.test(is.deed ?? '') ||
    among(
      is.words
        .filter(
          (word) =>
            is.limits.includes(word.stem) &&
            !/^(?:with|after)$/.test(word.after) &&
            !(is.deed === 'swap' && word.after === 'for') &&
            !/^(?:reasons?|health|good|lent)$/.test(word.word),
        )
        .map(({ stem }) => stem),
      gist(old).all,
    );
  if ('ends' in change) {
    const over = stems(change.ends);
    const named = change.ends.filter(({ sort }) => sort === 'name');
    return standing.filter((old) => {
      const was = gist(old);
      const held = stems(was.object);
      const itself =
        !was.personal &&
        (alike(was.subject, over) ||
          (!is.personal ? false : named.length > 0 && was.verb === 'be' && alike(held, stems(named))));
      const asObject =
        among(over, held) &&
        (over.includes(held.at(-1) ?? '') || named.length > 0) &&
        !was.object.some(({ sort }) => sort === 'number') &&
        (was.verb !== 'be' || was.object[0]?.after === 'on');
      const asDeed = alike(over, termsOf(was.verb)) && was.object.every(({ after }) => after !== '');
      const byKind = old.content?.triples.some(({ relation }) => relation === 'drives' && alike(over, ['car']));
      const partly = named.length > 0 && among(stems(named), held) && was.verb !== 'be';
      return (itself || (ofSubject(was) && (asObject || asDeed || byKind || partly))) && inScope(old);
    });
  }
  const fitting = standing.filter((old) => {
    const was = gist(old);
    if ('takesUp' in change) {
      const head = was.object.at(-1);
      const given = is.words.filter(({ after }) => after === 'to');
      const kindred =
        head &&
        (areAlternatives(head.word, change.takesUp.word) ||
          (head.stem === change.takesUp.stem && !among(stems(given), was.all)));
      const purpose = was.verb === 'use' && change.purpose.length > 0 && !was.all.includes(change.takesUp.stem);
      return ofSubject(was) && (kindred || purpose) && inScope(old);
    }
    const sameThing =
      alike(change.thing, was.subject) ||
      (was.personal && alike(was.subject, ['self']) && among(change.thing, [...was.all, ...termsOf(was.verb)])) ||
      (!was.personal && among(change.thing, was.all));
    const differs = was.words.some(
      (word) =>
        change.value.some((value) => isSameSort(value, word) || (value.sort === 'number' && word.sort === 'number')) &&
        !stems(change.value).includes(word.stem),
    );
    return sameThing && differs && among(stems(is.left), was.all);
  });
  const distinct = new Set(
    fitting.map((old) => ('takesUp' in change ? gist(old).object.at(-1)?.stem : gist(old).subject.join())),
  );
  return distinct.size === 1 && ('takesUp' in change || fitting.length <= 2) ? fitting : [];
}
