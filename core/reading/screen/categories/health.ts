import { phrases } from '../phrases.ts';
import type { Rules } from './rules.ts';

const CONDITION = phrases`
  cancer|tumou?rs?|leuka?emia|[a-z]{2,12}(?:noma|phoma|coma|eloma|stoma)|(?:pre-?)?diabetes|t[12]d|asthma|copd|emphysema|epilepsy|seizures?|migraines?|hiv|aids|herpes|chlamydia|gonorrho?ea|syphilis|hpv|an? st[di]|hep [abc]|tb|malaria|pneumonia|(?:long )?covid|shingles|sepsis|lyme
  [a-z]{2,14}itis|(?!diagnosis|prognosis|hypnosis|symbiosis|osmosis|metamorphosis|apotheosis|m[ei]+t?osis)[a-z]{2,14}osis|(?!academia|bohemia)[a-z]{1,14}a?emia|[a-z]{3,12}(?:opathy|plegia|myalgia|uralgia|thyroidism)|psoriasis|eczema|lupus|gout|ibs|ibd|gerd|crohn§?'?s?|co?eliac|pcos|ms|als|mnd|me/cfs|chronic (?:[a-z]+ )?(?:pain|fatigue|illness)|sickle cell|ha?emophilia|hashimoto§?'?s?|sciatica|hernia|ulcers?|tinnitus|vertigo|cataracts?|apno?ea|narcolepsy|insomnia|incontinence
  parkinson§?'?s|alzheimer§?'?s|huntington§?'?s|dementia|cerebral palsy|dystrophy|hypertension|(?:high|low) (?:blood pressure|cholesterol)|heart (?:attack|failure|condition|murmur|problems?|defect)|a-?fib|arrhythmia|angina|aneurysm|(?:a|mini|second) stroke|blood clots?|(?:kidney|liver|renal) (?:failure|stones?|problems?|damage)|gallstones|concussion|brain injury|(?:herniated|slipped) disc|(?:under|over)active thyroid|fibroids|hearing loss
  (?:[a-z'§]{2,20} )(?:disease|disorder|syndrome)|(?:medical|chronic|autoimmune|genetic|terminal|mental|thyroid|skin|lung) (?:health )?(?:condition|illness|issues?|problems?)|disability|infertility|erectile dysfunction|miscarriages?|miscarried|abortion|stillbirth|ectopic pregnancy|(?:peri)?menopause
  depression|(?:social|generali[sz]ed|severe|chronic|crippling|bad|health) anxiety|(?:panic|anxiety) attacks?|bipolar|schizo~|c?-?ptsd|ocd|adhd|bpd|autism|asperger§?'?s|dys(?:lex|prax|phor|calcul)ia|tourette§?'?s|anorexia|bulimia|agoraphobia|(?:nervous|mental) breakdown|suicidal (?:thoughts|ideation)|alcoholism|(?:drug|alcohol|opioid|gambling|heroin|cocaine|substance|drinking) (?:addiction|problem|habit|abuse|dependen~)
`;

const MEDICINE = phrases`
  anti-?(?:depressant|psychotic|retroviral|convulsant)s?|s[sn]ris?|benzos?|statins?|beta.?blockers?|blood thinners?|mood stabili[sz]ers?|immunosuppressants?|sleeping pills|opioids|insulin|chemo(?:therapy)?|radi(?:o|ation )therapy|dialysis|hrt|ivf|birth control|lithium|methadone|suboxone|naltrexone|buprenorphine
  [a-z]{2,10}(?:oxetine|alopram|traline|faxine|azepam|azolam|apine|peridone|iprazole|triptyline|statin|sartan|opril|ipril|olol|dipine|formin|glutide|gliflozin|thyroxine|umab|ximab|tinib|ovir|xaban|triptan|trigine|phenidate|oprazole|codone)
  prozac|zoloft|lexapro|wellbutrin|bupropion|effexor|cymbalta|xanax|valium|klonopin|ativan|seroquel|abilify|lamictal|trazodone|adderall|ritalin|vyvanse|concerta|ozempic|wegovy|mounjaro|warfarin|eliquis|lipitor|synthroid|humira|methotrexate|prednis(?:ol)?one|gabapentin|pregabalin|keppra|tamoxifen|truvada|biktarvy|viagra|accutane|tramadol|albuterol|ventolin
`;

