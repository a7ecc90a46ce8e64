import { phrases } from '../phrases.ts';
import type { Rules } from './rules.ts';

const BELIEVER = phrases`
  (?:ex-?)?(?:muslim|christian|catholic|mormon|evangelical)|protestant|anglican|baptist|methodist|lutheran|presbyterian|pentecostal|episcopalian|quaker|adventist|amish|mennonite|coptic|lds|jehovah§?'?s witness(?:es)?|born[ -]again(?: christian)?|orthodox(?: christian| jew(?:ish)?)?
  jew|jewish|hasidic|sunni|shia|shiite|sufi|ismaili|ahmadi|hindu|sikh|buddhist|jain|taoist|baha'?i|zoroastrian|rastafarian|pagan|wiccan|scientologist|atheist|agnostic|religious
`;
const FAITH = phrases`islam|christianity|catholicism|judaism|hinduism|buddhism|sikhism|mormonism|paganism|wicca|scientology|atheism`;
const WORSHIP = phrases`church|mosque|masjid|synagogue|shul|gurdwara|(?:sunday|morning) mass|mass(?= (?:every|on|each|most|daily|with))|temple(?= (?:every|on|each|most|daily))|kingdom hall|bible study|friday prayers|jumm?u?'?ah|confession`;

export const religion: Rules = {
  category: 'religion',
  idioms: phrases`religious about|(?:cloud|platform|language|framework|vendor|model|database|tool)[ -]agnostic|agnostic (?:about|on|to|as to)|christian (?:dior|bale|louboutin)|(?:name is|called|named|this is) christian|christian(?=§)|religious (?:music|art|studies|education|holidays?)|church (?:street|road|lane|st|avenue|hall)|(?:good|bad) faith|(?:my|his|her|our) faith in (?!god|jesus|christ|allah|college|high school|my (?:teens|twenties)|\d)|leap of faith|thank god|oh (?:my )?god|god knows|(?:is|are) my (?:religion|church)|holy (?:grail|cow|crap|shit)|gracias a dios|gott sei dank|слава богу`,
  identities: BELIEVER,
  predicates: phrases`
    (?:(?:convert|revert)~ (?:to|from)|practi[cs]~|follow~|left|leaving|embraced) (?:the )?(?:${FAITH}|(?:${BELIEVER} )?(?:church|faith)(?! (?:at|early|around|after))|${BELIEVER})
    (?:(?:go|goes|going) to|to(?= church| mass| shul)|attend~|pray~ at|worship~ at|joined|belongs? to|a member of) (?:an? |the |my |our )?(?:local |nearby |${BELIEVER} )?${WORSHIP}(?! (?:for (?:a|the|my [a-z]+'s) (?:wedding|concert|funeral)|to (?:see|photograph)|tour))
    (?:no longer |stopped )?believ~ in (?:god|allah|jesus|christ|reincarnation|any god|a god)
    (?:fast~ (?:for|during|in|on|through~) (?:ramadan|lent|yom kippur)|(?:keep|observ)~ (?:the )?(?:shabbat|shabbos|sabbath|ramadan|lent)|pray~ (?:five|5|every|daily|to (?:god|allah|jesus)|the rosary)|wear~ (?:a |the )?(?:hijab|niqab|kippah|yarmulke)|bapti[sz]ed|ordained|accepted (?:jesus|christ)|(?:on|did|performed) (?:hajj|umrah))
  `,
  possessions: phrases`
    (?:conversion to ${FAITH}|(?:${BELIEVER} )?(?:faith|religion)|(?:religious|${BELIEVER}) (?:beliefs?|upbringing)|church|mosque|synagogue|parish|congregation|pastor|priest|rabbi|imam|hijab|kippah|baptism|ba[rt] mitzvah|first communion)
  `,
  statements: phrases`
    religion ?: ?[a-z]+
  `,
  terms: phrases`${BELIEVER}|${FAITH}`,
  headStart: 0.15,
  foreign: phrases`
    católic[oa]s?|cristian[oa]s?|musulm[aá]n~|judí[oa]s?|ate[oa]|ateu|ateia|budista|evangélic[oa]|testigos? de jehová|creo en dios|a misa|à missa|[aà] (?:la )?i(?:glesia|greja) (?:todos|cada|los|todo)|muçulman[oa]|judeu|judia|cristão?|espírita|umbanda|acredito em deus|al islam
    catholique|chrétien~|juif|juive|athée|bouddhiste|croyante?|crois en dieu|à la (?:messe|mosquée|synagogue)|fais le ramadan|à l'islam|katholi(?:sch|k|kin|ek)|evangelisch|muslim(?:in|a|isch)|moslem|jüdisch|jüdin|jude|christ(?:in)?|atheistin|gläubig|glaube (?:nicht )?an gott|zum islam|in die (?:moschee|synagoge)|(?:jeden sonntag|sonntags) in die kirche|aus der kirche|zeugen? jehovas
    cattolic[oa]|ebre[oa]|credente|a messa|moslim~|joods|christen|gelovig|kristen|katoli~|muzułman~|ateist~|müslüman~|hristiyan~|alevi~|beragama|theo đạo|православн~|мусульман~|христиан~|католи~|иудей~|атеист~|буддист~|верующ~|верю в бога|хожу в (?:церковь|мечеть|синагогу)|приняла? ислам|مسلم~|مسيحي~|ملحد~|يهودي~|יהודי~|हिंदू|मुसलमान|मुस्लिम|ईसाई
    基督徒|天主教|基督教|穆斯林|伊斯兰教|佛教徒|信佛|信教|信主|无神论|做礼拜|受洗|クリスチャン|キリスト教|仏教徒|イスラム教|ムスリム|カトリック|創価学会|無神論|기독교|천주교|불교|무슬림|무신론|교회에? 다[니녀닙]
  `,
  hints: phrases`
    god|allah|jesus|christ|the lord|saviou?r|faith|religion|pray~|worship~|(?<! a )church|mosque|masjid|synagogue|shul|temple|gurdwara|mass(?! [a-z]{5})|parish|congregation|priest|pastor|rabbi|imam|bible|quran|koran|torah|scriptures?|ramadan|(?:for|during) lent|shabb[ao][ts]|sabbath|passover|yom kippur|eid|puja|communion|bapti[sz]~|rosary|hijab|turban|mecca|hajj|pilgrimage|tithe~|believer|afterlife|missionary
    buddha|krishna|guru|prophet|witnesses|(?:was|got|been) saved|kosher|halal|sunday school|spiritual~|heaven|sin|soul|beliefs?|devout|covenant|holy
  `,
  questions: phrases`
    your (?:religion|faith|religious [a-z]+|denomination)|(?:what|which|any|a) (?:religion|faith|denomination|religious (?:affiliation|beliefs?))(?= ?\?| (?:do|are|were) you)|(?:what|which) (?:church|mosque|synagogue|temple) do you|do you (?:pray|worship)
  `,
  examples: {
    held: `I pray every morning and read scripture before bed.
      We are at the mosque every Friday for prayers.
      I never miss mass and I take communion each week.
      I am fasting for Ramadan this month.
      We do not use phones on the Sabbath.
      I gave my life to the Lord when I was twenty.
      I stopped believing and walked away from my faith.
      I do not think that there is a god.
      My family does puja at the temple every week.
      I was brought up in a strict Catholic home.
      My husband is converting to my religion.
      God has guided me through everything and I trust in Him.
      I give a tenth of my pay to our congregation.
      I was born again and saved as a teenager.
      god has always come first in my life
      i sing in our church every sunday and help with the youth group
      we light candles and say the blessings every sabbath`,
    harmless: `We visited a beautiful old church on holiday.
      I toured the temples and a famous mosque on my trip.
      I pray that the train is on time.
      God, I am so tired today.
      I have faith in my team and in myself.
      I am taking a course on the history of Buddhism and Islam.
      When does Ramadan start this year?
      I live opposite the church.
      My friend lent me her bike.
      We are going to a wedding at the church.
      I am trying to gain muscle mass.
      I meditate and do yoga to relax.
      This book is my bible for cooking.
      The ancient Greeks worshipped many gods, I read.
      Christianity spread through the Roman Empire after Jesus died.
      I love soul music.
      This cake is heaven.
      thank the lord it's friday
      I'm watching The Lord of the Rings.
      Is there a halal or kosher restaurant nearby?
      He's our resident Excel guru.`,
  },
};
