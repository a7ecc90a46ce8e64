/**
 * The relation vocabulary. A relation's name is stored with every triple, so names are never changed.
 *
 * A wording is a verb's base form and the small words that lead to its object, without articles: "live in",
 * "be fan of". A final mark limits the object: `@` to a name, `#` to an activity ("hiking").
 */
import type { MemoryKind } from '../../base/vocabulary.ts';

export interface Relation {
  /** What stands between subject and object in a fact's text. "'s sister is" attaches to the subject. */
  says: string;
  /** `one` value at a time, `many` at once, or one that is `fixed` for life and can only be corrected. */
  values: 'one' | 'many' | 'fixed';
  kind: MemoryKind;
  importance: number;
  /** Wordings that say that it holds, that it began, and that it ended. */
  holds: readonly string[];
  begins: readonly string[];
  ends: readonly string[];
  /** What the past tense says: that it has `ended`, that it `holds` for good, or only that an `event` took place. */
  past: 'ended' | 'holds' | 'event';
  /** Whether "is …ing" says that it holds, as in "is living in", and not just what someone is busy with. */
  ongoing: boolean;
  /** The nouns by which "my … is" states it. */
  nouns: readonly string[];
  /** A relation that cannot hold of the same object at the same time. */
  opposite: string | null;
  /** A relation whose denial denies this one too. */
  broader: string | null;
}

type Lists = 'holds' | 'begins' | 'ends' | 'nouns';
type Entry = Partial<Omit<Relation, Lists> & Record<Lists, string>>;

