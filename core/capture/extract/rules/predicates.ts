/** Turns one asserted clause into findings, by its verb's wording, tense and aspect. */
import { PREPOSITIONS } from '../english/function-words.ts';
import { gerund, thirdPerson } from '../english/lexicon.ts';
import { isName, phraseAfter, readList, readPhrase } from '../english/phrases.ts';
import { isCalendarWord } from '../english/times.ts';
import { isAdverb, isContent, looksNamed, skip, spanOf, wordAt } from '../english/tokens.ts';
import { REPORTING } from '../english/verbs.ts';
import { type Match, matchWording } from '../english/wordings.ts';
import { relations } from '../relations.ts';
import type { Candidate } from '../types.ts';
import { snakeCase } from '../vocabulary.ts';
import { naming, readBirth, readCopula, traits } from './copula.ts';
import { type Finding, type Statement, valueOf } from './finding.ts';
import { type Predicate, readObjects } from './objects.ts';
import { readRole } from './people.ts';
import { DIETS, EMPTY_VERBS, MILESTONES, SOFTWARE, UNDERTAKINGS, WORK_THINGS } from './word-classes.ts';

type Phase = Candidate['phase'];

function inPhase(found: readonly Predicate[], phase: Phase): Predicate[] {
  return found.map((one) => ({ phase, ...one }));
}

/** To say that one left or quit is news about the present, where "used to" only tells of the past. */
function givenUp(found: readonly Predicate[]): Predicate[] {
  return found.map((one) => ({ phase: 'ended', negated: true, ...one }));
}

function isDated({ times }: Statement): boolean {
  return times.some(({ role }) => role === 'at');
}

/** What the verb group makes of a wording that says "holds". Null where it tells of a passing event. */
function phaseOf(statement: Statement, relation: string): Phase | null {
  const { verb, times } = statement;
  const { past = 'event', ongoing = false } = relations.get(relation) ?? {};
  if (verb.shift) return verb.shift === 'began' ? 'began' : 'ended';
  const passing =
    relation !== 'staying_in' &&
    relation !== 'due_on' &&
    times.some(
      ({ role, brief }) => (role === 'at' && brief) || (role === 'for' && brief) || (role === 'until' && brief),
    );
  if (statement.has(/^temporarily$/) && relation !== 'staying_in') return null;
  if (past === 'holds')
    return verb.progressive || (relation === 'visited' && verb.tense === 'present') ? null : 'holds';
  if (verb.tense === 'past' && relation === 'likes' && statement.has(/^(?:always|never)$/)) return 'holds';
  if (verb.tense === 'past') return past === 'ended' && !passing && !verb.negated ? 'ended' : null;
  if (verb.tense === 'perfect' && !verb.progressive) {
    return (verb.negated && relation === 'likes') ||
      statement.has(/^always$/) ||
      times.some(({ role }) => role === 'since' || role === 'for')
      ? 'holds'
      : null;
  }
  if ((passing && relation !== 'works_on') || (verb.negated && verb.tense === 'perfect')) return null;
  return verb.progressive && !ongoing && verb.tense !== 'perfect' ? null : 'holds';
}

