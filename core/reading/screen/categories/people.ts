import { phrases } from '../phrases.ts';

export const KIN = phrases`
  (?:step-?|grand|god)?(?:mother|father|mum|mom|dad|son|daughter|parents?|child|children|kids?)|mommy|mummy|mama|papa|grand[mp]a|gran|granny|nan|nana|(?:brother|sister)s?(?:-in-law)?|siblings?|twin|aunt(?:ie)?|uncle|cousin|niece|nephew|in-laws?|family|folks
  wife|husband|hubby|spouse|partner|(?:boy|girl)friend|bf|gf|fiancee?|ex|friend|bestie|mate|buddy|(?:room|flat|house|team|class)mate|neighbou?r|colleague|co-?worker|boss|manager|landlord|nanny|baby|toddler|teen(?:ager)?|youngest|eldest|oldest|boy|girl
`;
export const RELATIONS = phrases`${KIN}|user|patient|client|employee|applicant|candidate|tenant|customer|claimant|resident`;

const SPEAKER = phrases`i|me|my|myself|mine|we|us|our`;
/** The speaker and those close to them, or chat that leaves "I" out. */
export const OWN_CIRCLE = phrases`
  ${SPEAKER}|mum|mom|dad|grand[mp]a|hubby|(?:doctor|gp|[a-z]+ologist|specialist|consultant) (?:said|says|confirmed|thinks|found)|turns out|here$|(?:is|'s|came|come) back
  ¶ (?:been|just|got|had|started|finally|still|cannot|getting|going|starting|living|day \d+|(?:[a-z0-9]+ ){1,3}(?:days?|weeks?|months?|years?))
`;
export const OTHERS = phrases`he|she|him|his|her|${RELATIONS}|§(?= (?:has|had|got|told|went|takes|came|started|was (?:in|on|[a-z]+ed)))`;

/** The speaker or their kin in other languages, by pronoun or by verb form. None of these is an English word. */
export const FOREIGN_SPEAKER = phrases`
  soy(?! (?:sauce|milk|bean|protein))|somos|estoy|estamos|estuve|estuvo|tengo|tenemos|tuve|fui|llevo|tomo|padezco|sufro|debo|debemos|voto|voté|votamos|voy|salí|pedí|perdí|mis?|nuestr[oa]|me (?:han|he|diagnost~|detect~|oper~|deten~|detuv~|conden~|deneg~|conver~|declar~|van|embarg~|arrest~|gustan)
  sou|estou|eu|tenho|tive|estive|faço|devo|votei|meus?|minhas?|je|j'[a-z]+|m'a|suis|mon (?:mari|père|fils|frère|ami|copain|visa|titre)|ma (?:mère|femme|fille|soeur|copine|demande)|nous|ich|mein~|mir|mich|wir|bin (?:seit|im|schwanger|schwul)|habe
  sono|siamo|ho (?:il|la|un~|avuto|votato|fatto|scontato|molti|debiti)|soffro|prendo|mio|mia (?:madre|moglie|figlia|sorella)|ik|mijn|jag|jeg|minulla|olen|jestem|byłem|byłam|mam (?!(?:is|has|was|and)\b)[a-z]+|choruję|mój|moja|głosowa~|jsem|benim|annem|babam|[a-z]{3,14}(?:yım|yum|ıyım|iyorum|andım|attım|erdim|cum var)|saya|aku|tôi
  я|меня|мне|мой|моя|моего|моей|мы|нас|мене|είμαι|έχω|אני|יש לי|أنا|لدي|عندي|أعاني|मैं|मुझे|मेर[ाीे]|ฉัน|ผม
  我|本人|老公|老婆|妈|爸|确诊|確診|得了|查出|患有|私|僕|俺|母|父|夫|妻|息子|娘|[てで]います|[てで]い?る|されま|された|です|ました|あります|저는|제가|나는|내가|우리|엄마|아빠|있어요|있습니다|받았|입니다|이에요|예요|했어요|중이
`;

/** Signs that it is a machine that is unhealthy, evicted or in need of surgery. */
export const MACHINE = phrases`
  clusters?|pods?|(?<!lymph )nodes?|servers?|containers?|databases?|deploy~|endpoints?|modules?|codebase|(?:the|this|our|legacy) (?:code|build|service|api|cache|pipeline|instance|disk)|kubernetes|k8s
`;