const CARER = phrases`(?:onc|cardi|neur|rheumat|endocrin|nephr|ur|gastroenter|ha?emat|pulmon|psych)ologist|psychiatrist|(?:psycho)?therapist|shrink|midwife|obstetrician|ob-?gyn`;
const PROCEDURE = phrases`[a-z]{2,12}(?:ectomy|oscopy|plasty|ostomy)|biopsy|transplant|(?:heart|triple|double|gastric) bypass|(?:hip|knee) replacement|surgery|c-section|pacemaker|stents?|amputation`;
const STATE = phrases`
  (?:pre-?)?diabetic|asthmatic|epileptic|ana?emic|autistic|dyslexic|bipolar|schizophrenic|anorexic|bulimic|depressed|suicidal|alcoholic|(?:drug |heroin |recovering )addict|infertile|immunocompromi[sz]ed|neurodivergent|co?eliac|(?:hiv|hep [bc]|brca\d?)[ -]?(?:positive|\+)|(?:terminally|chronically|mentally|seriously) ill
  (?:legally|partially|going|registered) (?:blind|deaf)|deaf|hard of hearing|visually impaired|(?:physically|registered|permanently) disabled|paraly[sz]ed from|[a-z]{4,6}plegic|amputee|wheelchair user|(?:cancer|stroke) (?:survivor|patient)|on the (?:autism )?spectrum|in remission
`;

