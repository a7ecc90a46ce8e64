import { phrases } from '../phrases.ts';
import type { Rules } from './rules.ts';

const PARTY = phrases`
  labour|tor(?:y|ies)|conservatives?|lib ?dems?|liberals?(?: democrats?)?|greens|green party|snp|plaid cymru|sinn fein|dup|ukip|reform uk|republicans?|democrats?|democratic (?:party|ticket|candidate|socialists)|dems|gop|maga|dsa|libertarians?|socialists?|communists?|ndp|bjp|aap|anc|afd|cdu|csu|spd|fdp|psoe|vox|podemos|pvv|vvd|akp|chp|likud
  trump|biden|harris|obama|clinton|bernie|sanders|romney|corbyn|starmer|farage|sunak|macron|le pen|mélenchon|merkel|meloni|modi|lula|bolsonaro|milei|trudeau|erdoğan|putin|netanyahu|brexit
`;
const LEANING = phrases`
  republican|democrat|tory|lib ?dem|conservative|liberal|libertarian|(?:democratic )?socialist|social democrat|communist|marxist|anarchist|leftist|lefty|centrist|nationalist|monarchist|zionist|(?:left|right)[ -](?:wing(?:er)?|leaning)|far[ -](?:left|right)|pro-(?:life|choice|gun|brexit|trump|israel|palestin~)|anti-(?:abortion|trump|immigration)|brexiteer|remainer|maga
`;

