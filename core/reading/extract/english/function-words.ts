/** The closed classes of English, and the small talk that surrounds a statement. */

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export const ARTICLES = wordSet('a an the');
export const POSSESSIVES = wordSet('my our your his her their its');
export const DETERMINERS = wordSet('a an the this that these those some any no every each another such all both');
export const SUBJECT_PRONOUNS = wordSet('i we he she they');
export const PRONOUNS = wordSet(`i we he she they you u ya it me us him them there here mine yours ours hers theirs
  myself yourself himself herself itself ourselves themselves something anything nothing everything someone anyone
  everyone somebody anybody everybody nobody somewhere anywhere everywhere nowhere none`);
export const QUESTION_WORDS = wordSet('what where when why how who whom whose which');

export const BE = wordSet('am is are was were be been being');
export const MODALS = wordSet('will would shall should can could may might must ought');
/** Those that can be the first word of a verb group. */
export const AUXILIARIES = wordSet(`am is are was were do does did have has had ${[...MODALS].join(' ')}`);

export const PREPOSITIONS = wordSet(`in on at to for from with without by of about as into onto near over under
  around round through throughout during across along against between among behind beside towards toward within
  outside inside per via than up down out off after before since until till til except besides despite unlike`);

export const COORDINATORS = wordSet('and or but nor plus &');
/** They open a clause that is as true as its neighbour. */
export const FACTUAL_LINKS = wordSet('because cause cos coz cuz bc although though tho whereas');
/** They open a clause that may not be true. */
export const CONDITIONS = wordSet('if unless whether assuming supposing');
export const TIME_LINKS = wordSet('when whenever while whilst wherever where');
/** They are links only where a clause follows. */
export const WEAK_LINKS = wordSet('so as since yet then that like once until till before after');

export const ADVERBS = wordSet(`also too just still already always never ever often sometimes usually really very so
  quite pretty rather now nowadays currently recently lately finally actually even only again anymore almost maybe
  perhaps kinda sorta super soon later back away instead either neither anyway ago once twice first together alone
  forever overall enough well abroad full-time part-time fulltime much more most longer yet rly both all`);

/** Words that can open or close a chat message without adding to it. */
export const CHATTER =
  wordSet(`oh ooh ohh ah ahh aw aww um umm uh uhm er erm hm hmm hmmm mm ugh argh wow whoa woah yay oops
  oof phew huh meh eh ha haha hahaha hehe lol lmao omg btw fyi tbh ngl imo imho fwiw rn atm af ps ok okay k kk yes yeah
  yea yep yup yah no nope nah hey hi hiya hello yo bye thanks thx ty cheers please pls plz sorry well anyway anyways
  anyhow nevertheless nonetheless however also plus besides meanwhile honestly congrats congratulations gosh alright
  woohoo gotcha mmm ouch yikes yum omfg idk dunno y'all update correction edit xx though tho etc`);

/** Frequent words of other languages in Latin script that are no English words. */
export const FOREIGN = wordSet(`el los las es una que y en mi por con del le les est une et je du des dans il ich und
  der das ist ein eine nicht mit bin di che sono non um uma eu com em het een ik van och jag att är er og jeg på nie
  się jest na yang dan saya bir ve`);

const CLOSED = [POSSESSIVES, DETERMINERS, PRONOUNS, QUESTION_WORDS, BE, AUXILIARIES, PREPOSITIONS, COORDINATORS];
const ALL = new Set(
  [...CLOSED, FACTUAL_LINKS, CONDITIONS, TIME_LINKS, WEAK_LINKS, ADVERBS, CHATTER].flatMap((words) => [...words]),
);

export function isFunctionWord(word: string): boolean {
  return ALL.has(word) || word === 'not' || word === "'s";
}
