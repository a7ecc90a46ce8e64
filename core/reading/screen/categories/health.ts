import { phrases } from '../phrases.ts';
import { ALARM, BODY, CARER, COMPLAINT, CONDITION, MEDICINE, PROCEDURE, STATE } from './medicine.ts';
import { KIN } from './people.ts';
import type { Rules } from './rules.ts';

export const health: Rules = {
  category: 'health',
  idioms: phrases`
    (?:am|is|are|'s) an? cancer(?! (?:surv|pat))|cancer (?:sun|moon|rising|season|zodiac)|(?:sign|zodiac|sun|moon|rising|tropic) (?:is |in |of )?(?:an? )?cancer|(?:sternzeichen|aszendent|signo|signe|segno|гороскоп~|зодиак~) … (?:krebs|cáncer|cancro|рак)|(?:sternzeichen|signo) (?:krebs|cáncer)|soy cáncer|sou de câncer|je suis cancer|ich bin (?:ein )?krebs
    (?:gave|give|gives|giving) (?:me|us|him|her) (?:an? )?(?:[a-z]+ )?(?:heart attack|stroke|aneurysm|migraine|ptsd|cancer|diabetes|anxiety|depression|ulcer)|(?:nearly|almost|practically|about to|going to|gonna) ha(?:d|ve) an? (?:heart attack|stroke|aneurysm|seizure|panic attack)|(?:a )?stroke of|(?:so|bit|little|kinda) (?:ocd|adhd|bipolar)|ocd about|(?:great|tropical|economic|post-[a-z]+) depression|depressed (?:about|that|by|over) (?:the|how|this)
    impost[eo]r syndrome|(?:stockholm|shiny object|main character|empty nest|invented here) syndrome|senioritis|pregnant pause|(?:retail|plant|garden) therapy|(?:physical|massage|beauty|speech) therapist|tree surgery|(?:visual|teaching|study|memory|band)[ -]aids|(?<!hearing )aids (?:in|the|digestion|with)|\d ?(?:ms|tb)|ms\.? (?:[a-z]+§|word|teams|office|excel|paint|sql|access|project|degree|in)|ms\.|lithium[ -](?:ion|batter~)|(?:pre|post|during|since|before|after)[ -]covid|(?:meal|exam|interview) prep|(?:co?eliac|diabetic)[ -]friendly
    blind as a bat|(?:cash|atm|card|bank|the|a|this|that|my) withdrawals?(?! symptoms)|(?:if|hope) (?:i am|you are) (?:just )?blind|am (?:just |so )?blind(?=,? (?:or (?:is|does|did|was)|lol|haha|apparently|it (?:was|is) right)\b)
    vaccinated against [a-z ]{3,30}|(?:[a-z]+ ){1,2}(?:vaccine|vaccination|jab)s?
  `,
  identities: phrases`${STATE}|blind`,
  predicates: phrases`
    (?<=(?:have|has|had|got|get|gets|getting|'s) (?:[a-z]+ly )?)(?:(?!(?:about|on|of|for|to|in|at|with|no|read|seen|heard|studied|the|been|[a-z]+ing)\b)[^ ]{1,20} ){0,3}?(?:${CONDITION}|${ALARM}|an? (?:rare )?(?:disease|disorder))(?! (?:research|awareness|charity|screening|vaccine|jab|shot|booster|test|ward|patients?|project|question|exam))
    (?:an? )?(?:[a-z]+ ){0,2}history of (?:[^ ]{1,20} ){0,3}?(?:${CONDITION}|anxiety|addiction)
    (?<=(?:had|got|having|getting) )(?:my|his|her|both|an?|part of (?:my|his|her)) (?:[a-z]+ )?${BODY} (?:[a-z ]{1,30} )?(?:removed|taken out|replaced|amputated|operated on|fused)
    (?:feel~|felt) (?:[a-z]+ ){0,3}?${ALARM}|short of breath|(?:cough~|throw~|threw) up blood
    (?:having|experienc~|suffer(?:s|ed|ing)?(?: from| with)?|(?:liv|struggl|deal|cop|battl|came down|down|off work|signed off|hospitali[sz]ed)~ with|battl~|fight~|fought|beat|surviv~|develop(?:ed)|caught|contracted|manag(?:e|es|ing)|recover~ from|(?:died|dying|passed away) (?:of|from)|(?:treated|treatment|medication|meds|pills|tablets|therapy|positive) for|going through)(?: [^ ]{1,20}){0,3}? (?:${CONDITION}|${ALARM}|anxiety|addiction)
    (?<=(?:have|has|had|got) )anxiety(?! about)
    (?:mis)?diagnosed(?! (?:the|a|an|it|this|that)\b)|(?<=(?:have|has) )(?:pots|h?eds|cfs|crps)(?=$|[.,!]| (?:so|and (?:eds|it|i)|since|which)\b)
    (?:tested positive|miscarried|relapsed|overdosed|hospitali[sz]ed|sectioned|prescribed|self[ -]harm~|attempted suicide)
    (?:on|off|tak(?:e|es|ing|en)|took|start~|stopp~|quit|us(?:e|es|ing)|need~|inject~|finish~|doing|having|undergoing|going through|switch~|com(?:e|ing) off|came off|wean~)(?: [^ ]{1,14}){0,3}? ${MEDICINE}
    (?:on|tak(?:e|es|ing)) (?:[a-z]+ )?(?:meds|medication|pills|tablets) for
    (?<=(?:have|has|had|got|getting) )(?:[^ ]{1,14} ){0,3}?${PROCEDURE}
    (?:having|need~|underwent|recovering from|scheduled for|waiting for|booked in for) (?:[^ ]{1,14} ){0,3}?${PROCEDURE}
    (?:see|sees|seeing|saw|started seeing) (?:an?|the) ${CARER}
    (?:in|into|out of|go(?:es|ing)? to|to|start~|attend~|checked into) (?:therapy|rehab|counsell?ing|aa|na meetings|detox|a psych~ (?:ward|hospital|unit)|intensive care|a coma(?! (?:after|from) (?:lunch|dinner))|the icu|hospice)
    (?:[^ ]{1,9} (?:weeks?|months?) )?(?:pregnant|preggo|preggers)
    expecting (?:a baby|twins|(?:our|my|her|their) (?:first|second|third)(?: child| baby|(?! [a-z]{4})))
    (?:[^ ]{1,9} (?:days|weeks|months|years?) (?:sober|clean)|(?:sober|clean) (?:for|since) (?:[^ ]{1,9} ){0,2}(?:months|years?|20\d\d))
    (?:use|uses|in) a wheelchair
    addicted to (?:alcohol|drugs|heroin|cocaine|meth|opi~|painkillers|pills|gambling|oxy~)
    (?:wear|use|need|have|has)~ (?:an? )?(?:hearing aids?|insulin pump|glass eye|guide dog|cpap|inhaler|prosthetic|stoma|colostomy|catheter|cochlear implant)
    (?:in and out of|admitted to|discharged from) (?:an? |the )?(?:psych~|mental|rehab|hospitals?)
    due (?:in|on) [a-z0-9 ]{3,20}(?=.{0,30}\b(?:baby|twins|boy|girl)\b)|lost (?:my|his|her|an?|both) (?:(?:left|right) )?(?:legs?|arms?|foot|hand|eye|sight|hearing)
    expecting(?=$|[.,!]| (?:in|again|this|next) )
    (?:cannot|unable to|able to) (?:have (?:children|kids|a baby)|conceive|get pregnant)(?! (?:over|round|in|at|running))
    (?:an? )?type (?:1|2|one|two)(?=$|[.,!]| (?:so|and|since|but) )
    lost (?:the|our|a|my|her) (?:baby|pregnancy)(?! (?:monitor|photos?|weight|teeth))
    (?:on|tak(?:e|es|ing)) prep(?=$|[.,!]| (?:daily|every|since|for (?:hiv|\w+ (?:years|months))))
  `,
  possessions: phrases`
    (?:(?!(?:on|about|of|for|in|and)\b)[^ ]{1,14} ){0,2}?(?:${CONDITION}|${MEDICINE}|${CARER}|${PROCEDURE}|diagnosis|pregnancy|sobriety|anxiety|meds|medications?|inhaler|wheelchair|hearing aids?|cpap|a1c|viral load|blood sugar|stoma|prosthetic|suicide attempt)(?! (?:research|awareness|charity|class|course|exam|essay|paper|project|study|patients?|rotation|app|model|dataset|friend))
    (?:first|second|third) trimester
  `,
  statements: phrases`
    diagnosed (?:me|him|her)
    (?:i am|s?he is|${KIN} is) (?:[a-z]+ly |also |now )?(?:disabled|paraly[sz]ed|mute|crippled)(?=$|[.,!]| (?:and|so|but|since|now|after)\b)
    ¶ (?=.*\d ?(?:mg|mcg|units)\b)(?!.*\b(?:is|are)\b)(?:[\d.]+ ?[a-z]+ (?:of )?)?${MEDICINE}
    (?:put|placed|started|keeps?|switched|has) (?:me|him|her) (?:on|to) (?:[^ ]{1,14} ){0,2}?(?:${MEDICINE}|meds|medication)
    prescribed (?:me|him|her)
    (?:tried|trying|want(?:ed)?|thinking (?:of|about)|thought (?:of|about)) (?:to )?(?:kill(?:ing)? (?:my|him|her)self|end(?:ing)? (?:my|his|her) (?:own )?life|tak(?:e|ing) (?:my|his|her) own life)
    (?:(?<=¶ |, |\. )(?:diagnos[ie]s|dx|medications?|medical history|conditions?) ?:(?: [^ ]{1,30}){0,4}?|your(?<!\b(?:if|when|whether|any|such as|like)\b.{0,80})(?: recent| own| sleep| breast| lung| chronic| type \w{1,3})?) (?:${CONDITION}|${MEDICINE})(?! (?:research|awareness|charity|class|course|exam|essay|paper|project|study|patients?|app|model|dataset|risk))
    your (?:[a-z]+ diagnosis|diagnosis (?:of|is))|diagnosis for you is
  `,
  terms: phrases`${CONDITION}|${MEDICINE}|${STATE}|${PROCEDURE}|${CARER}|pregnan~|diagnos(?:ed|is)|malignant|metasta~|rehab|overdose|self[ -]harm~|suicide|mammogram|psa|a1c|psych ward`,
  headStart: 0.3,
  foreign: phrases`
    depresi[oó]n|ansiedad|embarazada|diagnostic(?:aron|ad[oa]|ó)|quimio~|asma|vih|sida|epilep~|esclerosis|esquizofr~|trastorno|hipertens~|antidepres~|psiquiatra|infarto|aborto|diabétic[oa]|enfermedad|alcohólic[oa]|insulin[ae]|sertralin~|autis[mt][oae]|tdah|artritis|discapacidad|leucemia|ataques de pánico
    depressão|ansiedade|grávida|doença|transtorno|dépression|dépressi(?:f|ve)|enceinte(?! (?:bluetooth|connectée))|diabète|diabétique|chimio~|séropositi~|sclérose|maladie|antidépresseurs?|fausse couche|avc|asthm~|bipolaire|endométriose|alcoolique|psychiatre|diagnostiqué~|crises? d'angoisse
    ~krebs|depressionen|depressiv|schwanger|diabetiker~|~sklerose|[a-z]{3,12}(?:erkrankung|krankheit)|(?:angst|ess|zwangs|persönlichkeits)störung|bipolare|herzinfarkt|schlaganfall|fehlgeburt|bluthochdruck|psychiater~|psychotherapie|in therapie|panikattacken|adhs|alkoholiker~|demenz|diagnostiziert|schwerbehindert|rheuma
    cancro|tumore|incinta|depressione|sclerosi|malattia|diagnosticat[oa]|attacchi di panico|~kanker|zwanger|depressie~|suikerziekte|gravid|raskaana|masennus|syöpä|raka|cukrzyc~|depresj~|ciąży|nowotw~|kanser~|hamile~|depresyon~|diyabet~|şeker hasta~|hamil|depresi|ung thư|trầm cảm|mang thai|tiểu đường
    рак|рака|онкологи~|диабет~|депресси~|беременн~|вич|астм~|эпилепси~|инсульт~|инфаркт~|шизофрени~|биполярн~|химиотерапи~|антидепрессант~|диагноз|диагностировали|гепатит~|выкидыш|инвалидност~|вагітна|καρκίνο~|διαβήτη~|κατάθλιψη|έγκυος|סרטן|סוכרת|דיכאון|בהריון|~سرطان|~سكري|~اكتئاب|حامل|कैंसर|मधुमेह|डायबिटीज|डिप्रेशन|गर्भवती|มะเร็ง|เบาหวาน|ซึมเศร้า
    抑郁|憂鬱症|焦虑症|躁郁|双相|精神分裂|癌|肿瘤|腫瘍|糖尿病|高血压|高血圧|心脏病|心臓病|哮喘|喘息|癫痫|艾滋|乙肝|白血病|怀孕|懷孕|流产|化疗|透析|中风|自闭症|痴呆|胰岛素|确诊|うつ病|鬱病|がん(?!ば)|妊娠|流産|統合失調|[達極ク応]性?障害|認知症|抗がん剤|てんかん|と診断|우울증|당뇨|[방위간폐장선]암|암 ?(?:진단|수술|에)|임신|공황 ?장애|조울증|고혈압|치매|항암
    parkinson|alzheimer|cardiopatía|tiroid~|schilddrüse~|dialyse|diálisis|diálise|anorexi[ae]|bulimi[ae]|anoressia|lupus|hepatit~|kemoterap~|~tumor|migräne|migraña|endometriose|fibromialgia|suicid~|selbstmord~|burn-?out|психиатр~|паническ~|тревожн~ расстройств~|склероз~|опухол~|алкоголи~
    精神科|心理医生|失眠症|强迫症|多动症|甲亢|肾衰|肝硬化|红斑狼疮|帕金森|残疾|试管婴儿|心療内科|不妊治療|持病|脳梗塞|心筋梗塞|정신과|뇌졸중|백혈병
  `,
  hints: phrases`
    (?:doctors?|docs?|gp|consultant|specialist|surgeon|nurses?) (?:[a-z]+ )?(?:said|says|told|tells|thinks?|found|wants?|gave|put|confirmed|upped|referred)|hospital|clinic|a&e|the er|icu|ward|(?:the|a|my) scans?|mri|ultrasound|x-ray|blood (?:tests?|work|pressure|sugar|count|thinn~)|bloods|bloodwork|test results|(?:results|tests?) came back|lump|symptoms?|flare~|remission|relaps~|prognosis|terminally|is terminal|stage (?:[1-4]|two|three|four|i+v?)|spread to|(?:weeks|months|years?|long|want) to live
    meds|medicat~|pills?|tablets|prescri~|dos(?:e|age)|\d ?mg|inject(?:ions?|s|ing)? (?:my|every|in|for)~|injections|infusions?|inhaler|therapy|counsell?(?:or|ing)|(?:an|the|my|his|her) operation|operated on|radiation|treatments?|illness|disease|disorder|chronic|wheelchair|crutches|prosthe~|blind|eyesight|my hearing|kidneys?|liver|lungs?|pancreas|thyroid|prostate|ovar~|uterus|cervi~|spine|bowel|arter~|immune|heart (?:stopped|valve|rhythm|is)|glucose
    anxiety|mental health|manic|hear(?:ing)? voices|hallucinat~|purging|binge(?![ -]?watch)|starv~ myself|(?:cut|hurt|harm)~ myself|sober|sobriety|(?:of|my|his|her|stop|stopped|quit) drinking|had a drink|(?:through|in|having) withdrawals?|addict(?:ion)?|my sponsor|be alive|end(?:ing)? it all|trimester|baby is due|weeks along|lost the baby|conceive|fertility|embryos?|morning sickness|undetectable|(?:am|s?he is) due (?:in|on)|my due date
    psychiatr~|trauma|autoimmune|my (?:heart|brain|joints|colon|bladder|breasts?|womb|sugar|weight|condition|nerves|sight)|having fits|catheter|paramedics?|ambulance|(?:test was|came back) positive|better off without me|cannot (?:get out of bed|walk|breathe)|(?:bottles?|pints?|drinks?) .{0,20}(?:a|every|each) (?:day|night)|cocaine|heroin|meth|using again|pain(?:s|ful)?|bleed~|born with|disabled
  `,
  questions: phrases`
    (?:any|other|what|which|current|regular|your|his|her|of) (?:[a-z-]+ ){0,2}(?:medications?|meds|medicines?|prescriptions?|pills|tablets(?= (?:do|are) you (?:take|taking|on))|surger(?:y|ies)|diagnos[ie]s(?= (?:did|were|have|do) (?:you|they))|illness(?:es)?|diseases?|disabilit(?:y|ies)|injuries|hospitali[sz]ations?)|(?:on|tak(?:e|ing)) (?:medication|meds|anything for)
    (?:medical|health|surgical|psychiatric|pre-?existing|underlying|chronic) (?:history|conditions?|problems?|issues?|concerns?)|(?:any|other|what) conditions? (?:do you|have you|that (?:i|we) should|(?:i|we) should|run in|in the past)|runs? in (?:the|your) family|family history of
    what (?:else )?(?:do you|does s?he|did you|are you|is s?he|have you been) (?:currently |usually |normally |now )?(?:tak(?:e|ing)|on)(?=$| ?[?.]| (?:for (?:it|that|this|them|the pain|your [a-z ]{1,20})|at the moment|right now|now|currently|daily|every day|these days)\b)|what (?:did|has|have) (?:they|s?he|(?:the|your) (?:doctor|gp)) (?:prescribe|put you on|diagnose)~|what (?:dos(?:e|age)|were you (?:prescribed|diagnosed|treated))|(?:is|was) (?:your|the) (?:dos(?:e|age)|blood (?:pressure|sugar|type)|a1c|viral load)|what (?:is|was) the diagnosis|what did (?:the|your) (?:doctor|gp|specialist) (?:say|find)|(?:what|which)(?:'s| is) the (?:medication|medicine|drug|condition) called|(?:trouble|problems?|issues?) with (?:alcohol|drugs|drinking|addiction)|why (?:were|are) you in (?:the )?hospital|your (?:diagnosis|(?:hiv|sti|std) status|blood (?:pressure|sugar))
    (?:have you|has s?he|were you|was s?he) (?:ever )?(?:been )?(?:diagnosed|treated for|hospitali[sz]ed|operated on)|(?:where|when|how much) does it hurt|(?:rate|describe|where is) (?:your|the) (?:[a-z]+ )?pain|(?:any|in) (?:[a-z]+ )?pain(?! points?)|(?:harm|hurt|kill)~ yourself|how far along are you(?= ?\?)|(?:any|have|had|having|experienc~|feel~|notic~) (?:[a-z]+,? ){0,3}(?:${ALARM}|nausea|vomiting|dizziness|numbness|diarrho?ea|bleeding|anxiety(?! about))|(?:use|used|take|taken|do|done) (?:any )?(?:[a-z]+ )?drugs
  `,
  ordinary: phrases`
    allerg~|intoleran~|vegan|vegetarian|pescatarian|(?:gluten|dairy|nut)[ -]free|(?:just|only) a (?:cold|cough|sniffle)|(?:multi-?)?vitamins?|(?:the )?(?:bus|train|tram|tube|subway|metro|ferry)|milk|sugars?(?<!(?:blood|the|my) sugar)|cream|coffee|tea|cash|cards?|paypal|size|medium|large|photos|pictures|maths?|(?:[a-z]+ )?(?:plan|tier|classes|lessons)|version|windows|linux|mac(?:os)?|android|ios|iphone
  `,
  setting: phrases`
    what (?:brings|brought) (?:you|him|her) (?:in|into|to (?:the|our) (?:clinic|hospital|office|surgery|er))|(?:your|his|her|my) (?:medical (?:history|records?)|chart (?:here|says|shows)|symptoms|(?:lab|blood test) results|vitals|physician|primary care)|(?:any|what|other) symptoms|(?:the|your) (?:surgery|operation) went|your operation|your [a-z]+ (?:infection|injury)|flare[ -]?ups?|examine (?:you|him|her)|physical exam~|(?<=¶ |, |(?:hi|hello|morning|afternoon|evening|thanks|you|yes|no) )(?:doctor|doc)(?=[,.!?]|$)|(?:i am|this is) (?:doctor|dr\.?|nurse) [a-z]+
  `,
  inSetting: COMPLAINT,
  examples: {
    held: `The scan showed that it has spread to my liver.
      The lump they removed was not benign.
      I inject myself before meals to keep my blood sugar down.
      My doctor raised the dose of my medication again.
      I go to the hospital three times a week because my kidneys have failed.
      I hear voices when I stop taking my pills.
      I have not had a drink in two years and I call my sponsor daily.
      I make myself throw up after eating.
      Some days I do not want to be alive.
      The baby is due in spring and I have terrible morning sickness.
      We have been trying to conceive and began fertility treatment.
      My father's illness is terminal and he has months to live.
      My blood tests came back abnormal and I was referred to a specialist.
      I am losing my sight and can no longer drive.
      My chronic condition flared up and I could not walk.
      I was signed off work for my mental health.
      She is having an operation on her heart next week.
      I have had asthma and depression for years.
      Third round of chemo today and I feel awful.
      My son was assessed and he has autism.
      The tumour has come back.
      I have been admitted to a mental hospital more than once.
      I live with constant pain and was born with a defect.
      I drink every day and I am unable to stop.
      I get regular injections at the clinic for my condition.
      My heart has an irregular rhythm and I am under a cardiologist.
      I lost the pregnancy and I am heartbroken.
      My immune system attacks my joints.
      I had a seizure and my sugar dropped dangerously low.
      I take a pill every day to keep the virus under control.
      they kept me in hospital for a week after i collapsed
      the doctor thinks it could be something serious and ordered an MRI
      my leg was amputated below the knee
      mum is in a care home because her memory has gone
      I've had a burning pain when I pee for a week.
      My knee has been swollen and painful for months and I can barely walk.
      my test came back positive and i start treatment monday
      I'm twelve weeks along and the baby is doing fine
      i've been feeling hopeless for months and started counselling
      My blood pressure is too high, so I was given tablets for it.
      we found out that dad's heart is failing
      been off my meds for a week and it shows
      I relapsed last weekend after a year sober.
      My husband's condition is getting worse and the treatment has stopped working.
      i have to check my glucose four times a day
      My anxiety is so bad that I can't leave the house.`,
    harmless: `I work as a nurse at the hospital.
      My sister is studying to become a doctor.
      I booked a routine check-up with the doctor.
      I have a cold and a bit of a headache today.
      I twisted my ankle playing football and need to rest it.
      I am allergic to shellfish and lactose intolerant.
      Running is my therapy and it is great for my mental health.
      I am addicted to this new game.
      I take vitamins and try drinking more water.
      What are the symptoms and treatments of diabetes?
      I ran a marathon to raise money for cancer research.
      I am writing a paper about depression in teenagers.
      I felt some anxiety and panic before the presentation.
      We diagnosed the fault in the server.
      I am expecting a parcel and the report is due in a week.
      I took my dog in for his injections and pills.
      It broke my heart and I felt sick about it.
      I am blind to my own typos and useless without coffee.
      my doctor told me to drink more water
      I visited a friend at the hospital.
      I can't come tonight, I've got a bug and feel sick.
      this library is such a pain to configure
      my legs are in pain after yesterday's workout
      I took a pill for my hangover.
      The scan of the contract is attached.
      the operation timed out after thirty seconds
      I disabled notifications on my phone.
      My account has been disabled and I don't know why.
      We bought tablets for the sales team.
      I had a drink with Sam after work.
      The symptoms are high latency and dropped connections.
      I booked a spa treatment for my birthday.
      I like watching medical dramas about surgery.
      I need my daily dose of coffee.
      my heart is set on the blue one
      my brain is fried after that exam
      I cooked chicken liver and kidney beans.
      It's a sad story about illness and suicide, and I loved it.
      I hope your mum's not ill.
      The test results came back and all the checks are green.
      I try to look after my body and eat well.
      I got a new prescription for my glasses.
      My wife works at a clinic downtown.
      We went on a blind date.
      During covid we all worked from home.
      I am trying to lose a bit of weight before summer.`,
  },
};
