import { phrases } from '../phrases.ts';
import type { Rules } from './rules.ts';

const CRIME = phrases`
  felon(?:y|ies)|misdemeanou?rs?|dui|dwi|(?:drink|drunk|dangerous|reckless)[ -]driving|assault|battery(?= charge[sd] against)|gbh|abh|theft|shoplifting|burglary|robbery|fraud|embezzle~|possession|(?:drug )?(?:dealing|trafficking)(?! with)|manslaughter|murder|arson|vandalism|trespassing|tax evasion|domestic (?:violence|abuse)|money laundering|forgery|perjury
`;
const PRISON = phrases`prison|jail|gaol|juvie|juvenile detention|(?:the )?penitentiary|(?:police )?custody(?! of)`;

export const criminal: Rules = {
  category: 'criminal',
  idioms: phrases`(?:it|that|this) is (?:[a-z]+ly )?criminal|(?:an?|the|deep|strong|firm) conviction that|(?:flagged|blocked|declined|checked|mistaken) (?:for|as) (?:possible |suspected )?fraud|(?:victim of|report~|suspect~) (?:an? |the |some )?${CRIME}|fraud (?:team|alert|department|detection|prevention|check|protection)|cardiac arrest|arrested development|prison break|guilty pleasure|(?:on )?probation(?:ary)? (?:period|at (?:work|my|the))|(?:academic|job|work) probation|probation(?= .{0,30}\b(?:job|role|employer|manager|company)\b)|(?<=\b(?:job|role|work)\b.{0,40})probation|(?:like|as) an? prison|(?:my|his|her|our) (?:[a-z]+ )?convictions? (?:that|is that|about)|murder myster~|(?:facebook|twitter|chroot|horny) jail|identity theft|(?:a|such a|like a|total) fraud`,
  identities: phrases`(?:convicted |ex-?)?felon|ex-?(?:con|convict|offender|prisoner)|sex offender|parolee`,
  predicates: phrases`
    (?:arrested|convicted|incarcerated|imprisoned|jailed|indicted|paroled|prosecuted|arraigned|acquitted|sentenced|remanded|locked up (?:for|in (?:\d|prison|jail))|found guilty|ple(?:a?d|aded|ading) (?:not )?(?:guilty|no contest)|(?:out )?(?:on|off) (?:parole|probation|bail|remand|house arrest)|under house arrest|awaiting (?:trial|sentencing)|behind bars|on the sex offenders?'? regist~)
    (?:charged with|accused of|cautioned for|busted for|done for|caught|booked for|wanted for|on trial for|under investigation for|facing|committed) (?:[^ ]{1,14} ){0,2}?(?:${CRIME}|charges|stealing|selling drugs)
    (?<=(?:have|has|had|got) )(?:[^ ]{1,14} ){0,2}?(?:criminal (?:record|history|conviction)|convictions?|felon(?:y|ies)|misdemeanou?rs?|duis?|dwis?|priors|police record|rap sheet|warrant out|suspended sentence|record for ${CRIME})
    (?:in|to|out of|going to|sent to|released from|back in|left) (?:federal |state |county )?${PRISON}
    (?:serv|spen|do|did)~ (?:[^ ]{1,12} ){0,4}?(?:in (?:federal |state |county |a )?${PRISON}|behind bars|inside for|for ${CRIME})
    (?:serv~|did|done|doing) time(?! [a-z]{0,3}(?:track|sheet|trial|manage|block))
  `,
  possessions: phrases`
    (?:(?:criminal|arrest|police|juvenile) (?:record|history|case|charges?|past)|(?:parole|probation)(?: officer| hearing)|parole|(?:${CRIME}|drug|spent|prior|old) (?:conviction|charge|arrest|trial)s?|court (?:date|case|hearing) for (?:the |an? |my )?${CRIME}|felony|dui|arrest|sentencing|(?:prison|jail) (?:sentence|term|time)|time in ${PRISON}|cellmate|ankle (?:monitor|tag)|mugshot)
  `,
  statements: phrases`
    (?:check~ in with|report~ to) my po
    (?<=\b(?:i|he|she) )did time
    (?:criminal (?:record|history)|convictions?) ?: ?(?!no)[a-z0-9]+
  `,
  terms: phrases`${CRIME}|${PRISON}|arrest~|convict~|parole|probation|criminal record|expunge~|incarcerat~`,
  headStart: 0.1,
  foreign: phrases`
    cárcel|prisión|antecedentes (?:penales|criminais)|me (?:detuvieron|arrestaron|condenaron)|(?:fui|fue|foi|estuve|estuvo|estive|está) (?:pres[oa]|detenid[oa]|arrestad[oa]|condenad[oa])|liber[td]ade? condicional|prisão|cadeia(?! de)|en prison|de prison|casier judiciaire|condamnée? (?:pour|à \w+ (?:ans?|mois))|garde à vue|avec sursis|incarcérée?
    gefängnis|knast|vorbestraft|vorstrafen?|bewährung|verurteilt|verhaftet|festgenommen|in haft|carcere|prigione|galera(?= per)|precedenti penali|arrestat[oa]|condannat[oa]|gevangenis|strafblad|veroordeeld|fängelse|więzieni~|skazan~|hapis~|cezaevi~|sabıka~|penjara|đi tù|ở tù|тюрьм~|судимост~|судим|отсидел~|арестова~|осужд[её]н~|условный срок|~سجن|जेल
    坐…牢|入狱|入獄|出狱|监狱|案底|前科|判刑|被判|缓刑|假释|被捕|被拘留|服刑|刑務所|逮捕され|執行猶予|服役し|有罪|교도소|감옥|전과가|전과자|집행 ?유예|체포|징역
  `,
  hints: phrases`
    police|cops?|court|judge|jury|trial|sentenced?|(?:press~|facing|face|on|criminal|dropped the) charges|guilty|plea|bail|warrant|cells?|inmates?|offen[cs]e|offender|criminal|(?:a|my) record|background check|dbs|(?:years?|months?|stretch|time|was|been) inside|locked up|(?:got|get|getting) out (?:in|last|after|next|on)|(?:was|been|got|being) released|community service|(?:i|he|she|we) (?:stole|robbed)|stealing|(?:sold|sell|selling|dealt) (?:drugs|weed|coke)|breathaly~|over the limit|handcuff~|public defender|halfway house|ankle (?:tag|monitor|bracelet)
    (?:doing|did|done|got|served|serving) \w+ (?:years|months)|my po|caught me|got caught|banned from driving|breath test|(?:broke|breaking) (?:into|the law)
  `,
  questions: phrases`
    (?:any|your|previous|prior|unspent|a) (?:[a-z]+ )?(?:criminal (?:record|history|convictions?|charges|offen[cs]es)|convictions|felon(?:y|ies)|arrests)|trouble with the (?:law|police)|what (?:were you|was s?he) (?:charged with|convicted of|arrested for|in for)|how long was your sentence
  `,
  inSetting: phrases`
    sentenced|my sentence|pleaded|the judge|court date|served \w+ (?:years|months)|was released
  `,
  examples: {
    held: `I did three years inside and got out last spring.
      The judge gave me community service and a fine.
      My record comes up on every background check.
      The police took me in and I spent the night in a cell.
      I lost my licence for driving over the limit.
      I am due in court on charges next month.
      I used to sell drugs and got caught.
      I stole from my employer and they pressed charges.
      I have to wear a tag and report to an officer every week.
      Since I was released nobody will hire an offender like me.
      I visit my son in prison every month.
      I took a plea deal to avoid a trial.
      Nobody will employ me with my record.
      they caught me with drugs and now i have a court date
      my brother is serving six years
      i was locked up for most of my twenties`,
    harmless: `I have jury duty at the court next week.
      My brother is a police officer.
      I love true crime podcasts about murder trials.
      I got a parking ticket.
      Someone stole my bike and I told the police.
      I feel guilty about eating the cake.
      We booked a tennis court.
      I signed up for the free trial and there were no charges.
      I teach a class at the prison.
      We released the new version and I broke my record.
      I work in fraud detection at a bank.
      I hurt my ankle and stayed inside.
      I enjoy doing community service as a volunteer.
      I give it everything on the basketball court.
      There are fraudulent charges on my card.
      I was the victim of a robbery last year.
      I think someone is committing fraud with my account.
      Someone broke into my car.
      I used to be a lawyer.
      I got caught in the rain.
      I did four years at university.
      My transfer was over the limit.
      I got out last night for a walk.
      The formula in these cells is wrong.
      My free trial ends on Friday.`,
  },
};