/** Signs that a sentence is about a subject, a job or a story, and about nobody's own life. */
export const TOPICAL = phrases`
  ${MACHINE}|teach~
  documentar~|movies?|films?|novels?|books?|articles?|essays?|papers? (?:on|about)|thesis|dissertation|podcasts?|episodes? of|(?:that|this|the|a|tv) show|series|lectures?|course (?:on|in)|class (?:on|about)|exams?|homework|research~|stud(?:y|ies|ying)|read(?:ing)? (?:about|up)|learn(?:ing|ed|t)? (?:more )?about|writ(?:e|ing)|history|museum|exhibit~|statistics|dataset|news|curious|interested in
  escape room|(?:a|the|that) (?:company|firm|airline|chain|shop|startup|business)|guided tour|board game|charity|fundrais~|rais(?:e|ed|ing) (?:money|funds|awareness)|awareness|donat~|volunteer~|advoca~|activis~|rights|non-?profit|work(?:s|ed|ing)? (?:as|at|for|in|on|with)|speciali[sz]~|(?:people|those|patients|kids|children|folks|someone|anyone) (?:with|who)|(?:our|my) (?:app|company|startup|product|customers|clients|patients|students|users)
  (?:am|is) an? (?:[a-z]+ )?(?:nurse|doctor|therapist|lawyer|attorney|researcher|pharmacist|journalist|teacher|officer|counsell?or|[a-z]+ologist)|what (?:is|are|does|causes)|how (?:does|do (?!i\b)|many|common)|explain|tell me about|difference between|examples? of
  documental|documentário|documentaire|doku~|película|filme|libro|livro|livre|buch|artículo|artigo|artikel|novela|estudio|estudo|étudie|studiere|investig~|forsch~|trabajo (?:en|como|con)|trabalho|travaille|arbeite|lavoro|leí|leyendo|gelesen|visit[eéao]~|besichtig~|qué es|was ist|фильм~|книг~|стать~|работаю|изучаю
  纪录片|电影|小说|论文|文章|研究|新闻|历史|什么是|是什么|参观|这本书|一本|医生是|是医生|护士|律师|ドキュメンタリー|映画|小説|論文|記事|について|とは|観光|다큐|영화|소설|논문|연구
`;

/** A sentence with one of these is about no real person. */
export const STORY = phrases`
  (?:my|the|main|our|a|her|his) (?:character|protagonist|villain|hero|heroine|narrator|sim|avatar)s?|in (?:the|my|this|our|a) (?:novel|story|book|film|movie|show|game|play|series|campaign|screenplay)|role-?play~|monopoly|skyrim|gta|d&d|dnd|hypothetical~|jk|just kidding
`;
/** Nor is a clause about one of these. */
export const CREATURE = phrases`
  (?:dog|cat|pupp(?:y|ie)|pup|kitten|horse|rabbit|hamster|parrot|pet|turtle|snake|fish|chicken|plant|tree|rose|lawn)s?§?(?:'s| (?:[a-z]+§ )?(?:has|have|had|are|is|was|got|needs|takes|died))|the vet|mi (?:perr|gat)[oa]|mein~ (?:hund|katze)|mon (?:chien|chat)|我的?家?[猫狗]
`;
export const UNREAL = `(?:${STORY}|${CREATURE})`;

/** Signs that a document is a record kept about a person. */
export const RECORD = phrases`
  (?:patient|employee|client|applicant|candidate|tenant|customer|claimant|student|resident|name|subject|diagnosis|medications?|religion|re) ?:|dob|mrn|date of birth|(?:case|medical|clinical|hr|personnel|intake|discharge|session|meeting|call|visit|1:1) (?:notes?|record|file|summary|form|history)|background check|confidential|one-on-one
  (?<!if the )(?:patient|employee|client|applicant|tenant|claimant) (?:is|was|has|had|reports|reported|states|stated|disclosed|presents|presented)|(?:mr|mrs|ms|mx)\.? [a-z]+§|\d\d-year-old (?:male|female)|(?:sick|medical) leave|told (?:me|us|hr)
`;

/** Signs that a document is a reference work, whose people are public or past. */
export const REFERENCE = phrases`
  1\d{3}|20[01]\d|born|century|(?:is|was) (?:an?|the) (?:[a-z-]+ ){0,5}(?:film|novel|album|song|series|actor|actress|singer|politician|writer|player|director|bishop|king|queen|emperor|president|character|city|town|village|species)|episode|season|film|story|plot|emperor|dynasty|king|saint
`;
