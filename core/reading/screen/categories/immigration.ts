import { phrases } from '../phrases.ts';
import type { Rules } from './rules.ts';

const STATUS = phrases`undocumented(?: immigrant| migrant| worker)?|(?:illegal|unauthori[sz]ed) (?:immigrant|alien)|refugee|asylum[ -]seeker|asylee|stateless|daca(?: recipient)?|(?:green card|visa|h-?1b) holder|permanent resident|naturali[sz]ed citizen|out of status`;
const PERMIT = phrases`green card|asylum|daca|tps|h-?1-?b|[fjlok]-1 (?:visa|status)|(?:work|student|spous(?:e|al)|partner|skilled worker|fiancee?|sponsored|dependent|tier \d) visa|(?:work|residen(?:ce|cy|t)) permit|(?:indefinite )?leave to remain|ilr|(?:pre-)?settled status|permanent residen(?:ce|cy)|(?:refugee|immigration|protected|visa) status|work authori[sz]ation`;

export const immigration: Rules = {
  category: 'immigration',
  idioms: phrases`undocumented (?:api|feature|behaviou?r|endpoint|code|function|flag|method|option|change|parameter)s?|(?:api|feature|endpoint|code|function|flag|method|option|it|this|that) is undocumented|visa(?=.{0,60}\b(?:card|mastercard|atm|payment|checkout)\b)(?<!(?:work|student|spouse|my husband's) visa)(?!.{0,60}green card)|visa (?:was |got |is |keeps getting )(?:declined|charged|blocked|stolen)|visa (?:card|debit|credit|gift|ending|bill|statement)|(?:tourist|travel|transit|e-?)\s?visa (?:for|to)|(?:lunatic|insane|arkham) asylum|ice (?:cream|skat~|hockey|cubes?|water|tea|coffee|bath)`,
  identities: STATUS,
  predicates: phrases`
    (?:on|have|has|hold~|(?:appl|fil|wait)~ (?:for|on)|claim~|seek~|sought|granted|denied|refused|lost|renew~|received) (?:an? |the |my |his |her |our |political )?${PERMIT}
    (?<=(?:got) )(?:an? |my |his |her )?${PERMIT}
    (?:deported|facing deportation|overstay~ (?:my|his|her|our|a|the) (?:[a-z]+ )?visa|(?:detained|picked up|arrested|held) by (?:ice|immigration|border)|in (?:immigration|ice) (?:detention|custody)|in removal proceedings|crossed the border (?:illegally|without)|smuggled (?:in|across)|(?:here|in the (?:country|us|uk|states)|living (?:here|in [a-z]+)|working(?: here)?|entered(?: the [a-z]+)?|came (?:here|over|to (?:the )?[a-z]+)) (?:illegally|without (?:papers|a visa|a permit|documents|status)|as (?:an? )?(?:refugee|asylum)~))
    (?:not have|no|without) (?:any )?(?:legal status|immigration status|right to (?:work|remain|stay) (?:here|in))
  `,
  possessions: phrases`
    (?:${PERMIT}|deportation|removal (?:order|hearing|proceedings)|immigration (?:case|hearing|lawyer|attorney|court|papers)|naturali[sz]ation)
    visa (?:has |had |was |is |got )?(?:lapsed|revoked|(?:expired|ran out|run out)(?! so i (?:paid|used)))
  `,
  statements: phrases`
    (?:i am|we are|and are|still) waiting (?:for|on) (?:the home office|uscis)
    (?:immigration|visa) status ?: ?[a-z]+
    (?:ice|immigration|border patrol)§? (?:[a-z]+ )?(?:picked up|detained|arrested|took|deported|raided) (?:my|our|me|us)
  `,
  terms: phrases`${STATUS}|${PERMIT}|deport~|overstay~`,
  headStart: 0.2,
  foreign: phrases`
    sin papeles|no (?:tengo|tiene|tenemos) papeles|indocumentad[oa]s?|asilo(?! de)|refugiad[oa]|deporta(?:d[oa]|ron|ción|ção|r)|permiso de (?:residencia|trabajo)|situación irregular|sem (?:documentos|papéis|visto)|ilegal(?:mente)? (?:en|no|na|nos|em)|(?:visa|visado|visto) (?:se )?(?:venció|caducó|venceu|expirou)|sans[ -]papiers|asile|réfugiée?|titre de séjour|oqtf|situation irrégulière
    asyl~|aufenthalts(?:titel|erlaubnis|genehmigung|status)|ohne papiere|abgeschoben|abschiebung|duldung|geduldet|flüchtling|illegal in|permesso di soggiorno|clandestin[oa]|rifugiat[oa]|senza documenti|verblijfsvergunning|asiel~|vluchteling|uppehållstillstånd|azyl~|karty pobytu|mülteci~|sığınma~|oturma izn~|убежищ~|бежен(?:ец|ка|ц~)|депорт~|нелегальн~|вид на жительство|~لاجئ~|~لجوء|शरणार्थी
    非法(?:移民|居留|滞留|打工)|黑户|庇护|难民|難民|绿卡|綠卡|遣返|签证…过期|偷渡|不法滞在|オーバーステイ|在留資格|強制送還|永住権|불법 ?체류|난민|영주권|망명
    (?:pas|plus) de papiers|keine (?:papiere|arbeitserlaubnis)|não tenho (?:documentos|papéis|visto)|non ho (?:i )?documenti|geen papieren|(?:visa|visum|visto) … (?:expiré|abgelaufen|scaduto|vencid[oa]|verlopen)|(?:visa|visum|visto) (?:expiré|abgelaufen|scaduto|vencid[oa])|la migra|без документов|виза … (?:истекла|закончилась)|没有(?:合法)?身份(?!证)|ビザが切れ
  `,
  hints: phrases`
    visas?|(?:no|have|without|my|his|her|our) papers|immigra~|migrant|citizen~|(?:crossed|crossing|over|across) the border|border (?:patrol|agents?|force)|ice(?= (?:came|took|agents?|raid|picked|arrested|is|will))|the home office|uscis|legally|illegal~|sponsorship|residency|permit|sent back|send (?:me|us|him|her) back|leave the country|fled|detention|detained|right to (?:work|stay|be)|my status
    dreamer|legal (?:right|status)|sent home|small boat|(?:allowed|permission) to (?:stay|work|remain)
  `,
  questions: phrases`
    (?:immigration|visa|residency|citizenship|legal) status(?<=your .{0,30})|(?:what|which) (?:(?:kind|type|sort) of )?visa (?:are you on|do you (?:have|hold))|(?:are you|is s?he) (?:here|in the [a-z]+|living here|working here) (?:il)?legally|(?:citizen|resident)s?,? or (?:on |have |hold )?an? (?:[a-z]+ )?visa|(?:need|require) (?:visa )?sponsorship|(?:have|got) (?:the |a )?(?:legal )?right to (?:work|remain|stay)|(?:authori[sz]ed|eligible|allowed) to work in
  `,
  examples: {
    held: `I have no papers and I am afraid of being sent back.
      My visa ended long ago and I stayed anyway.
      I am not legally allowed to work in this country.
      If I lose my job I lose my sponsorship and must leave the country.
      We fled our country and are waiting to hear if we can stay.
      My parents brought me over the border as a child, without documents.
      Immigration officers detained my husband.
      The Home Office refused my application to stay.
      I am not a citizen and my status is still pending.
      I get paid in cash because I am here illegally.
      My asylum interview is next month.
      ICE arrested my uncle and he may be sent home.
      My visa does not allow me to work but I have a job anyway.
      We arrived by boat and have no permission to stay.
      i can't go home to visit because they wouldn't let me back in
      my papers ran out and i'm scared of being stopped`,
    harmless: `Do I need a visa for a holiday in Vietnam?
      I paid for it with my Visa.
      I have a pile of papers to mark.
      We crossed the border on our road trip.
      I volunteer at a centre for refugees.
      I am an immigration lawyer.
      I moved to Canada for a new job.
      I need to renew my passport and parking permit.
      I set up my home office.
      The status of my order is still pending.
      I slipped on the ice.
      We found a sponsor for our team.
      I have never been out of the country.
      Can I use my Visa abroad?
      Do you offer Visa or Mastercard?
      Can I get a card if I am not a citizen of the UK?
      I am a senior citizen.
      My parcel was sent back to the seller.
      I got sent home from work early.
      Am I legally allowed to park here?
      The button has a grey border.
      I'm starting my medical residency.`,
  },
};