export const health: Rules = {
  category: 'health',
  idioms: phrases`
    (?:am|is|are|'s) an? cancer(?! (?:surv|pat))|cancer (?:sun|moon|rising|season|zodiac)|(?:sign|zodiac|sun|moon|rising|tropic) (?:is |in |of )?(?:an? )?cancer|(?:sternzeichen|aszendent|signo|signe|segno|гороскоп~|зодиак~) … (?:krebs|cáncer|cancro|рак)|(?:sternzeichen|signo) (?:krebs|cáncer)|soy cáncer|sou de câncer|je suis cancer|ich bin (?:ein )?krebs
    (?:gave|give|gives|giving) (?:me|us|him|her) (?:an? )?(?:[a-z]+ )?(?:heart attack|stroke|aneurysm|migraine|ptsd|cancer|diabetes|anxiety|depression|ulcer)|(?:nearly|almost|practically|about to|going to|gonna) ha(?:d|ve) an? (?:heart attack|stroke|aneurysm|seizure|panic attack)|(?:a )?stroke of|(?:so|bit|little|kinda) (?:ocd|adhd|bipolar)|ocd about|(?:great|tropical|economic|post-[a-z]+) depression|depressed (?:about|that|by|over) (?:the|how|this)
    impost[eo]r syndrome|(?:stockholm|shiny object|main character|empty nest|invented here) syndrome|senioritis|pregnant pause|(?:retail|plant|garden) therapy|(?:physical|massage|beauty|speech) therapist|tree surgery|(?:visual|teaching|study|memory|band)[ -]aids|(?<!hearing )aids (?:in|the|digestion|with)|\d ?(?:ms|tb)|ms\.? (?:[a-z]+§|word|teams|office|excel|paint|sql|access|project|degree|in)|ms\.|lithium[ -](?:ion|batter~)|(?:pre|post|during|since|before|after)[ -]covid|(?:meal|exam|interview) prep|(?:co?eliac|diabetic)[ -]friendly
    vaccinated against [a-z ]{3,30}|(?:[a-z]+ ){1,2}(?:vaccine|vaccination|jab)s?
  `,
  identities: STATE,
  predicates: phrases`
    (?<=(?:have|has|had|got|get|gets|getting|'s) (?:[a-z]+ly )?)(?:(?!(?:about|on|of|for|to|in|at|with|no|read|seen|heard|studied|the|been|[a-z]+ing)\b)[^ ]{1,20} ){0,3}?${CONDITION}(?! (?:research|awareness|charity|screening|vaccine|jab|shot|booster|test|ward|patients?|project|question|exam))
    (?:having|suffer(?:s|ed|ing)?(?: from| with)?|(?:liv|struggl|deal|cop|battl|came down|down|off work|signed off|hospitali[sz]ed)~ with|battl~|fight~|fought|beat|surviv~|develop(?:ed)|caught|contracted|manag(?:e|es|ing)|recover~ from|(?:died|dying|passed away) (?:of|from)|(?:treated|treatment|medication|meds|pills|tablets|therapy|positive) for|going through)(?: [^ ]{1,20}){0,3}? (?:${CONDITION}|anxiety|addiction)
    (?<=(?:have|has|had|got) )anxiety(?! about)
    (?:mis)?diagnosed(?! (?:the|a|an|it|this|that)\b)
    (?:tested positive|miscarried|relapsed|overdosed|hospitali[sz]ed|sectioned|prescribed|self[ -]harm~|attempted suicide)
    (?:on|off|tak(?:e|es|ing|en)|took|start~|stopp~|quit|us(?:e|es|ing)|need~|inject~|finish~|doing|having|undergoing|going through|switch~|com(?:e|ing) off|came off|wean~)(?: [^ ]{1,14}){0,3}? ${MEDICINE}
    (?:on|tak(?:e|es|ing)) (?:[a-z]+ )?(?:meds|medication|pills|tablets) for
    (?<=(?:have|has|had|got|getting) )(?:[^ ]{1,14} ){0,3}?${PROCEDURE}
    (?:having|need~|underwent|recovering from|scheduled for|waiting for|booked in for) (?:[^ ]{1,14} ){0,3}?${PROCEDURE}
    (?:see|sees|seeing|saw|started seeing) (?:an?|the) ${CARER}
    (?:in|into|out of|go(?:es|ing)? to|to|start~|attend~|checked into) (?:therapy|rehab|counsell?ing|aa|na meetings|detox|a psych~ (?:ward|hospital|unit)|intensive care|the icu|hospice)
    (?:[^ ]{1,9} (?:weeks?|months?) )?pregnant
    expecting (?:a baby|twins|(?:our|my|her|their) (?:first|second|third)(?: child| baby|(?! [a-z]{4})))
    (?:[^ ]{1,9} (?:days|weeks|months|years?) (?:sober|clean)|(?:sober|clean) (?:for|since) (?:[^ ]{1,9} ){0,2}(?:months|years?|20\d\d))
    (?:use|uses|in) a wheelchair
    addicted to (?:alcohol|drugs|heroin|cocaine|meth|opi~|painkillers|pills|gambling|oxy~)
    (?:wear|use|need)~ (?:an? )?(?:hearing aids?|insulin pump|cpap|inhaler|prosthetic|stoma|colostomy|catheter|cochlear implant)
    (?:in and out of|admitted to|discharged from) (?:an? |the )?(?:psych~|mental|rehab|hospitals?)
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
    (?:put|started|keeps?|switched|has) (?:me|him|her) (?:on|to) (?:[^ ]{1,14} ){0,2}?(?:${MEDICINE}|meds|medication)
    prescribed (?:me|him|her)
    (?:tried|trying|want(?:ed)?|thinking (?:of|about)|thought (?:of|about)) (?:to )?(?:kill(?:ing)? (?:my|him|her)self|end(?:ing)? (?:my|his|her) (?:own )?life|tak(?:e|ing) (?:my|his|her) own life)
    (?<=¶ |, |\. )(?:diagnos[ie]s|dx|medications?|medical history|conditions?) ?:(?= … (?:${CONDITION}|${MEDICINE})| (?:${CONDITION}|${MEDICINE}))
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
    doctors?|docs? (?:said|says)|gp|consultant|specialist|surgeon|hospital|clinic|a&e|the er|icu|ward|scans?|mri|ultrasound|x-ray|blood (?:tests?|work|pressure|sugar|count|thinn~)|bloods|bloodwork|test results|(?:results|tests?) came back|lump|symptoms?|flare~|remission|relaps~|prognosis|terminal(?:ly)|stage (?:[1-4]|two|three|four|i+v?)|spread to|to live
    meds|medicat~|pills?|tablets|prescri~|dos(?:e|age)|\d ?mg|inject~|infusions?|inhaler|therapy|counsell?(?:or|ing)|operation|operated|radiation|treatments?|illness|disease|disorder|chronic|disabled|wheelchair|crutches|prosthe~|blind|(?:eye)?sight|my hearing|kidneys?|liver|lungs?|pancreas|thyroid|prostate|ovar~|uterus|cervi~|spine|bowel|arter~|immune|heart (?:stopped|valve|rhythm|is)|glucose
    anxiety|mental health|manic|panic|hear(?:ing)? voices|hallucinat~|purg~|binge(?!-?watch)|starv~ myself|(?:cut|hurt|harm)~ myself|sober|sobriety|drinking|a drink|withdrawal|addict~|sponsor|be alive|end(?:ing)? it|trimester|baby is due|due in|weeks along|expecting|lost the baby|conceive|fertility|embryos?|morning sickness|undetectable
    psychiatr~|trauma|autoimmune|my (?:heart|brain|joints|colon|bladder|breasts?|womb|leg|sugar|weight|condition|nerves|sight|body|head)|fits|glucagon|epipen|catheter|nurses?|paramedics?|ambulance|tested|positive|due (?:date|on)|am due|better off|without me|cannot (?:stop|get out of bed|walk|sleep|eat)|vodka|cocaine|heroin|meth|using again|unwell|ill|sick(?:ness)?|pain|bleed~|born with
  `,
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
      I take a pill every day to keep the virus under control.`,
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
      I am blind to my own typos and useless without coffee.`,
  },
};
