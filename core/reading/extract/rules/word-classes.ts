/** Kinds of word that the dictionary does not mark, and that decide which relation a sentence states. */
import { wordSet } from '../english/function-words.ts';

export const OCCUPATIONS =
  wordSet(`accountant actor actress actuary administrator adviser advisor agent analyst animator
  apprentice architect artist assistant associate attendant attorney auditor author baker banker barber barista
  barrister bartender bookkeeper bricklayer broker builder butcher buyer caretaker carer carpenter cashier ceo cfo chef
  chemist cleaner clerk coach cofounder consultant contractor controller coordinator copywriter counsellor counselor
  courier cto curator dentist designer detective dev developer dietitian diplomat director dispatcher doctor driver
  economist editor educator electrician engineer executive farmer firefighter florist founder freelancer gp guard guide
  hairdresser head housekeeper illustrator inspector instructor intern interpreter janitor joiner journalist judge
  landscaper lawyer lead lecturer librarian lifeguard locksmith machinist manager marketer mechanic midwife nanny nurse
  nutritionist officer operator optician paralegal paramedic pharmacist photographer physician physicist physio pilot
  planner plasterer plumber pm postdoc postman principal producer professor programmer psychiatrist realtor receptionist
  recruiter rep reporter representative researcher roofer salesman scientist secretary server soldier solicitor
  specialist sre statistician strategist stylist supervisor surgeon surveyor tailor teacher technician tester
  therapist trader trainer translator tutor underwriter vet veterinarian vp waiter waitress welder worker writer`);
export const OCCUPATION_ENDINGS = /(?:ologist|ometrist|therapist|trician|grapher|smith)$/;

export const DIETS = wordSet(
  'vegan vegetarian veggie pescatarian pescetarian flexitarian omnivore carnivore plant-based',
);
export const MARITAL = wordSet('single married engaged divorced separated widowed');
/** Lasting traits. Other adjectives ("tired", "late") mostly tell of the moment. */
export const TRAITS = wordSet(`left-handed right-handed ambidextrous colourblind colorblind colour-blind color-blind
  blind deaf dyslexic autistic diabetic asthmatic epileptic anaemic anemic bipolar coeliac celiac pregnant disabled
  retired unemployed self-employed freelance teetotal sober bilingual introverted extroverted gay lesbian bisexual
  queer trans transgender nonbinary non-binary gluten-free dairy-free kosher halal keto short-sighted nearsighted`);

export const DWELLINGS = wordSet(`flat apartment house cottage bungalow studio condo cabin farmhouse houseboat boat van
  caravan dorm townhouse village town city suburb suburbs countryside farm loft`);

/** What is only talked about: "I have a question", "I love the idea". */
export const TALK =
  wordSet(`idea question clue problem issue point thing stuff one ones way answer suggestion reply response
  option look sound doubt feeling thought request favour favor chance choice lot bit fun trouble moment minute second word
  rest former latter same other mistake guy guys go check blast time picture pic photo screenshot`);
/** Nothing that is had or liked for long, and so no triple's object. */
export const PASSING =
  wordSet(`${[...TALK].join(' ')} version draft title plan last error bug meeting appointment call interview
  deadline exam test lunch dinner breakfast day week life headache cold hangover chat experience session`);

export const POINTERS = wordSet('it its this that these those they them their he him his she her there here');

export const WORK_THINGS = wordSet(`project app application api service backend frontend repo repository codebase
  pipeline database db server site website platform product release launch deadline sprint milestone roadmap build
  stack migration prototype mvp dashboard cluster team budget demo beta startup infrastructure system code`);

/** Verbs that say little without the rest of the sentence, or tell of a wish, a thought or the talk itself. */
export const EMPTY_VERBS = wordSet(`be get go come know mean need want hope wish see agree disagree appreciate thank
  understand try remember forget let intend plan aim consider mind care apologise apologize recommend find notice
  realise realize give put keep leave start stop wait happen turn become miss like help mention talk speak answer
  admit confirm accept request require refuse tend manage owe figure check change send decide use work live move last`);

/** What is worth remembering even when no date or name goes with it. */
export const MILESTONES = wordSet(`buy adopt win pass fail graduate publish launch found complete break earn receive
  marry study build ship release inherit`);
/** Undertakings, for which "is …ing" lasts. */
export const UNDERTAKINGS = wordSet(
  'build develop write read train renovate save research design prepare teach lead manage expect',
);

export const FEMALE = wordSet(`mother wife girlfriend fiancee sister daughter grandmother granddaughter aunt niece
  stepmother mother-in-law sister-in-law daughter-in-law stepdaughter stepsister goddaughter godmother ex-wife`);
export const MALE = wordSet(`father husband boyfriend fiance brother son grandfather grandson uncle nephew stepfather
  father-in-law brother-in-law son-in-law stepson stepbrother godson godfather ex-husband`);

/** Verbs that say something lasting with no object. */
export const HABITS = wordSet(`smoke vape drink drive cook swim run cycle ski surf knit paint bake climb meditate gamble
  dance sing jog hike garden fish sail row box sew code draw skate snore teach`);