function readWording(statement: Statement, match: Match): Predicate[] | null {
  const { verb, tokens, subject, reading } = statement;
  const { relation, words } = match;
  if (relation === 'is_named')
    return (verb.tense === 'present') === (match.phase === 'holds') ? naming(statement, subject, match.next, true) : [];
  if (relation === 'due_on') {
    const date = tokens
      .slice(match.next)
      .filter((token) => token.when ?? (isCalendarWord(token.word) || token.type === 'number'));
    return date.length > 0 && date.length < 8 ? [{ relation, object: valueOf(reading, date) }] : [];
  }
  if (match.phase === 'holds') {
    const phase = phaseOf(statement, relation);
    if (relation === 'lives_in' && !phase && verb.tense === 'present')
      return readObjects(statement, 'staying_in', match.next);
    if (!phase) return null;
    const found = readObjects(statement, relation, match.next, words);
    // "I work in sales at Corvane", "I live with my sister in Leeds", "I study law at Durham".
    const [also, ...prepositions] = FURTHER[relation] ?? [];
    const further =
      also && !verb.negated
        ? phraseAfter(tokens, readPhrase(tokens, match.next)?.next ?? match.next, prepositions)
        : null;
    const more =
      also && further && isName(further) ? readObjects(statement, also, further.next - further.body.length) : [];
    const worse =
      relation === 'prefers' && !verb.negated
        ? phraseAfter(tokens, readPhrase(tokens, match.next)?.next ?? 0, ['to', 'over'])
        : null;
    const passedOver = worse
      ? readObjects(statement, relation, worse.next - worse.body.length).map((one) => ({ ...one, negated: true }))
      : [];
    return inPhase([...found, ...more, ...passedOver], phase);
  }
  // "I'm moving to Oslo" is a plan, and "I didn't move" no change.
  if (verb.progressive || verb.negated || verb.shift === 'used') return [];
  if (verb.tense === 'present' && verb.lemma !== 'be') return relation === 'has' ? null : [];
  const destination = words.endsWith(' from')
    ? phraseAfter(tokens, readPhrase(tokens, match.next)?.next ?? 0, ['to'])
    : null;
  if (destination) {
    const begun = inPhase(
      readObjects(
        statement,
        relation,
        destination.next - destination.body.length - (destination.determiner ? 1 : 0),
        words,
      ),
      'began',
    );
    const ended =
      relations.get(begun[0]?.relation ?? '')?.values === 'many'
        ? readObjects(statement, relation, match.next, words)
        : [];
    return [...begun, ...givenUp(ended)];
  }
  const objects = readObjects(statement, relation, match.next, words);
  const found = match.phase === 'ended' ? givenUp(objects) : inPhase(objects, 'began');
  if (relation === 'does' && match.phase === 'ended')
    return found.map((one) => ({ ...one, says: `gave up ${one.object.shown}` }));
  return found;
}

const FURTHER: Record<string, string[]> = {
  works_in: ['works_at', 'at', 'for'],
  works_on: ['works_at', 'at'],
  lives_with: ['lives_in', 'in'],
  lives_on: ['lives_in', 'in'],
  studies: ['studies_at', 'at'],
};

/** "I smoke", "I quit smoking": the activity stands as the object. */
function habit(statement: Statement): Predicate[] {
  const { verb } = statement;
  const phase = phaseOf(statement, 'does');
  const bodily =
    verb.token.verb &&
    /^(?:smoke|vape|drink|drive|cook|swim|run|cycle|ski|surf|knit|paint|bake|climb|meditate|gamble|dance|sing|jog|hike|garden|fish|sail|row|box|sew|code|draw|skate|snore|teach)$/.test(
      verb.lemma,
    );
  if (!phase || !bodily) return [];
  const name = gerund(verb.lemma);
  const says =
    verb.shift === 'used'
      ? `used to ${verb.lemma}`
      : phase === 'ended' || (verb.negated && statement.has(/^anymore$/))
        ? `gave up ${name}`
        : verb.negated
          ? `does not ${verb.lemma}`
          : phase === 'began'
            ? `took up ${name}`
            : `is in the habit of ${name}`;
  return [{ relation: 'does', object: { ...spanOf([verb.token]), name, shown: name, named: false }, phase, says }];
}

