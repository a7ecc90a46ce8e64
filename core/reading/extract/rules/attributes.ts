/** Reads "my X is Y", either way round: names, favourites and other attributes. */
import { PREPOSITIONS } from '../english/function-words.ts';
import { isName, readList, readPhrase } from '../english/phrases.ts';
import { isCalendarWord, numberOf } from '../english/times.ts';
import { isAdverb, isContent, looksNamed, skip, spelt, type Token, wordAt } from '../english/tokens.ts';
import { relations } from '../relations.ts';
import { attributeRelation, listedAttribute } from '../vocabulary.ts';
import { phraseValue, type Predicate, referent, type Referent, type Statement, valueOf } from './finding.ts';
import { readObjects } from './objects.ts';
import { remember } from './antecedents.ts';
import { readName, readRole } from './roles.ts';
import { traits } from './traits.ts';
import { isVague } from './values.ts';
import { DIETS, PASSING, WORK_THINGS } from './word-classes.ts';

/** The rest of the clause, where a value may hold any kind of word: "the 3rd of May", "Gone with the Wind". */
export function valueTokens(tokens: readonly Token[], start: number): Token[] {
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
export function attribute(
  statement: Statement,
  owner: Referent,
  nounTokens: readonly Token[],
  tokens: readonly Token[],
  start: number,
): Predicate[] {
  const { reading } = statement;
  const kept = nounTokens.filter(
    ({ word }) => !/^(?:new|current|absolute|all-time|actual|usual|personal|very|main|two|three|top)$/.test(word),
  );
  const noun = spelt(kept)
    .replace(/ (?:of all time|ever|in the world)$/, '')
    .replace(/(?:kind|type|sort) of /, '')
    .replace(/^go-to /, 'favourite ');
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
    return (adjective && !relation.endsWith('likes')) || needsName
      ? []
      : of(readObjects(about, relation, start + inside));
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
    if (
      !subject.mention ||
      role.modifiers.some(({ word, adjective }) => !adjective || /^(?:old|former|late|favourite)$/.test(word))
    )
      return [];
    remember(reading, { ...subject, type: 'person', role: role.role });
    const inClause = !subject.origin && subject.mention.start >= (tokens[0]?.start ?? 0);
    const object = {
      ...(inClause ? subject.mention : phrase),
      name: subject.name,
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
