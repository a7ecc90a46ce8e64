/** Reads "X is Y" where no wording of the vocabulary matches. */
import { PREPOSITIONS } from '../english/function-words.ts';
import { isName, readList, readPhrase } from '../english/phrases.ts';
import { isCalendarWord, numberOf } from '../english/times.ts';
import { isAdverb, isContent, looksNamed, skip, type Token, wordAt } from '../english/tokens.ts';
import { relations } from '../relations.ts';
import { attributeRelation, listedAttribute } from '../vocabulary.ts';
import { phraseValue, type Referent, referent, type Statement, valueOf } from './finding.ts';
import { hasClass, isOccupation, isPlace, isVague, type Predicate, readObjects, worksAs } from './objects.ts';
import { canBeName, readName, readRole, remember } from './people.ts';
import { DIETS, MARITAL, PASSING, TRAITS, WORK_THINGS } from './word-classes.ts';

/** The rest of the clause, where a value may hold any kind of word: "the 3rd of May", "Gone with the Wind". */
function valueTokens(tokens: readonly Token[], start: number): Token[] {
  const rest = tokens.slice(
    skip(tokens, start, (token) => /^(?:on|["“‘'])$/.test(token.word) || isAdverb(token)),
    start + 14,
  );
  const words = rest.slice(
    0,
    skip(
      rest,
      0,
      (token) =>
        (token.type !== 'mark' || token.when !== null || /^[-/.#&]$/.test(token.word)) &&
        token.word !== 'not' &&
        token.word !== 'but' &&
        token.when?.role !== 'now',
    ),
  );
  while (words.length > 0 && !isContent(words.at(-1)) && !words.at(-1)?.when) words.pop();
  return words;
}

/** Gives someone known by their role a name: "my sister is Maren". */
export function naming(statement: Statement, person: Referent, start: number, expected: boolean): Predicate[] {
  const { reading, tokens } = statement;
  const { role, owner } = person;
  const names = readList(tokens, start).flatMap((item, index) => {
    const word =
      item.body.length === 1 &&
      !item.head.adjective &&
      item.head.noun === item.head.word &&
      !item.head.verb?.form.match(/ing|past/) &&
      !/^(?:home|family|trouble|history|toast|fun)$/.test(item.head.word);
    const nationality = item.head.classes.includes('adj.pertainym') && item.head.word !== 'roman' && !expected;
    const name =
      item.determiner || nationality || item.body.some((token) => token.word === "'s")
        ? []
        : readName(
            item.body,
            0,
            index === 0 &&
              (expected || (word && !DIETS.has(item.head.word) && !PREPOSITIONS.has(wordAt(tokens, item.next)))),
          );
    return name.length > 0 ? [{ object: valueOf(reading, name, true), ...(item.excepted && { negated: true }) }] : [];
  });
  if (!role || !owner)
    return names.slice(0, 1).map((name) => ({
      ...name,
      subject: person.name,
      relation: person.type === 'named' ? 'also_known_as' : 'is_named',
    }));
  if (person.noun.some(({ word }) => /^(?:old|former|late|previous|first|last)$/.test(word))) return [];
  for (const { object } of names) remember(reading, referent(object.name, 'person', { role, mention: object }));
  return names.map((name) => ({ ...name, subject: owner.name, relation: role.relation }));
}

/** "my shoe size is 42", of `owner`. */
function attribute(
  statement: Statement,
  owner: Referent,
  nounTokens: readonly Token[],
  tokens: readonly Token[],
  start: number,
): Predicate[] {
  const { reading } = statement;
  const kept = nounTokens.filter(
    ({ word }) => !/^(?:new|current|absolute|all-time|actual|usual|personal|very|main)$/.test(word),
  );
  const noun = kept
    .map((token) => token.word)
    .join(' ')
    .replace(/ (?:of all time|ever|in the world)$/, '')
    .replace(/(?:kind|type|sort) of /, '');
  const head = kept.at(-1);
  if (!head || kept.length > 6 || (/^(?:old|former|previous|last|next)\b/.test(noun) && noun !== 'last name'))
    return [];
  const plural = head.noun !== null && head.noun !== head.word && !listedAttribute(noun);
  const singular = plural ? noun.slice(0, -head.word.length) + head.noun : noun;
  const favourite = /^(?:favourite|preferred) /.test(noun);
  const listed = listedAttribute(singular);
  const relation = noun.startsWith('least favourite')
    ? 'dislikes'
    : favourite && plural
      ? 'likes'
      : attributeRelation(listed ? singular : noun);
  const of = (found: Predicate[]): Predicate[] => found.map((one) => ({ subject: owner.name, ...one }));
  const about = { ...statement, tokens, subject: owner };
  if (relation === 'is_named') return naming(about, owner, start, true);
  const phrase = readPhrase(tokens, start);
  const adjective =
    phrase !== null &&
    !phrase.determiner &&
    !phrase.head.proper &&
    (phrase.head.adjective || /^(?:ing|past)$/.test(phrase.head.verb?.form ?? ''));
  if (relation === 'has_diet') return of(traits(about, start));
  if (relations.get(relation)?.values === 'many' || /^(?:works|lives|comes|studies|drives|based)/.test(relation)) {
    const inside = wordAt(tokens, start) === 'in' && /^(?:lives|based)_in$/.test(relation) ? 1 : 0;
    const needsName =
      /^(?:works_at|studies_at|lives_in|drives)$/.test(relation) &&
      phrase !== null &&
      !isName(phrase) &&
      !phrase.head.proper &&
      (phrase.determiner !== '' || phrase.head.tags.length > 0);
    return (adjective && relation !== 'likes') || needsName ? [] : of(readObjects(about, relation, start + inside));
  }
  const words = valueTokens(tokens, start);
  const first = words[0];
  if (!first || (phrase && isVague(phrase)) || (!phrase && !first.when && first.word !== 'the')) return [];
  if (favourite) {
    const title = words.at(-1)?.proper || !phrase ? words : null;
    const [one, two] = readList(tokens, start);
    const value =
      title && !two?.excepted
        ? valueOf(reading, title, true)
        : one && two && !two.excepted && wordAt(tokens, one.next) === 'and'
          ? valueOf(reading, tokens.slice(tokens.indexOf(one.body[0] ?? first), two.next))
          : phrase && phraseValue(reading, phrase);
    return value ? of([{ relation, object: value }]) : [];
  }
  const dated = words.some(
    (token) => (token.when?.role === 'at' && !token.when.brief) || isCalendarWord(token.word) || /^\d/.test(token.word),
  );
  const definite =
    relation === 'born_on'
      ? dated && !words.some(({ word }) => /^(?:next|this|last|ago|days|weeks)$/.test(word))
      : dated ||
        words.some((token) => looksNamed(token) || token.type === 'number' || numberOf(token.word) !== null) ||
        /(?:size|type|colour|color|pronouns|number|code|zone|sign|name|language)$/.test(noun);
  if (
    !definite ||
    (PASSING.has(head.word) && !WORK_THINGS.has(head.word)) ||
    (first.verb?.form === 'ing' && !first.proper) ||
    (adjective && words.length > 2 && first.type !== 'number' && !first.proper)
  )
    return [];
  const value = valueOf(reading, words.slice(/^(?:the|an?)$/.test(first.word) && words.length > 1 ? 1 : 0));
  const ofWork = kept.some((token) => WORK_THINGS.has(token.word));
  return of([
    {
      relation,
      object: {
        ...value,
        shown: valueOf(reading, words).name,
        named: phrase !== null && isName(phrase) && phrase.head.proper && phrase.end === value.end && !dated,
      },
      loose: !listed,
      ...(ofWork && { kind: 'PROJECT' as const }),
    },
  ]);
}

/** "Solveig is my girlfriend", "teal is my favourite colour". */
export function reversed(statement: Statement): Predicate[] {
  const { reading, tokens, verb, clause } = statement;
  const phrase = readPhrase(tokens, verb.next);
  const said = readPhrase(clause.subject, 0);
  if (!phrase || !/^(?:my|our)$/.test(phrase.determiner) || phrase.body.some((token) => token.word === "'s")) return [];
  const role = readRole(phrase.body, 0);
  const { subject } = statement;
  if (role?.next === phrase.body.length) {
    if (!subject.mention || role.modifiers.some(({ word }) => /^(?:old|former|late|favourite)$/.test(word))) return [];
    remember(reading, { ...subject, type: 'person', role: role.role });
    const inClause = subject.mention.start >= (tokens[0]?.start ?? 0);
    const object = {
      ...(inClause ? subject.mention : phrase),
      name: subject.name,
      shown: subject.name,
      named: inClause,
    };
    return [{ subject: reading.self.name, relation: role.role.relation, object }];
  }
  const noun = phrase.body
    .map((token) => token.word)
    .join(' ')
    .replace(/^new /, '');
  if (!said || !(noun.includes('favourite') || listedAttribute(noun))) return [];
  const value = clause.subject.map((token, index) =>
    index === 0 && subject.mention && token.tags.length === 0 ? { ...token, proper: true } : token,
  );
  return attribute(statement, reading.self, phrase.body, value, 0);
}

/** What someone is: a job, a diet, an age, a lasting trait. */
export function traits(statement: Statement, start: number): Predicate[] {
  const { reading, tokens, subject } = statement;
  return readList(tokens, start).flatMap((phrase): Predicate[] => {
    const { head, body, determiner } = phrase;
    const denied = phrase.excepted ? { negated: !statement.verb.negated } : {};
    const one = (relation: string, words: readonly Token[]): Predicate[] => [
      { relation, object: valueOf(reading, words), ...denied },
    ];
    const word = (set: ReadonlySet<string>): Token[] => body.filter((token) => set.has(token.word)).slice(0, 1);
    const [number, ...after] = body;
    const years =
      after.length === 0
        ? (!determiner && !isContent(tokens[phrase.next]) && !PREPOSITIONS.has(wordAt(tokens, phrase.next))) ||
          tokens[phrase.next]?.when != null
        : /^(?:years?|yrs?) old$/.test(after.map((token) => token.word).join(' '));
    if (number && numberOf(number.word) !== null && years) return one('is_aged', [number]);
    if (DIETS.has(head.word)) return one('has_diet', word(DIETS));
    if (!determiner && MARITAL.has(head.word)) return one('has_marital_status', [head]);
    if (head.word === 'intolerant' && body.length > 1) return one('intolerant_to', body.slice(0, -1));
    if (/^(?:fan|lover|supporter|enthusiast)$/.test(head.word)) {
      const liked = body
        .slice(0, body.indexOf(head))
        .filter((token) => !/^(?:big|huge|massive|lifelong|real|proud)$/.test(token.word));
      return liked.length > 0 ? one('likes', liked) : [];
    }
    if (
      TRAITS.has(head.word) ||
      (!determiner && body.length === 1 && head.classes.includes('adj.pertainym') && hasClass(head, 'person'))
    )
      return one('is', TRAITS.has(head.word) && head.word === 'pregnant' ? [head] : body);
    if (!/^(?:an?|the)$/.test(determiner) && !(isOccupation(phrase) && !determiner)) return [];
    if (
      isOccupation(phrase) &&
      !body.some((token) =>
        /^(?:good|bad|terrible|great|keen|amateur|awful|aspiring|former|retired|nervous|slow)$/.test(token.word),
      )
    )
      return worksAs(statement, phrase, '').map((found) => ({ ...found, ...denied }));
    const kind =
      subject.type === 'named' || subject.role?.pet
        ? head.noun !== null
        : hasClass(head, 'person') || /^(?:person|owl)$/.test(head.word);
    const figurative =
      /^(?:idiot|fool|mess|genius|moron|disaster|legend|star|nightmare|pain|joke|saint|angel|lifesaver|wreck|zombie|must|shame)$/.test(
        head.word,
      );
    return kind && determiner !== 'the' && !figurative && !isVague(phrase)
      ? [{ relation: 'is', object: phraseValue(reading, phrase, false), loose: true, ...denied }]
      : [];
  });
}

/** "I'm in Madrid till Friday" is a stay. "I'm at Corvane now" is a job only where the talk is of jobs. */
function whereabouts(statement: Statement): Predicate[] {
  const { tokens, verb, reading, times } = statement;
  const preposition = wordAt(tokens, verb.next);
  const phrase = readPhrase(tokens, verb.next + 1);
  if (!phrase || !isName(phrase)) return [];
  const brief = times.some((when) => when.brief || when.role === 'until');
  const lasting =
    !brief &&
    (statement.has(/^(?:now|still)$/) ||
      times.some(({ role }) => role === 'now' || role === 'since' || role === 'for'));
  if (preposition !== 'in') {
    const job = lasting && (reading.topic === 'works_at' || (verb.tense === 'perfect' && preposition === 'at'));
    return job ? readObjects(statement, 'works_at', verb.next + 1) : [];
  }
  if (lasting && reading.topic === 'lives_in') return readObjects(statement, 'lives_in', verb.next + 1);
  if (statement.subject.type === 'named' && !brief) return [];
  return isPlace(phrase) && !verb.negated ? [{ relation: 'staying_in', object: phraseValue(reading, phrase) }] : [];
}

export function readCopula(statement: Statement): Predicate[] {
  const { subject, tokens, verb } = statement;
  const word = wordAt(tokens, verb.next);
  if (subject.type === 'thing') {
    if (subject.owner) return attribute(statement, subject.owner, subject.noun, tokens, verb.next);
    const date = valueTokens(tokens, verb.next);
    const due =
      /^(?:deadline|launch|release|demo)$/.test(subject.noun.at(-1)?.word ?? '') &&
      date.some((token) => token.when ?? isCalendarWord(token.word));
    return due ? [{ relation: 'due_on', object: valueOf(statement.reading, date) }] : [];
  }
  if (word === 'my' || word === 'our') return reversed(statement);
  if (/^(?:in|at|with)$/.test(word) && !tokens[verb.next]?.when) return whereabouts(statement);
  const described = traits(statement, verb.next);
  if (described.length > 0 || subject.type === 'named' || subject.mention) return described;
  const first = tokens[verb.next];
  // "I'm knackered" looks like a name too, so one in lower case needs a greeting.
  const introduces =
    subject.type !== 'self' ||
    (first?.proper && !first.adjective) ||
    (canBeName(first) && statement.has(/^(?:hi|hey|hello|hiya)$/));
  return introduces ? naming(statement, subject, verb.next, false) : [];
}

/** "was born on 3 May 1990 in Leeds". */
export function readBirth(statement: Statement): Predicate[] {
  const { tokens, verb, reading } = statement;
  const start = tokens.findIndex((token, index) => index > verb.next && token.when !== null);
  const date = tokens
    .filter((token) => start > 0 && token.when === tokens[start]?.when)
    .slice(1)
    .filter((token) => token.word !== 'the');
  const inPlace = tokens.findIndex((token, index) => index > verb.next && token.word === 'in' && !token.when);
  const found = inPlace > 0 ? readObjects(statement, 'born_in', inPlace + 1) : [];
  const relation =
    wordAt(tokens, start) === 'on'
      ? 'born_on'
      : date.length === 1 && date[0]?.type === 'number'
        ? 'born_in_year'
        : null;
  return relation && date.length > 0 ? [...found, { relation, object: valueOf(reading, date) }] : found;
}