/** A verb that the vocabulary lacks makes a relation of its own, with its preposition. */
function readOpen(statement: Statement): Predicate[] {
  const { verb, tokens, subject } = statement;
  let at = skip(tokens, verb.next, (token) => isAdverb(token) || token.when !== null);
  const small: string[] = [];
  while (small.length < 2 && PREPOSITIONS.has(wordAt(tokens, at)) && !tokens[at]?.when)
    small.push(wordAt(tokens, at++));
  const [first] = readList(tokens, at);
  if (!first) return (small.length === 0 && !tokens[at]?.word.match(/^\p{L}/u)) || verb.shift ? habit(statement) : [];
  const event = verb.tense !== 'present' && !verb.shift && !verb.progressive && phaseOf(statement, '') === null;
  const outing = verb.lemma === 'go' && (event || statement.times.some(({ role }) => role === 'habit'));
  const keeps = verb.lemma === 'keep' && first.head.verb?.form !== 'ing' && !first.determiner;
  const leads = verb.lemma === 'manage' && small.length === 0;
  const empty =
    EMPTY_VERBS.has(verb.lemma) ||
    (REPORTING.has(verb.lemma) && !(/^(?:write|read)$/.test(verb.lemma) && first.next >= tokens.length - 3));
  if (empty && !outing && !keeps && !leads && !(event && /^(?:start|get|use)$/.test(verb.lemma))) return [];
  if (
    (small.at(-1) === 'to' &&
      first.body[0]?.verb?.form === 'base' &&
      !first.determiner &&
      !first.head.proper &&
      !outing) ||
    first.body[0]?.word === 'to'
  )
    return [];
  const named = first.body.some(looksNamed);
  // "keeps busy" and "makes sure" have no object.
  if (!named && first.head.type === 'word' && (!first.head.noun || first.head.tags[0] === 'JJ')) return [];
  const ofWork = subject.noun.some((token) => WORK_THINGS.has(token.word));
  if (subject.type === 'thing' && !ofWork) return [];
  const found = (words: string, more: Partial<Predicate>): Predicate[] =>
    readObjects(statement, snakeCase([words, ...small].join(' ')), at).map((one) => ({ ...one, loose: true, ...more }));
  if (event) {
    const notable = isDated(statement) || (named && verb.lemma !== 'have') || MILESTONES.has(verb.lemma);
    const past = verb.tense === 'past' || verb.token.word.endsWith('ed') ? verb.token.word : `has ${verb.token.word}`;
    return notable && !verb.negated ? found(past, ofWork ? {} : { kind: 'EPISODIC' }) : [];
  }
  if (verb.progressive && verb.tense === 'present') {
    const project = first.body.some((token) => WORK_THINGS.has(token.word));
    return UNDERTAKINGS.has(verb.lemma) ? found(`is ${verb.token.word}`, project ? { kind: 'PROJECT' } : {}) : [];
  }
  const phase = phaseOf(statement, '');
  // "We" with no name in sight is as often people in general.
  if (!phase || (wordAt(statement.clause.subject, 0) === 'we' && !named && !SOFTWARE.has(first.head.word))) return [];
  const lasting =
    UNDERTAKINGS.has(verb.lemma) || statement.times.some(({ role }) => role === 'since' || role === 'for');
  if (verb.progressive && !lasting) return [];
  const school = verb.lemma === 'teach' && !verb.negated ? phraseAfter(tokens, first.next, ['at']) : null;
  const employer = school && isName(school) ? readObjects(statement, 'works_at', school.next - school.body.length) : [];
  return [...found(thirdPerson(verb.lemma), { phase }), ...inPhase(employer, phase)];
}

