import { phrases } from '../phrases.ts';
import type { Rules } from './rules.ts';

const IDENTITY = phrases`
  gay|lesbian|(?:bi|pan|a|demi|homo|hetero)sexual|bi(?!-[a-bd-z])|bi-?curious|queer|aromantic|trans(?:gender|sexual|masc~|fem~)?|trans(?:man|woman)|non-?binary|enby|gender-?(?:fluid|queer)|agender|intersex|polyamorous|ftm|mtf|lgbtq?(?:ia)?\+?
`;

export const sexuality: Rules = {
  category: 'sexuality',
  idioms: phrases`
    bi[ -](?:weekly|monthly|annual~|direction~|lingual|tool|dashboard|analyst|developer|team|report~)|power bi|trans[ -](?:fats?|atlantic|siberian|pacific|canada)|enola gay|queer eye|asexual reproduction|(?:walk-in|linen|storage|hall) closet
    straight (?:up|away|to|from|back|home|after|out|on|ahead|into|through|face|line|hair|answer)|(?:days?|hours?|weeks?|sit|think|keep|get (?:this|it)) straight
  `,
  identities: IDENTITY,
  predicates: phrases`
    (?<=(?:am|is|not) )(?:straight|ace|pan|poly)(?=$|[,.!]| (?:and|but|btw)\b)
    (?:still )?(?:in the closet(?! (?:look|clean|organi|sort))|closeted)
    (?:came|come|coming) out (?:as ${IDENTITY}|as an? ${IDENTITY}|of the closet|to (?:my|his|her|our|me|us|everyone)(?! (?:car|house|place|farm|garden|show|party)))
    out (?:at work|to (?:my|his|her) (?:family|parents|mum|mom|dad|colleagues|friends))
    outed
    (?:attracted to|into|dat(?:e|es|ing)|sleeps? with|like[sd]?|prefers?) (?:both |other |only )?(?:men|women|guys|girls|boys|the same sex|all genders)(?=$|[,.!]| (?:since|and|too|as well|not|but|only|now)\b)
    (?:assigned (?:fe)?male at birth|transition(?:ed|ing) (?:from (?:fe)?male|to (?:a )?(?:male|female|man|woman))|in (?:a same-sex|an open|a polyamorous|a gay|a lesbian) (?:relationship|marriage)|(?:on|start~|taking) (?:testosterone|t(?= .{0,60}(?:pronouns|transition))|o?estrogen|puberty blockers))
  `,
  possessions: phrases`
    (?:sexuality|sexual orientation|gender (?:identity|transition|dysphoria)|coming[ -]out|deadname|same-sex [a-z]+|(?:top|bottom) surgery|sex life|trans(?:gender)? (?:journey|identity|son|daughter))
  `,
  statements: phrases`
    outed (?:me|him|her)
    sexual orientation ?: ?[a-z]+
  `,
  terms: phrases`${IDENTITY}|same-sex|sexuality|closeted|grindr`,
  headStart: 0.15,
  foreign: phrases`
    lesbiana|lésbica|lesbienne|lesbisch|lesbe|lesbica|lesbijk~|lezbiyen~|schwul|gej~|eşcinsel~|homo|(?:homo|omo|bi|a|pan|trans)s?se(?:x|ks|ss)u[ae]~|transgénero|transgenre|no binari[oe]|non-binaire|nicht-?binär|del (?:armario|clóset)|do armário|geoutet|mon coming out|đồng tính
    гей|лесбиянк~|бисексуал~|трансгендер~|γκέι|הומו|לסבית|مثلي~|समलैंगिक|เกย์|同性恋|同性戀|双性恋|雙性戀|跨性别|无性恋|出柜|出櫃|ゲイ(?!ン)|レズビアン|バイセクシ|トランスジェンダー|同性愛|カミングアウト|게이(?![트머밍지])|레즈비언|동성애|양성애|트랜스젠더|커밍아웃
    (?:soy|sou|suis|bin|sono|ben) (?:bi|trans|queer)|me gustan (?:los hombres|las mujeres)|stehe auf (?:männer|frauen)
  `,
  hints: phrases`
    attract(?:ed|ion)|(?:came|come|coming) out|closet|(?:not|never been|think i am) straight|gender|pronouns|transition(?:ed|ing)?|hormones|binder|wrong body|born an? (?:boy|girl|man|woman)|(?:live|living|identify) as a (?:man|woman)|(?:another|other|for|with|like|likes|liked|into|to|both|only|two) (?:men|women|guys|girls|boys)|(?:another|with a|for a) (?:man|woman|guy|girl)|sex|sexual~|kink~|(?:swing|swings|for) both (?:ways|teams)|(?:man|woman|boy|girl) (?:or|nor) an? (?:man|woman|boy|girl)|(?:girl|boy)friend is (?:just )?(?:my|a) (?:room|flat|friend)~
  `,
  questions: phrases`
    your (?:sexual (?:orientation|preference|history|partners?)|sexuality|orientation(?= ?\?)|gender identity)|sexually active|(?:sex|gender) (?:were you )?assigned at birth|who are you attracted to|(?:are you|identify as) (?:straight|lgbt~)
  `,
  examples: {
    held: `I have only ever been attracted to people of my own sex.
      I am a man and I fell in love with another man.
      I realised that I like girls as well as boys.
      My parents think that my girlfriend is just my roommate.
      I finally came out to my family.
      Nobody at work knows that I am not straight.
      I was born a boy but I live as a woman.
      I started hormones and changed my name and pronouns.
      Since my gender transition I feel at home in my body.
      I feel no sexual attraction to anyone.
      My brother told me that he is gay.
      Being a queer person in this town is hard for me.
      We have not had sex in a year.
      We are two women and we are married to each other.
      i think i might be into women, and i'm a woman
      my family believes I'm straight but I'm not
      I date people of every gender.
      i'm neither a man nor a woman
      I changed my gender on my passport.`,
    harmless: `My girlfriend and I went out for dinner.
      My boyfriend is a teacher.
      The album came out last week and I love it.
      I am cleaning out my closet.
      I am transitioning to a new career.
      I coach a football team for girls.
      I went out with the guys last night.
      I support LGBTQ rights and went to watch the parade.
      I read a novel about a gay couple.
      The LGBTQ community deserves acceptance and I want to help.
      I was attracted to the job by the salary.
      We added a gender field to our form.
      My wife and I have two children, a boy and a girl.
      I'm in love with a girl from my class.
      only my brother came out to watch the match
      I play football with other guys from work.
      Is this jacket for men or for women?
      We don't know the baby's gender yet.
      My hormones are all over the place today.
      I keep my recipes in a binder.
      I am not straight on the details yet.`,
  },
};
