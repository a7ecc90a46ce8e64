/** The words of medicine. An ending counts alone only where few names and everyday words share it. */
import { phrases } from '../phrases.ts';

const ORGAN = phrases`
  heart|lungs?|liver|kidneys?|renal|cardiac|pancreas|spleen|gall ?bladder|bladder|bowels?|colon|stomach|intestines?|appendix|tonsils|adenoids|thyroid|prostate|uterus|womb|ovar(?:y|ies)|cervix|breasts?|testicles?|lymph nodes?|spine|spinal|brain|arter(?:y|ies)|retinas?
`;
const LIMB = phrases`
  neck|shoulders?|arms?|elbows?|wrists?|hands?|fingers?|thumbs?|chest|ribs?|(?:lower |upper |low )?back|hips?|pelvis|groin|legs?|thighs?|knees?|calf|ankles?|foot|feet|toes?|jaw|skull|collarbone|femur|joints?|eyes?|ears?|nose|throat|abdomen|belly
`;
export const BODY = phrases`(?:(?:left|right) )?(?:${ORGAN}|${LIMB})`;

export const CONDITION = phrases`
  cancers?|tumou?rs?|(?:[a-z]{0,8}carcin|melan|lymph|[a-z]{0,8}sarc|myel|glauc|[a-z]{0,8}blast|gli|mesotheli|aden|meningi|ha?emat|neur|lip|[a-z]{3,8}cyt)omas?|(?:pre-?)?diabetes|t[12]d|asthma|copd|emphysema|epilepsy|seizures?|migraines?|hiv|aids|herpes|chlamydia|gonorrho?ea|syphilis|hpv|an? st[di]|hep [abc]|tb|malaria|pneumonia|(?:long )?covid|shingles|sepsis|lyme|mrsa|utis?|polio|jaundice
  [a-z]{3,14}itis|(?!diagnosis|prognosis|hypnosis|symbiosis|osmosis|metamorphosis|apotheosis|m[ei]+t?osis)[a-z]{3,14}osis|(?!academia|bohemia)[a-z]{2,14}a?emia|(?!homeo|naturo|osteo)[a-z]{3,12}opathy|[a-z]{3,12}(?:plegia|myalgia|uralgia|thyroidism|cardia|plasia|penia)|(?:lymph)?o?edema|psoriasis|eczema|rosacea|alopecia|vitiligo|lupus|gout|ibs|ibd|gerd|(?:acid|o?esophageal) reflux|crohn§?'?s?|co?eliac|pcos|ms|als|mnd|me/cfs|chronic (?:[a-z]+ ){0,2}(?:pain|fatigue|illness|headaches?)|sickle cell|ha?emophilia|hashimoto§?'?s?|sciatica|hernias?|ulcers?|polyps|ha?emorrhoids|tinnitus|vertigo|cataracts?|macular degeneration|apno?ea|narcolepsy|insomnia|incontinence|carpal tunnel|spina bifida|tremors|obesity|pre-?eclampsia|ovarian cysts?
  parkinson§?'?s|alzheimer§?'?s|huntington§?'?s|dementia|aphasia|(?:cerebral|bell§?'?s) palsy|dystrophy|hypertension|(?:high|low|elevated) (?:blood (?:pressure|sugar)|cholesterol)|heart (?:attacks?|murmur)|a-?fib|(?:atrial|ventricular) (?:fibrillation|flutter)|arrhythmia|angina|aneurysm|embolism|infarction|cardiac arrest|chf|ckd|esrd|dvt|(?:a|mini|second|two) strokes?|cerebrovascular accident|blood clots?|(?:${ORGAN}) (?:failure|stones?|problems?|issues?|trouble|damage|condition|infections?|defect)|urinary tract infections?|gallstones|concussion|(?:brain|head|spinal(?: cord)?) injury|(?:herniated|slipped|bulging) dis[ck]s?|torn (?:acl|meniscus|rotator cuff|ligament)|(?:under|over)active thyroid|fibroids|(?:hearing|vision|memory) loss
  (?:[a-z'§]{2,20} )(?:disease|disorder|syndrome)|(?:medical|chronic|autoimmune|genetic|terminal|mental|skin|neurological|psychiatric|health) (?:health )?(?:condition|illness|issue|problem)(?:e?s)?|disability|infertility|erectile dysfunction|miscarriages?|miscarried|abortion|stillbirth|ectopic pregnancy|(?:peri)?menopause
  depression|(?:social|generali[sz]ed|severe|chronic|crippling|bad|health) anxiety|(?:panic|anxiety) attacks?|bipolar|schizo~|c?-?ptsd|ocd|adhd|bpd|autism|asperger§?'?s|dys(?:lex|prax|phor|calcul)ia|tourette§?'?s|anorexia|bulimia|agoraphobia|(?:nervous|mental) breakdown|suicidal (?:thoughts|ideation)|alcoholism|(?:drug|alcohol|opioid|gambling|heroin|cocaine|substance|drinking) (?:addiction|problem|habit|abuse|dependen~)
`;