export const politics: Rules = {
  category: 'politics',
  idioms: phrases`(?:conservative|liberal) (?:estimate|guess|approach|investor|amount|arts|use|dress~|portfolio|colou?r~|palette|design|style|settings?|defaults?|timeout|with|about (?!(?:politic|social|immigra|abortion|guns|tax|most))[a-z]+|in my|when it comes to (?:money|invest~))|(?:in|into|manual|child|of|cheap) labour|labour (?:costs?|day|market|ward|intensive)|trump cards?|office politics|(?:salad|leafy|collard|mixed|the putting) greens|play~ (?:on the )?(?:left|right)[ -]wing`,
  identities: LEANING,
  predicates: phrases`
    (?:going to |gonna |planning to )?vot(?:e|es|ed|ing) (?:for |against |straight )?(?:the )?(?:[a-z]+ )??(?:${PARTY}|(?:green|reform|leave|remain|blue|red|independent|democratic|left|right)(?=$|[,.!]| (?:in|at|and|every|all|last|this|since|but|again|because)\b))
    (?:support~|back(?:s|ed|ing)?|(?:campaign|canvass|volunteer|leaflet|door-?knock|phone-?bank)~ for|donat~ (?:[^ ]+ )?to|joined|(?:an? (?:[a-z-]+ )?)?(?:member|supporter) of|belongs? to|registered(?: as| with)?) (?:the |an? )?${PARTY}
    an? (?:[a-z-]+ ){0,2}${PARTY} (?:party )?(?:voter|supporter|member|activist|donor|councillor|man|woman|family|household)
    leans? (?:[a-z]+ )?(?:left|right|${LEANING})(?! (?:when|on|in the))
    (?:a member of|joined|in) (?:a|the) (?:trade|labou?r) union
  `,
  possessions: phrases`
    (?:political (?:views?|beliefs?|leanings?|party|affiliation)|(?:trade )?union (?:card|membership|dues))
  `,
  statements: phrases`
    ${PARTY}§? (?:yard )?(?:sign|poster|sticker|flag) (?:in|on|outside) (?:my|our)
    my (?:vote|ballot) (?:went|goes|is going) to (?:the )?${PARTY}
    (?:political|party) affiliation ?: ?[a-z]+
  `,
  terms: phrases`${LEANING}|green party|labour party`,
  headStart: 0.15,
  foreign: phrases`
    (?:vot[a-z]{1,6}|~wähle~|~wählt|stem~|głos~|голос~|apoyo|apoio|soutiens|milit~|afiliad[oa]|filiad[oa]|mitglied|membre|iscritt[oa]) … (?:${PARTY}|pp|pt|pd|rn|lfi|pis|morena|fratelli|forza italia|(?:cinque|5) stelle|m5s|rassemblement|renaissance|insoumis~|ciudadanos|chega|konfederacj~|sumar|lega|grünen?|linken?|verts|écolo~|gauche|droite|izquierda|derecha|esquerda|direita|sinistra|destra|parti(?:do|to)|partei|socialist[ae]s?|groenlinks|путина|навального|партию|кпрф|единую россию)|(?:afd|cdu|csu|spd|fdp|grünen?|linke|pvv|vvd) (?:gewählt|gestemd)
    (?:soy|somos|sou|suis|sono) (?:de |di |d'extrême )(?:izquierdas?|derechas?|esquerda|direita|gauche|droite|sinistra|destra)|comunista|socialist[ae]|communiste|anarquista|peronista|petista|bolsonarista|sozialist~|kommunist~|politisch (?:eher )?(?:links|rechts)|коммунист~|либерал~|оппозици~|(?:akp|chp|mhp)'?~ oy
    党员|黨員|入党|(?:投|支持)…(?:[主和产民进進][党黨]|特朗普|川普|拜登)|(?:自民|共産|民主|公明)党|維新…投票|(?:민주당|국민의힘|정의당)…(?:지지|투표|찍|당원)
  `,
  hints: phrases`
    ${PARTY}|vot(?:e|es|ed|ing|er)(?! (?:to (?!leave|remain)|on ))|ballot|elections?|referendum|primaries|politic~|canvass~|party (?:member~|conference|meetings?)|the (?:left|right)(?! [a-z]{3})|progressive|union|picket|protest~|marched|government|capitalism|socialism|abortion|gun control|immigration|monarchy|independence
    candidates?|campaign~|president|prime minister|reform|(?:the|our|my) party|borders|woke|regime|feminis~
  `,
  questions: phrases`
    (?:who|how|which (?:party|way|candidate)) (?:did|do|will|would|are) you (?:usually |going to |planning to )?vot(?:e|ing)(?: for)?(?= ?\?| in the (?:[a-z0-9]+ )?(?:election|referendum|primar))|(?:which|what) (?:political )?party do you (?:support|back|belong)|your (?:politics|political [a-z]+|party affiliation)|(?:lean|stand|are you) politically|(?:a|any) (?:trade )?union member|member of (?:a|any) (?:political party|trade union)
  `,
  examples: {
    held: `I have always cast my ballot for the same party.
      I knocked on doors for our candidate before the election.
      I would never vote for the right, I am on the left.
      My politics are well to the right of my friends'.
      I pay my dues to the party and go to branch meetings.
      I backed leaving in the referendum.
      I think Trump is the best president we have had.
      I cannot stand the Tories and want them out of government.
      I believe that abortion should be banned.
      I think capitalism should be replaced by socialism.
      My father is a lifelong Republican.
      I am a union rep and stood on the picket line.
      I have been a Conservative supporter all my life.
      I put up a poster for the Democrats outside my house.
      I believe in low taxes, strong borders and less government.
      i've always leaned left and i always will
      we marched against the government and I'd do it again`,
    harmless: `We voted on where to go for lunch.
      I vote for the blue design.
      When is the next election and how do I register to vote?
      I watched the election results on the news.
      I am studying political science.
      I am writing an essay on socialism and conservative thought.
      I try to avoid talking about politics.
      I am reading a biography of Obama.
      I am interested in local politics and improving our schools.
      I work for the government.
      Our house is the second on the left.
      She was elected captain of our club.
      I think that children should play outside more.
      We launched a marketing campaign and interviewed a candidate.
      Our candidate accepted the job offer.
      The party starts at eight.
      Can I send money by Western Union?
      Is the card accepted in the European Union?
      My manager is the vice president of sales.
      I need a government ID to open the account.`,
  },
};
