/** Tells the everyday questions, which name no subject of their own, from the rest. */
import { termsOf } from '../base/terms.ts';

/** `profile`: who someone is. `recap`: what was talked about. `subject`: anything else. */
export type Intent = 'profile' | 'recap' | 'subject';

const PERSON = `customer client user account person patient caller contact member guest student visitor subscriber buyer
  lead prospect candidate employee guy man woman individual company`;
const ASKING = `tell know knowledge remember recall remind memory memories learn learned store save record note notes say
  share describe description give get got show list summary summarise overview brief briefing background profile bio rundown
  information info detail fact thing stuff everything key main important relevant basic general quick short little bit
  far already really exactly actually currently now today need want like let pull look file history picture fill speed help
  hi hey hello thanks thank u deal speak talk`;
const TALK = `discuss discussion talk chat speak conversation session call meeting say mention cover go ask work happen
  decide agree leave left recap catch pick continue resume stop topic subject`;
const LAST = `last previous previously prior earlier recent recently latest lately time ago past yesterday day night week
  weekend month morning afternoon evening couple two three`;

const setOf = (words: string): Set<string> => new Set(termsOf(words));
const PERSONS = setOf(PERSON);
const OF_A_PROFILE = setOf(`${ASKING} ${PERSON} preference`);
const OF_A_RECAP = setOf(`${ASKING} ${TALK} ${LAST} user customer`);

const OWNER =
  /\b(?:who am i|i (?:have )?(?:told|said|shared)|my|mine|myself|(?:about|of|on|describe|know|remember) (?:me|us|him|her|them)|remember|(?:you|we) know|memor(?:y|ies)|profile)\b/i;
const TALKED =
  /\b(?:discuss|talk|chat|spoke|speak|conversation|session|sa(?:y|id)|mention|cover|ask|work(?:ed|ing) on|go over|went over|decide|agree|happened|doing|call)/i;
const EARLIER = /\b(?:last|previous|prior|earlier|before|recent|latest|lately|ago|yesterday|did|were|was|have we)/i;
const RECAP =
  /\b(?:recap|catch me up|where (?:were|was) (?:we|i)\W*$|(?:leave|left) off|where did we (?:stop|get to))/i;
const ELSEWHERE: [Intent, RegExp][] = [
  [
    'profile',
    /(?:sabes|recuerdas) (?:de|sobre) m[ií]|(?:sabe|lembra) (?:de|sobre) mim|wei(?:ß|ss)t du (?:alles )?über mich|sais(?:-tu)? (?:de|sur) moi|sai di me|weet je (?:van|over) mij|знаешь обо мне|关于我.{0,4}(?:知道|了解)|(?:知道|了解)我?(?:些?什么|多少)|私について/iu,
  ],
  [
    'recap',
    /hablamos la última vez|falamos da última vez|letzte[sn]? mal (?:gesprochen|besprochen|geredet)|parlé la dernière fois|parlato l'ultima volta|上次.{0,4}[聊谈说]了?什么/iu,
  ],
];
const LONGEST_ELSEWHERE = 60;

/** `timeless` is the question less the words that name a period. */
export function intentOf(text: string, timeless: string): Intent {
  const within = (words: string, generic: Set<string>): boolean => termsOf(words).every((term) => generic.has(term));
  const aboutSomeone = /\b(?:about|of) (?:me|myself)\b/i.test(text);
  const recap = RECAP.test(text) || (TALKED.test(text) && (EARLIER.test(text) || timeless !== text) && !aboutSomeone);
  // "Where did I work?" and "what did I ask?" have only such words too, and the first wants no recap.
  if (recap && !/^\W*(?:when|who|why|how|where did i)\b/i.test(text) && within(timeless, OF_A_RECAP)) return 'recap';
  if (within(text, OF_A_PROFILE) && (OWNER.test(text) || termsOf(text).some((term) => PERSONS.has(term))))
    return 'profile';
  return (text.length <= LONGEST_ELSEWHERE && ELSEWHERE.find(([, pattern]) => pattern.test(text))?.[0]) || 'subject';
}