const ENTRIES: Record<string, Entry> = {
  is_named: {
    says: "'s name is",
    values: 'one',
    importance: 0.9,
    holds: 'be named @, be called @',
    begins: 'change name to',
    nouns: 'name, first name, full name, real name',
  },
  also_known_as: {
    says: 'is also known as',
    holds: 'go by @, be known as, be also known as, be nicknamed, be short for @, stand for @, aka, alias',
    nouns: 'nickname',
  },
  is_aged: { says: "'s age is", values: 'one', holds: 'be aged', nouns: 'age' },
  born_on: {
    past: 'holds',
    says: "'s birthday is",
    values: 'fixed',
    holds: 'be born on',
    nouns: 'birthday, bday, date of birth, birth date, dob',
  },
  born_in_year: { says: "'s year of birth is", values: 'fixed' },
  born_in: { past: 'holds', says: 'was born in', holds: 'be born in, be born at', nouns: 'birthplace' },
  comes_from: {
    past: 'holds',
    says: 'is from',
    holds: 'be from, come from @, hail from',
    nouns: 'hometown, home town',
  },
  grew_up_in: { past: 'holds', holds: 'grow up in, grow up near, grow up on, be raised in' },
  lives_in: {
    ongoing: true,
    past: 'ended',
    values: 'one',
    importance: 0.8,
    holds: `live in, live at, live near, live outside, live outside of, reside in, reside at, be resident of,
      be settled in, rent in @`,
    begins: `move to, move into @, relocate to, emigrate to, immigrate to, settle in, move house to, move home to,
      move country to, move city to, make move to`,
    ends: 'move from, move out of, move away from',
    nouns: 'home, city, home city, home base, residence, location',
  },
  lives_in_home: { says: "'s home is", values: 'one' },
  lives_on: { ongoing: true, past: 'ended', values: 'one', holds: 'live on' },
  lives_with: { ongoing: true, past: 'ended', holds: 'live with, share flat with', begins: 'move in with' },
  based_in: {
    past: 'ended',
    says: 'is based in',
    values: 'one',
    holds: 'be based in, be based out of, be located in, be headquartered in, be situated in, have headquarters in',
    nouns: 'headquarters, head office',
  },
  staying_in: {
    ongoing: true,
    says: 'is staying in',
    values: 'one',
    kind: 'EPISODIC',
    importance: 0.3,
    holds: 'stay in, stay at, be on holiday in, be on vacation in, be on trip to',
  },
  works_at: {
    ongoing: true,
    past: 'ended',
    values: 'one',
    importance: 0.8,
    holds: `work at, work for, be employed by, be employed at, be employee of, be employee at, have job at,
      have job with, be on staff at, intern at, teach at @`,
    begins: `join @, start at @, start with @, get job at, get job with, take job at, take job with, start job at,
      start job with, land job at, accept job at, accept offer from, accept offer at, be hired by, be hired at,
      start work at, change job to, switch job to, move job to, take role at, start role at, accept role at,
      take position at, accept position at`,
    ends: `quit @, leave @, hand in notice at, quit job at, leave job at, lose job at, resign from, retire from, be fired from,
      be fired by, be sacked from, be sacked by, be laid off from, be laid off by, be laid off at, be let go from,
      be let go by, be made redundant from, be made redundant by, be made redundant at`,
    nouns: 'employer, workplace, company',
  },
  also_works_at: { ongoing: true, holds: 'freelance for, consult for, moonlight at', broader: 'works_at' },
  works_as: {
    ongoing: true,
    past: 'ended',
    values: 'one',
    importance: 0.8,
    holds: 'work as, be employed as',
    begins: `be promoted to, get job as, start job as, take job as, start as, retrain as, qualify as, be hired as`,
    nouns: 'job, job title, occupation, profession, role, title, position',
  },
  works_in: { ongoing: true, past: 'ended', holds: 'work in' },
  works_with: { ongoing: true, holds: 'work with, collaborate with' },
  works_on: { ongoing: true, kind: 'PROJECT', holds: 'work on', nouns: 'project, side project' },
  volunteers_at: { ongoing: true, holds: 'volunteer at, volunteer for, volunteer with' },
  studies: { ongoing: true, holds: 'study, major in', nouns: 'major' },
  studies_at: {
    ongoing: true,
    past: 'ended',
    values: 'one',
    holds: 'study at, be student at, be enrolled at, go to school at, go to college at, go to university at',
    begins: 'enrol at, enroll at',
    ends: 'drop out of',
    nouns: 'school, university, college, uni',
  },
  graduated_from: { past: 'holds', holds: 'graduate from' },
  learns: { ongoing: true, says: 'is learning', holds: 'learn, take lesson in, teach myself' },
  speaks: { holds: 'speak, be fluent in', nouns: 'native language, first language, mother tongue' },
  is: { holds: 'identify as', begins: 'become' },
  has_diet: { says: 'is', values: 'one', importance: 0.9, nouns: 'diet' },
  has_marital_status: { says: 'is', values: 'one' },
  member_of: { past: 'ended', says: 'is a member of', holds: 'be member of, belong to', begins: 'join, sign up for' },
  likes: {
    opposite: 'dislikes',
    holds: `like, love, enjoy, adore, be into, be fan of, be fond of, be keen on, be obsessed with, be big on,
      be passionate about, be crazy about, be mad about, be partial to, be hooked on, be sucker for,
      have soft spot for, cannot get enough of, be lover of`,
    begins: 'get into #, fall in love with, come round to, come around to',
    ends: 'go off',
    nouns: 'hobby, passion, favourite, thing',
  },
  dislikes: {
    opposite: 'likes',
    holds: `dislike, hate, detest, loathe, despise, cannot stand, cannot bear, cannot abide, cannot stomach,
      not care for, be sick of, be put off by`,
  },
  prefers: { holds: 'prefer, favour, favor', opposite: 'dislikes' },
  interested_in: { says: 'is interested in', holds: 'be interested in', nouns: 'interest' },
  afraid_of: {
    says: 'is afraid of',
    holds: 'be afraid of, be scared of, be terrified of, be frightened of, fear, have fear of, have phobia of',
  },
  allergic_to: {
    says: 'is allergic to',
    importance: 1,
    holds: 'be allergic to, have allergy to',
    begins: 'develop allergy to',
    ends: 'grow out of allergy to, outgrow allergy to',
    nouns: 'allergy',
  },
  intolerant_to: { says: 'is intolerant to', importance: 0.9, holds: 'be intolerant to, be intolerant of' },
  has_condition: {
    ongoing: true,
    says: 'has',
    importance: 0.9,
    holds: 'suffer from',
    begins: 'be diagnosed with, be diagnosed as',
    ends: 'recover from',
    broader: 'has',
  },
  eats: { broader: 'does', holds: 'eat' },
  drinks: { broader: 'does', holds: 'drink' },
  plays: { broader: 'does', holds: 'play' },
  does: {
    holds: 'do, go #',
    begins: 'take up, get back into',
    ends: 'give up, quit, cut out, be done with #',
  },
  supports: { holds: 'support, root for' },
  has: { holds: 'have, own, possess', begins: 'adopt, rescue', ends: 'sell, get rid of, give away, rehome' },
  drives: { values: 'one', holds: 'drive', nouns: 'car', broader: 'has' },
  uses: {
    broader: 'does',
    ongoing: true,
    holds: 'use',
    begins: 'switch to, migrate to, upgrade to',
    ends: 'switch from, migrate from, ditch',
  },
  married_to: {
    past: 'ended',
    says: 'is married to',
    values: 'one',
    importance: 0.8,
    holds: 'be married to',
    begins: 'marry',
    ends: 'divorce, be divorced from',
  },
  in_relationship_with: {
    ongoing: true,
    past: 'ended',
    says: 'is in a relationship with',
    values: 'one',
    holds: 'date @, be engaged to, go out with @, be in relationship with',
    ends: 'break up with, split up with, split from',
  },
  visited: { past: 'holds', kind: 'EPISODIC', importance: 0.4, holds: 'visit, be to, travel to, fly to, go to @' },
  instructs: { says: "'s standing instruction is:", kind: 'PROCEDURAL', importance: 0.9 },
  wants_to_be_called: { values: 'one', kind: 'PROCEDURAL', importance: 0.9 },
  wants_replies_in: { values: 'one', kind: 'PROCEDURAL', importance: 0.9 },
  due_on: { says: 'is due', values: 'one', kind: 'PROJECT', holds: 'be due, be due on, be due by, be due in' },
  runs_on: { ongoing: true, kind: 'PROJECT', holds: 'run on, be hosted on, be deployed on, be deployed to' },
  built_with: {
    past: 'holds',
    says: 'is built with',
    kind: 'PROJECT',
    holds: 'be built with, be built on, be built in, be written in',
  },
  depends_on: { kind: 'PROJECT', holds: 'depend on, rely on' },
  decided_on: {
    past: 'holds',
    kind: 'PROJECT',
    holds: 'decide on, settle on, agree on, opt for, decide to use, decide to go with, agree to use',
  },
};

