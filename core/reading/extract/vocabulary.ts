/** Look-ups in the relation vocabulary, and what is assumed of a relation that it does not list. */
import { type Relation, relations } from './relations.ts';
import type { Claim } from './types.ts';

export interface Wording {
  relation: string;
  phase: Claim['phase'];
}

const wordings = new Map<string, Wording>();
const nouns = new Map<string, string>();
for (const [relation, entry] of relations) {
  for (const words of entry.holds) wordings.set(words, { relation, phase: 'holds' });
  for (const words of entry.begins) wordings.set(words, { relation, phase: 'began' });
  for (const words of entry.ends) wordings.set(words, { relation, phase: 'ended' });
  for (const noun of entry.nouns) nouns.set(noun, relation);
}

/** Words for one thing that would otherwise make two relations. */
const SAME_WORD = new Map(
  `favorite:favourite fave:favourite fav:favourite preferred:favourite color:colour flavor:flavour movie:film
  theater:theatre program:programme neighborhood:neighbourhood center:centre license:licence 
  cellphone:phone mobile:phone e-mail:email timezone:time_zone zipcode:postcode 
  practices:practises organizes:organises `
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

export function wordingOf(words: string): Wording | undefined {
  return wordings.get(words);
}

/** The listed relation that "my `noun` is" states, if there is one. */
export function listedAttribute(noun: string): string | undefined {
  return nouns.get(noun);
}

/** The relation that "my `noun` is" states: a listed one, `favourite_colour`, or `shoe_size_is`. */
export function attributeRelation(noun: string): string {
  const name = snakeCase(noun).replace(/^email_address$/, 'email');
  return nouns.get(noun) ?? nouns.get(name) ?? (name.startsWith('favourite_') ? name : `${name}_is`);
}

function wordsOf(text: string): string[] {
  const spaced = text.normalize('NFKC').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export function snakeCase(text: string): string {
  const words = wordsOf(text);
  return words.map((word) => SAME_WORD.get(word) ?? word).join('_');
}

/** What is known of a relation. One that is not listed holds many values, unless it is a favourite or an attribute. */
export function describeRelation(name: string): Pick<Relation, 'says' | 'values' | 'opposite' | 'broader'> {
  const listed = relations.get(name);
  if (listed) return listed;
  const words = name.replaceAll('_', ' ');
  const unrelated = { opposite: null, broader: null };
  if (name.startsWith('favourite_')) return { says: `'s ${words} is`, values: 'one', ...unrelated };
  if (name.endsWith('_is')) return { says: `'s ${words}`, values: 'one', ...unrelated };
  return { says: words, values: 'many', ...unrelated };
}

/** The base forms that a verb in the present tense may have. */
function bases(verb: string): string[] {
  if (verb === 'has') return ['have'];
  const stem = verb.replace(/(?:ing|e?s)$/, '');
  return [verb, verb.replace(/s$/, ''), stem, `${stem}e`, stem.replace(/i$/, 'y')];
}

/**
 * Maps anyone's wording of a relation to the vocabulary's name, or else to snake case. A wording that ends a
 * relation ("quit") or puts it in the past ("lived in") keeps its own name, since the listed one would say it holds.
 */
export function normaliseRelation(words: string): string {
  const name = snakeCase(words);
  if (relations.has(name)) return name;
  const all = wordsOf(words).filter((word) => !/^(?:an?|the|currently|now|really)$/.test(word));
  const [verb = '', ...rest] = /^(?:is|are|am|be)$/.test(all[0] ?? '') ? all.slice(1) : all;
  const tail = rest.map((word) => ` ${word}`).join('');
  const keys = [...bases(verb).map((base) => base + tail), `be ${verb}${tail}`];
  if (/^(?:was|were)$/.test(verb) && /^(?:born|raised|diagnosed)$/.test(rest[0] ?? '')) keys.push(`be${tail}`);
  for (const key of keys) {
    const found = wordings.get(key) ?? wordings.get(`${key} @`);
    if (found?.phase === 'holds') return found.relation;
  }
  const stem = verb.replace(/ed$/, '');
  for (const key of [...keys, stem + tail, `${stem}e${tail}`]) {
    const found = wordings.get(key);
    if (found?.phase === 'began') return found.relation;
  }
  const noun = name.replace(/^has_(?:an?_)?|_is$/g, '');
  return nouns.get(noun.replaceAll('_', ' ')) ?? (noun.startsWith('favourite_') ? noun : name || 'related_to');
}