/** Prescribed medicines: their classes, the stems of their generic names, and common brands. */
export const MEDICINE = phrases`
  anti-?(?:depressant|psychotic|retroviral|convulsant|coagulant)s?|s[sn]ris?|benzos?|statins?|beta.?blockers?|blood thinners?|diuretics?|mood stabili[sz]ers?|immunosuppressants?|sleeping pills|(?:blood pressure|cholesterol|heart|thyroid|seizure|anxiety) (?:meds|medications?|medicine|pills|tablets)|opioids|insulin|glucagon|chemo(?:therapy)?|radi(?:o|ation )therapy|immunotherapy|dialysis|hrt|ivf|birth control|lithium|methadone|suboxone|naltrexone|buprenorphine
  [a-z]{2,10}(?:oxetine|alopram|traline|faxine|azepam|azolam|[tzn]apine|peridone|peridol|piprazole|triptyline|pramine|statin|sartan|opril|ipril|lapril|zepril|dipine|formin|glutide|patide|gliflozin|gliptin|glitazone|thyroxine|umab|ximab|tinib|ovir|[ai]navir|gravir|xaban|gatran|grel|triptan|trigine|racetam|azepine|phenidate|fetamine|oprazole|codone|morphone|thiazide|semide|lactone|lukast|[ai]sone|sonide|dronate|setron|afil|asteride|ulosin|azosin|platin|taxel|rubicin|trozole|floxacin|thromycin|cycline|conazole|idazole)|(?:meto|ate|pro|biso|nebi|nad|tim|labet|sot|carve)[a-z]{0,5}lol
  bupropion|buspirone|trazodone|zolpidem|zopiclone|clonidine|valproate|topiramate|phenytoin|levodopa|donepezil|memantine|warfarin|heparin|digoxin|amiodarone|nitroglycerin|ezetimibe|glipizide|gliclazide|allopurinol|colchicine|methotrexate|hydroxychloroquine|azathioprine|tacrolimus|mesalamine|prednisolone|gabapentin|pregabalin|baclofen|tamoxifen|isotretinoin|tramadol|codeine|morphine|albuterol|salbutamol|o?estradiol|progesterone|disulfiram
  prozac|zoloft|lexapro|celexa|paxil|wellbutrin|effexor|cymbalta|xanax|valium|klonopin|ativan|ambien|seroquel|abilify|risperdal|zyprexa|lamictal|depakote|topamax|keppra|dilantin|lyrica|neurontin|aricept|adderall|ritalin|vyvanse|elvanse|concerta|ozempic|wegovy|mounjaro|jardiance|januvia|lantus|humalog|novolog|eliquis|xarelto|coumadin|plavix|lipitor|crestor|zocor|norvasc|cozaar|diovan|toprol|lasix|nexium|synthroid|humira|enbrel|remicade|plaquenil|truvada|descovy|biktarvy|valtrex|viagra|cialis|flomax|accutane|vicodin|percocet|oxycontin|ventolin|advair|symbicort|spiriva
`;

export const CARER = phrases`(?:onc|cardi|neur|rheumat|endocrin|nephr|ur|gastroenter|ha?emat|pulmon|psych)ologist|psychiatrist|(?:psycho)?therapist|shrink|midwife|obstetrician|ob-?gyn`;