/** People and animals by their place in someone's life: the first word names the relation, as in `has_mother`. */
const ROLES = {
  one: `mother|mum|mom|mam|mummy|mommy|mama, father|dad|daddy|papa, wife, husband|hubby, spouse, partner,
    girlfriend|gf, boyfriend|bf, fiance|fiancé, fiancee|fiancée, manager|boss|supervisor|line manager, best friend|bff,
    landlord|landlady, doctor|gp, dentist, therapist, vet, accountant, lawyer|solicitor, team lead, stepmother|stepmum|stepmom,
    stepfather|stepdad, mother-in-law, father-in-law, twin`,
  many: `sister|sis, brother|bro, sibling, daughter, son, child|kid|baby|toddler|eldest|oldest|youngest, parent,
    grandmother|grandma|granny|gran|nan|nana, grandfather|grandpa|grandad|granddad, grandson, granddaughter,
    grandchild, aunt|auntie, uncle, cousin, niece, nephew, sister-in-law, brother-in-law, son-in-law, daughter-in-law,
    stepson, stepdaughter, stepsister, stepbrother, half-sister, half-brother, godson, goddaughter, godmother,
    godfather, friend|mate|buddy|pal, colleague|coworker|co-worker|workmate|teammate, neighbour|neighbor,
    flatmate|roommate|housemate, classmate, ex, ex-wife, ex-husband, client, student, teacher|tutor, mentor, coach,
    trainer, cofounder|co-founder, business partner, assistant, intern`,
  pets: `dog|puppy|pup, cat|kitten|kitty, pet, rabbit|bunny, hamster, guinea pig, parrot, budgie, bird, cockatiel,
    horse, pony, tortoise, turtle, goldfish, fish, snake, lizard, gecko, ferret, rat, gerbil, chicken|hen, goat,
    labrador, beagle, poodle, terrier, spaniel, collie, retriever, greyhound, whippet, dachshund, corgi, husky, pug`,
};

/** To end one of these relations ends these roles too. */
const BONDS: [string, string[]][] = [
  ['married_to', ['wife', 'husband', 'spouse']],
  ['in_relationship_with', ['girlfriend', 'boyfriend', 'partner', 'fiance', 'fiancee']],
];

function list(words = ''): string[] {
  return words.split(',').flatMap((word) => word.trim() || []);
}

function relation(name: string, { holds, begins, ends, nouns, ...entry }: Entry): [string, Relation] {
  const lists = { holds: list(holds), begins: list(begins), ends: list(ends), nouns: list(nouns) };
  const plain = { values: 'many', kind: 'SEMANTIC', importance: 0.6, past: 'event', ongoing: false } as const;
  return [name, { says: name.replaceAll('_', ' '), opposite: null, broader: null, ...plain, ...entry, ...lists }];
}

export interface Role {
  /** The usual word for it: "mother" for "mum". */
  word: string;
  relation: string;
  pet: boolean;
}

const roleGroups = Object.entries(ROLES).flatMap(([group, words]) =>
  list(words).map((synonyms) => {
    const [word = '', ...others] = synonyms.split('|');
    return { group, words: [word, ...others], word, name: `has_${word.replace(/[ -]/g, '_')}` };
  }),
);

export const roles: ReadonlyMap<string, Role> = new Map(
  roleGroups.flatMap(({ group, words, word, name }) =>
    words.map((synonym): [string, Role] => [synonym, { word, relation: name, pet: group === 'pets' }]),
  ),
);

export const relations: ReadonlyMap<string, Relation> = new Map([
  ...roleGroups.map(({ group, words, word, name }) =>
    relation(name, {
      says: `'s ${word} is`,
      values: group === 'one' ? 'one' : 'many',
      importance: 0.7,
      nouns: words.join(),
      holds: word === 'manager' ? 'report to @' : '',
      broader: BONDS.find(([, words]) => words.includes(word))?.[0] ?? null,
    }),
  ),
  ...Object.entries(ENTRIES).map(([name, entry]) => relation(name, entry)),
]);
