/** Reads the words for people in someone's life, and the names that stand beside them. */
import { isCalendarWord } from '../english/times.ts';
import { isContent, skip, type Token, wordAt } from '../english/tokens.ts';
import { verbStrength } from '../english/verbs.ts';
import { type Role, roles } from '../relations.ts';

export interface RolePhrase {
  role: Role;
  plural: boolean;
  modifiers: readonly Token[];
  next: number;
}

/** "older sister" or "best friend" at `start`. */
export function readRole(tokens: readonly Token[], start: number): RolePhrase | null {
  for (let at = start; at < start + 4; at += 1) {
    const [token, next] = [tokens[at], tokens[at + 1]];
    if (!token || (!isContent(token) && token.word !== 'first')) return null;
    const pair =
      roles.get(`${token.word} ${next?.word}`) ?? roles.get(`${token.word}-${next?.word}-${wordAt(tokens, at + 2)}`);
    const single = roles.get(token.word);
    const role = pair ?? single ?? roles.get(token.noun ?? '');
    const modifiers = tokens.slice(start, at);
    if (pair) return { role: pair, plural: false, modifiers, next: at + (next?.word === 'in' ? 3 : 2) };
    if (role && !roles.has(next?.word ?? '')) return { role, plural: !single, modifiers, next: at + 1 };
    if (token.verb?.form === 's') return null;
  }
  return null;
}

/** Whether a word in lower case can be a person's name: "ingrid" and "tom", but not "food". */
export function canBeName(token: Token | undefined): boolean {
  if (token?.type !== 'word' || !isContent(token)) return false;
  if (token.proper) return !(token.tags.includes('VBD') && token.word.endsWith('ed'));
  if (isCalendarWord(token.word) || roles.has(token.word) || (/ing$|ed$|-/.test(token.word) && token.word.length > 4))
    return false;
  if (!token.known) return !/ly$|(.)\1\1/.test(token.word);
  const common = token.tags.length > 0 || token.adjective || (token.verb !== null && token.verb.form !== 'base');
  return (
    !common && (token.word.length <= 4 || token.classes.includes('noun.person')) && !/(?:er|ist|or)$/.test(token.word)
  );
}

/** The name at `start`. Where `expected`, grammar leaves room for nothing else, so any one word will do. */
export function readName(tokens: readonly Token[], start: number, expected: boolean): Token[] {
  const first = tokens[start];
  if (first?.type !== 'word' || !isContent(first) || !(expected || canBeName(first))) return [];
  const fits = (token: Token): boolean =>
    first.proper
      ? token.proper || token.word === '.' || /^(?:van|von|de|der|al|bin)$/.test(token.word)
      : canBeName(token) && !token.verb;
  const name = tokens.slice(start, start + 5);
  return name.slice(0, skip(name, 1, fits));
}

/** The name that follows a role in "my friend Osric", "my friend, Osric," or "my dog named Rex". */
export function nameAfter(tokens: readonly Token[], at: number): Token[] {
  const word = wordAt(tokens, at);
  if (
    word === 'named' ||
    (word === 'called' && !tokens[at + 2]?.when && tokens.length > at + 2 && verbStrength(tokens, at + 2, false) === 2)
  )
    return readName(tokens, at + 1, true);
  const apart = word === ',' || word === '(';
  const ordinary = tokens[at];
  const beforeVerb =
    !apart &&
    verbStrength(tokens, at + 1, false) === 2 &&
    tokens[at + 1]?.verb?.form === 's' &&
    !/^(?:is|has)$/.test(wordAt(tokens, at + 1)) &&
    ordinary?.verb?.form !== 's' &&
    !ordinary?.classes.includes('noun.act');
  const name = readName(tokens, at + (apart ? 1 : 0), beforeVerb && !/(?:er|ing)$/.test(word));
  const after = tokens[at + (apart ? 1 : 0) + name.length];
  if (apart) return !after || after.type === 'mark' ? name : [];
  return name.some((token) => isCalendarWord(token.word) && token.word.endsWith('day')) ? [] : name;
}