export const PROCEDURE = phrases`
  [a-z]{2,12}(?:ectomy|plasty|ostomy|otomy)(?<!dichotomy)|(?:colon|end|gastr|arthr|lapar|bronch|cyst|colp)oscopy|biopsy|transplant|(?:heart|triple|double|quadruple|gastric|coronary) bypass|(?:hip|knee|valve|shoulder) replacement|(?:acl|hernia|rotator cuff|meniscus) (?:repair|reconstruction)|spinal fusion|tubal ligation|blood transfusions?|surger(?:y|ies)|c[ -]?section|ca?esarean|pacemaker|stents?|amputation
`;

export const STATE = phrases`
  (?:pre-?)?diabetic|asthmatic|epileptic|ana?emic|hypertensive|autistic|dyslexic|bipolar|schizophrenic|anorexic|bulimic|depressed|suicidal|alcoholic|(?:drug |heroin |recovering )addict|infertile|obese|immunocompromi[sz]ed|neurodivergent|co?eliac|(?:hiv|hep [bc]|covid|brca\d?)[ -]?(?:positive|\+)|(?:terminally|chronically|mentally|seriously) ill
  (?:legally|partially|going|registered) (?:blind|deaf)|deaf(?:-?blind)?|colou?r[ -]?blind|hard of hearing|(?:visually|hearing)[ -]impaired|partially sighted|(?:physically|registered|permanently) disabled|paraly[sz]ed from|[a-z]{4,6}plegic|amputee|bedridden|housebound|wheelchair[ -](?:user|bound)|(?:cancer|stroke) (?:survivor|patient)|on the (?:autism )?spectrum|in remission
`;

/** Symptoms that nobody mentions in passing. */
export const ALARM = phrases`
  chest (?:pains?|tightness)|short(?:ness)? of breath|(?:trouble|difficulty) (?:in )?(?:breathing|swallowing|urinating)|palpitations|blood in (?:my|his|her|the) (?:urine|pee|stools?|poo|vomit)|(?:rectal|vaginal|internal) bleeding|fainting spells|blackouts|hallucinations|slurred speech|(?:numbness|tingling|weakness|swelling|a lump) (?:in|on) (?:my|his|her|both)
`;

/** Symptoms and care, which say something once the talk is of someone's health. */
export const COMPLAINT = phrases`
  ${ALARM}|pain(?:s|ful)?|hurt(?:s|ing)?|ach(?:es?|ing|y)|[a-z]{3,8}aches?|sore(?:ness)?|swollen|swelling|numb(?:ness)?|tingl~|dizz~|light-?headed~|nause~|vomit~|throw(?:ing|s)? up|threw up|diarrho?ea|constipat~|heartburn|bloat~|cramp~|fevers?|chills|cough~|wheez~|congest~|rash(?:es)?|itch~|bleed~|bruis~|lumps?|cysts?|fatigue~|faint(?:ed|ing)|passed out|shak(?:ing|y)|jerk(?:y|ing)|spasms?|stiff(?:ness)?|blurr~|infect~|inflam~|injur~|fractur~|sprain~|wounds?|flare~|symptoms?|side effects?|(?:lost|losing|gained|gaining) (?:[a-z]+ ){0,3}(?:weight|balance)|(?:cannot|not|trouble|difficulty) (?:sleep|breath|walk|eat|swallow)~|urin~|pee(?:ing)?|stools?|my (?:periods?|memory|vision|appetite|mood)
  (?:my|his|her|the|both) (?:(?:left|right) ${BODY}|${ORGAN})|(?:my|his|her|both) ${BODY}|blood (?:pressure|sugar|tests?|work|count)|glucose|cholesterol|\d ?(?:mg|mcg)|mg|milligrams?|dos(?:e|es|age)|meds|medicat~|medicines?|pills?|prescri~|antibiotics?|steroids?|inject~|x[ -]?ray~|mri|ct scan|ultrasound|hospital|emergency room|operat(?:ion|ed)|(?:physical |physio)therapy|anxiety|anxious
`;
