/** What a word can be, out of context: its Penn Treebank tags, its base forms and its WordNet classes. */
import wink from 'wink-lexicon';

export interface Verb {
  lemma: string;
  /** `past` covers the participle too. */
  form: 'base' | 's' | 'past' | 'ing';
}

export interface Entry {
  known: boolean;
  /** Its tags, the most frequent first. Empty for all but everyday words. */
  tags: readonly string[];
  verb: Verb | null;
  /** The singular, if it can be a noun. */
  noun: string | null;
  adjective: boolean;
  /** WordNet's classes of the word and its singular, such as `noun.person`. */
  classes: readonly string[];
}

function classesOf(word: string): string[] {
  const senses = wink.wnWordSenses[wink.wnWords[word] ?? -1] ?? [];
  return senses.map((sense) => wink.wnSenses[sense] ?? '');
}

function can(part: 'noun' | 'verb', word: string): boolean {
  if (part === 'verb' && wink.lexicon[word]?.includes('VB')) return true;
  return classesOf(word).some((name) => name.startsWith(part));
}

function withoutS(word: string): string[] {
  if (!/[^s]s$/.test(word)) return [];
  return [word.slice(0, -1), word.replace(/ies$/, 'y'), word.replace(/(?<=[sxzho])es$/, '')].filter((s) => s !== word);
}

function verbOf(word: string, tags: readonly string[]): Verb | null {
  const isBase = can('verb', word);
  if (isBase && !tags.includes('VBD')) return { lemma: word, form: 'base' };
  const form = word.endsWith('ing') ? 'ing' : /[^s]s$/.test(word) && word !== 'was' ? 's' : 'past';
  const stem = word.replace(/(?:ing|ed)$/, '');
  // "hated" is from "hate", not "hat"; "singing" is from "sing", not "singe".
  const stems = /[^aeiou]{2}$/.test(stem) ? [stem, `${stem}e`] : [`${stem}e`, stem];
  const regular = form === 's' ? withoutS(word) : stem === word ? [] : [...stems, stem.replace(/(.)\1$/, '$1')];
  const lemma = wink.wnVerbExceptions[word] ?? regular.find((base) => can('verb', base));
  if (lemma && lemma !== word) return { lemma, form };
  return isBase ? { lemma: word, form: 'base' } : null;
}

/** Holds everyday words only, so it is bounded and keeps nobody's names. */
const everyday = new Map<string, Entry>();

/** `word` is in lower case. */
export function lookUp(word: string): Entry {
  const entry = everyday.get(word) ?? entryOf(word);
  if (entry.tags.length > 0) everyday.set(word, entry);
  return entry;
}

function entryOf(word: string): Entry {
  const tags = wink.lexicon[word] ?? [];
  const singulars = [wink.wnNounExceptions[word] ?? '', ...withoutS(word)];
  const own = classesOf(word);
  const plural = own.length === 0 || tags.includes('NNS');
  const singular = plural ? singulars.find((base) => base.length > 2 && can('noun', base)) : undefined;
  const classes = singular ? [...own, ...classesOf(singular)] : own;
  const verb = verbOf(word, tags);
  const isNoun = classes.some((name) => name.startsWith('noun')) || tags.includes('NN');
  return {
    known: tags.length > 0 || classes.length > 0 || verb !== null,
    tags,
    verb,
    noun: singular ?? (isNoun ? word : null),
    adjective: tags.includes('JJ') || own.some((name) => name.startsWith('adj')),
    classes,
  };
}

export function thirdPerson(lemma: string): string {
  if (lemma === 'have') return 'has';
  if (/(?:[sxzo]|[cs]h)$/.test(lemma)) return `${lemma}es`;
  return /[^aeiou]y$/.test(lemma) ? `${lemma.slice(0, -1)}ies` : `${lemma}s`;
}

export function gerund(lemma: string): string {
  const doubled = `${lemma}${lemma.at(-1)}ing`;
  return wink.wnVerbExceptions[doubled] === lemma ? doubled : `${lemma.replace(/(?<=[^e])e$/, '')}ing`;
}