function readPredicate(statement: Statement): Predicate[] {
  const { verb, tokens, subject } = statement;
  const next = tokens[verb.next];
  const done = verb.tense !== 'present';
  const denial =
    verb.negated && !done && (verb.modal ?? 'can') === 'can' ? `${verb.modal ? 'cannot' : 'not'} ${verb.lemma}` : null;
  const idiom = denial ? matchWording(denial, tokens, verb.next) : null;
  if (idiom) return readObjects(statement, idiom.relation, idiom.next).map((one) => ({ ...one, negated: false }));
  if (verb.modal === 'can') {
    if (verb.negated && verb.lemma === 'have') return readObjects(statement, 'eats', verb.next);
    if (!(verb.negated ? /^(?:eat|drink|speak|swim|drive)$/ : /^(?:speak|play)$/).test(verb.lemma)) return [];
  } else if (verb.modal) return [];
  if (verb.lemma === 'be' && next?.word === 'born') return readBirth(statement);
  if (verb.lemma === 'be' && /^(?:called|named)$/.test(next?.word ?? ''))
    return done ? [] : naming(statement, subject, verb.next + 1, true);
  if (/^(?:go|turn|become)$/.test(verb.lemma) && done && !verb.negated) {
    const became = traits(statement, verb.next).filter(({ relation }) => verb.lemma !== 'go' || relation !== 'is_aged');
    if (became.length > 0) return inPhase(became, 'began');
  }
  if (verb.lemma === 'change' && done && !verb.negated && next?.word === 'to' && subject.type === 'thing') {
    return inPhase(readCopula({ ...statement, verb: { ...verb, next: verb.next + 1 } }), 'began');
  }
  if (verb.lemma === 'get' && done && !verb.negated) {
    const phrase = readPhrase(tokens, verb.next);
    const pet = phrase && readRole([phrase.head], 0);
    if (pet && phrase.determiner !== 'my') return inPhase(readObjects(statement, 'has', verb.next), 'began');
  }
  const match = matchWording(verb.lemma, tokens, verb.next);
  const listed =
    match &&
    (subject.type !== 'thing' || /^(?:uses|runs_on|built_with|depends_on|due_on|based_in)$/.test(match.relation))
      ? readWording(statement, match)
      : null;
  if (listed?.length) return listed;
  if (verb.lemma !== 'be') return listed && readPhrase(tokens, match?.next ?? 0) ? [] : readOpen(statement);
  if (listed || verb.progressive) return [];
  const lasting =
    verb.tense === 'present' ||
    (verb.tense === 'perfect' &&
      (statement.has(/^always$/) || statement.times.some(({ role }) => role === 'since' || role === 'for')));
  const ended = verb.shift === 'used' || verb.shift === 'ended';
  const found = readCopula(statement);
  if (ended || lasting || verb.shift) return inPhase(found, ended ? 'ended' : verb.shift ? 'began' : 'holds');
  const wasState = (one: Predicate): boolean =>
    /^(?:works_as|works_at|has_diet)$/.test(one.relation) || DIETS.has(one.object.name);
  return verb.negated ? [] : inPhase(found.filter(wasState), 'ended');
}

/** Relations that only a person or a firm has, which shows their subject to be a name. */
const PERSONAL =
  /^(?:works_a[ts]|lives_in|based_in|studies_at|(?:dis)?likes|allergic_to|plays|speaks|married_to|born_\w+|has_diet)$/;
const CHANGE = /^(?:now|nowadays|actually|sorry|correction|oops|meant?|instead|new|again)$/;

export function readStatement(statement: Statement): Finding[] {
  const { verb, subject, times, tokens } = statement;
  const ahead = times.some(
    ({ role, side, brief }) =>
      role === 'at' &&
      (side === 'future' || (side === 'either' && !brief && verb.tense === 'present' && verb.progressive)),
  );
  const isValue = verb.lemma === 'be' && (subject.type === 'thing' || wordAt(tokens, verb.next) === 'due');
  if ((ahead && !isValue) || statement.has(/^(?:maybe|perhaps|hopefully|supposedly|allegedly|someday)$/)) return [];
  const anyMore =
    statement.has(/^anymore$/) ||
    tokens.some(
      (token, index) =>
        token.word === 'any' && /^(?:more|longer)$/.test(wordAt(tokens, index + 1)) && !isContent(tokens[index + 2]),
    );
  const changed = statement.has(CHANGE) || times.some(({ role }) => role === 'now');
  // "I didn't use to like it" says that it is so now, too weakly to keep.
  if (verb.negated && verb.shift && !statement.has(/^longer$/)) return [];
  const fits = ({ relation, subject: other }: Predicate): boolean =>
    subject.type !== 'doubtful' || other !== undefined || (PERSONAL.test(relation) && verb.token.verb?.form !== 'base');
  return readPredicate(statement)
    .filter(fits)
    .map((one) => {
      const negated = one.negated ?? (verb.negated || verb.shift === 'ended');
      const given = one.phase ?? 'holds';
      const phase = negated && anyMore ? 'ended' : given === 'holds' && changed && !negated ? 'began' : given;
      return { subject: subject.name, ...one, negated, phase };
    });
}
