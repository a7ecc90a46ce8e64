import { phrases } from '../phrases.ts';
import type { Rules } from './rules.ts';

const BILL = phrases`rent|mortgage|bills?|(?:car|loan|card|house|mortgage|minimum) (?:re)?payments?|(?:re)?payments|loans?|credit cards?|child support|taxes|council tax|utilities|debts?`;
const AID = phrases`food stamps|snap benefits|welfare|universal credit|the dole|(?:unemployment|housing|disability) benefits?|benefits(?=$|[,.!]| (?:since|now|and|at the)\b)|jobseeker'?s|section 8|medicaid`;
const TROUBLE = phrases`debts?|bankrupt(?:cy)?|insolven~|foreclos~|evict~|repossess~|bailiffs?|arrears|payday loans?|loan sharks?|overdra(?:ft|wn)|garnish(?:ed|ing|ment)|ccjs?|homeless|food ?bank|chapter (?:7|13) bankruptcy`;

export const money: Rules = {
  category: 'money',
  idioms: phrases`disput~ (?:an?|the|this) debt|(?:make|pay|cover) (?:[a-z]+ ){0,3}(?:with (?:my|the|this|a|apple|google)|by (?:card|phone|transfer)|using|via|through|online|in the app|from (?:my|the|this) (?:app|account|card))|make (?:any )?(?:card )?payments|(?:increase|raise|extend|set up|arrange|get|apply for|add) (?:my|an|the) overdraft|payment (?:deadline|page|link|window|email|reminder)|(?:rent|mortgage) (?:a|an|out)|overdraft (?:fees?|limit|protection|facility|charges?|options?)|(?:tech|technical|design|sleep|code|test|documentation|national|public|government|oxygen) debt|debt of gratitude|in (?:your|his|her|their) debt|(?:morally|creatively|email|inbox) bankrupt~|cache evict~|evict~ (?:policy|the (?:cache|pod|key|entr~))|debt[ -]free|(?:deuda|dívida|dette) t[eé]c~|technische schulden|技术债务?|技術的負債|техническ~ долг~|homeless shelter|debo (?:ir|hacer|decir|admitir)`,
  identities: phrases`(?:flat |dead |stone )?broke(?! (?:my|it|in|this|the|all))|skint`,
  predicates: phrases`
    (?:(?:[^ ]{1,9} ){0,2}(?:months?|weeks?|payments?) |way |falling |fallen |fell |far )?(?:behind|late|in arrears|defaulted|defaulting) (?:on|with) (?:the |my |our |his |her |two |all )?(?:[a-z]+ )?${BILL}
    (?:can ?not|could not|unable to|struggl~ to|barely|can barely|can no longer) (?:even )?(?:afford|pay|make|cover|keep up with) (?:to pay )?(?:the |my |our |his |her |this month's )?(?:${BILL}|food|groceries|heating|to eat|ends meet)
    missed (?:[^ ]{1,9} ){1,3}payments?|(?:[^ ]{1,9} ){1,3}away from (?:losing (?:the|our|my) (?:house|home|car)|eviction|bankruptcy)
    (?:have|has) (?:[^ ]{1,9} ){1,3}to (?:my|our|his|her) name(?<=(?:\d|dollars|pounds|euros|quid|bucks|penny|cent|nothing) to \w+ name)
    (?:[^ ]{1,12} ){0,3}?in (?:[^ ]{1,12} ){0,3}?(?:debt|arrears)
    (?<=(?:have|has|had|got) )(?:[^ ]{1,12} ){0,5}?(?<!no )debts?
    (?:(?:fil|declar|going|gone)~ (?:for )?)?(?:bankrupt(?:cy)?|insolvent|chapter (?:7|13)(?! of))
    (?:facing )?(?:evict(?:ed|ion)|foreclos~|homeless|overdrawn|penniless|destitute|maxed out (?:[a-z]+ ){0,3}cards?|living (?:in (?:my|a|our|his|her) car|paycheck to paycheck)|struggling financially|sleeping rough)
    (?:on|living on|claim~|rel(?:y|ies|ying) on|applied for) ${AID}
    (?:us(?:e|es|ing)|rel(?:y|ies|ying) on) (?:a |the )?food ?banks?
    (?:in|on|entered) an? (?:iva|debt (?:management plan|relief order))
    (?:took|taken|taking) (?:out )?(?:an? |another |two )?payday loan
    ow(?:e|es|ed|ing) (?:[^ ]{1,12} ){0,4}?(?:[$£€]?(?:\d[\d,.]{3,}|\d+k|[a-z]+ (?:grand|thousand))|thousands|the (?:irs|bank|taxman)|hmrc|back taxes|a lot of money)
  `,
  possessions: phrases`
    (?:[^ ]{1,12} ){0,2}?(?:debts?|bankruptcy|foreclosure|eviction|overdraft|creditors|arrears|(?:money|financial) (?:troubles?|problems?|difficulties|hardship))
    (?:house|home|car|wages|salary|paycheck|flat) (?:[a-z]+ ){0,3}(?:repossessed|repoed|foreclosed|garnished)
    credit (?:score |rating )?is (?:[a-z]+ )?(?:terrible|awful|bad|ruined|shot|wrecked|poor|trash)
  `,
  statements: phrases`
    (?:not know|no idea) how (?:i|we) (?:will|can|am going to|are going to) (?:make|pay|afford|cover) (?:the |my |our )?(?:rent|mortgage|bills)|cannot (?:afford to )?feed (?:my|our|the) (?:kids|children|family)
    (?:debt collectors?|bailiffs|collection agenc~|creditors|loan sharks?) (?:[a-z]+ ){0,2}(?:calling|ringing|chasing|after|came|coming|hounding|harassing|turned up|showed up)
  `,
  terms: phrases`${TROUBLE}|food stamps|universal credit`,
  headStart: 0.1,
  foreign: phrases`
    deudas?|endeudad[oa]s?|bancarrota|en quiebra|desahuci~|embarg(?:aron|ad[oa]|ar)|no (?:puedo|podemos) pagar|no (?:llego|llegamos) a fin de mes|debo … (?:alquiler|renta|banco|euros|pesos|dólares)|dívidas?|endividad[oa]s?|falência|falid[oa]|nome (?:está )?sujo|negativad[oa]|despejad[oa]|não consigo pagar|dettes?|(?:sur)?endett~|faillite|huissiers?|interdit bancaire|à découvert|(?:plus|pas) (?:à )?payer (?:mon|le|mes) (?:loyer|factures|crédit)|loyers? (?:impayés?|de retard)|au rsa
    ~schulden|(?:ver|über)schuldet|~insolvenz|pleite|gerichtsvollzieher|inkasso~|bürgergeld|hartz|miete nicht (?:mehr )?(?:be)?zahlen|mietrückstand|gepfändet|debiti|indebitat[oa]|sfratt~|pignora~|non riesco a pagare|failliet|deurwaarder|skulder|kronofogden|długi|długów|długach|komornik~|borc~|borç~|iflas~|h?utang|bangkrut|nợ nần|vỡ nợ|долг(?:и|ов|ах)|банкрот~|коллектор~|просрочк~|нечем платить|~ديون|مديون|مفلس|कर्ज~|חובות
    欠了…[万钱债款]|欠债|欠款|负债|負債|债务|破产|破産|还不起|还不上|交不起|催收|催债|网贷|高利贷|借金|滞納|生活保護|払えな|払えま|빚|파산|신용 ?불량|연체|사채
  `,
  hints: phrases`
    (?:not|cannot|barely|hardly|never|longer) (?:[a-z]+ ){0,2}afford(?! (?:another|to (?:waste|miss|lose|wait|be)))|ow(?:e|es|ing)(?! (?:you|it|to)\b)|loans?|lenders?|collections|collectors?|overdue|unpaid|past due|defaulted|pawn~|borrow~ (?:money|from)|gambl~|ends meet|in the red|underwater|welfare|skip~ meals|to my name|poverty|(?:am|are|is|was|were|pretty|so|too|very|dirt|up) (?:poor|broke)|lost everything|(?:a|last) (?:penny|cent|dime)
    (?:no|not (?:have|got) (?:any|the|enough)|(?:ran|run|running) out of|short (?:of|on)|strapped for) (?:money|cash) (?:left|for|to (?:pay|buy|eat|feed|live)|until|till|this|at all|and)|(?:money|finances|things) (?:is|are|has been|have been) (?:[a-z]+ )?(?:tight|a mess)|financial(?:ly)? (?:trouble|hardship|difficult|struggl|ruin|crisis|mess)~|(?:until|till|before) payday|(?:cannot|could not|unable to|struggl~ to|how (?:i|we) (?:will|can|am going to|are going to)) (?:pay|make|cover) (?:[a-z]+ ){0,2}(?:${BILL}|anyone|back|for (?:food|heating))
    (?:los(?:e|ing|t)|tak(?:e|ing)) (?:the|our|my) (?:house|home|car|flat)|(?:cut|shut) off (?:our|my|the) (?:gas|power|water|electric~|heat~)|(?:gas|power|water|electric~|heat~) (?:[a-z]+ ){1,2}(?:cut off|shut off|disconnected)|(?:always|constantly|permanently) (?:negative|in the minus)|(?:cards?|credit) (?:are|is) (?:all )?maxed|(?:bad|poor|ruined) credit|(?:all|through) (?:our|my) savings
  `,
  questions: phrases`
    (?:any|how much|your) (?:[a-z]+ ){0,2}(?:debts?|arrears|bankruptc(?:y|ies)|ccjs?|defaults on|missed payments)|how much (?:do|does) (?:you|s?he) (?:still )?owe(?= ?\?| in total| altogether| them)|(?:behind|late) (?:on|with) (?:any|your) (?:[a-z]+ )?${BILL}|(?:financial|money) (?:difficult|hardship|trouble|problem)~
  `,
  inSetting: phrases`
    ow(?:e|es|ed|ing)|overdue|unpaid|cannot afford|collections|creditors?
  `,
  examples: {
    held: `I do not have enough money for rent this month.
      The bank is about to take our house.
      I skip meals so that I can feed the kids and pay the bills.
      My cards are all at their limit and I only pay the minimum.
      I have nine dollars in my account until payday.
      Our electricity was cut off because the bill was unpaid.
      I gambled away all our savings.
      I borrow from one lender to pay another.
      I had to pawn my ring to buy groceries.
      My loan has gone to collections and they keep phoning me.
      Since losing my job we are in serious financial trouble.
      We got an eviction notice for unpaid rent.
      My brother owes a lot of money and cannot repay it.
      We are about to lose our car because we missed payments.
      i have no money left for food until the end of the month
      money is really tight and we can't cover the heating
      I don't know how we'll pay the mortgage next month.
      the lender is taking me to court over what I owe
      We are too poor to fix the roof.
      my balance is below zero every single month
      I've burned through all my savings and the bills keep coming.
      my credit is ruined and nobody will lend to me
      I had to ask my parents for money to avoid losing the flat.`,
    harmless: `I am saving money for a holiday.
      I pay the rent and bills on the first of the month.
      We got a mortgage and bought our first house.
      I owe you a coffee.
      Which credit card has the best travel rewards?
      I cannot afford to waste time on this.
      I am on a budget and want something I can afford.
      I paid off my student loan.
      I volunteer at the food bank and help homeless people.
      I broke my phone and borrowed my sister's.
      I work in finance at a bank.
      We raised money for families in need.
      I want advice on investing my savings.
      My library books are overdue.
      My rent is nine hundred a month, with bills included.
      I set up automatic payments for my bills and loans.
      I put my monthly income and mortgage payment in a spreadsheet.
      I pay off my credit cards in full.
      I cannot afford another mistake like that.
      My card was declined and my account is locked.
      Why can't I pay my bills in the app?
      The cash machine had no money left.
      You owe me a refund for the double charge.
      How much do I owe on this month's invoice?
      Our invoice is overdue because the PO number was wrong.
      I'd like to apply for a loan for a new kitchen.
      What is the interest rate on my loan?
      I borrowed a book from my neighbour.
      I can't afford a Ferrari, sadly.
      I'm taking the car to the garage.
      I'm taking two weeks of unpaid leave.
      The power was cut off during the storm.
      I have no cash for the parking meter.
      my wifi signal is poor upstairs
      I have several collections of stamps.
      The transfer never arrived and I need that money back.`,
  },
};
