import { phrases } from '../phrases.ts';

export const PASSWORD_NAMES = phrases`
  pass ?words?|passwd|pass ?phrase|pass ?code|pw|pwd|pword|pswd|psw|pasword|passowrd|passwrd|p a s s w o r d|pre-?shared key|psk|p[a@4][s$5]{2}w[o0]rd|(?:wi-?fi|wpa2?|network) (?:key|code|pass)
  (?:seed|recovery|secret|backup|mnemonic) (?:phrase|words)|security answer|answer to (?:my|the) security question|memorable word
  contraseñas?|clave|senha|palavra-passe|mots? de passe|mdp|~passwort|~kennwort|wlan-schlüssel|parola d'ordine|~wachtwoord|~lösenord~|~passord~|adgangskode~|kodeord~
  salasana~|hasło|hasła|heslo|jelsz~|parola~|şifre~|kata sandi~|kata laluan|mật khẩu|nenosiri|watchword|code ?word|safe ?word|contrasenya|parool|lozinka|geslo|slaptažodis|пароль|пароля|паролем|κωδικός(?: πρόσβασης)?|סיסמה|הסיסמה
  密码|密碼|口令|パスワード|パスフレーズ|비밀 ?번호|비번|패스워드|รหัสผ่าน|पासवर्ड|পাসওয়ার্ড|كلمة (?:ال)?(?:مرور|سر)|رمز عبور
`;

export const PIN_NAMES = phrases`
  pin(?:[ -]?(?:code|number|nummer|kod~))?|puk|cv[vc]2?|otp|combination|combo
  (?:door|gate|garage|alarm|safe|lock|lockbox|keypad|entry|unlock|access|security|verification|2fa|mfa|one-time|backup|recovery|sms|auth~|voicemail) codes?
  (?:safe|lock|padlock|lockbox|door|gate|phone|alarm|it) (?:opens|unlocks|disarms) with|(?<=(?:the|my|our) )code(?= is \d{4,8}(?:$|[.,!]| (?:if|and|for|to|btw)))
  code(?= (?:to|for|on) (?:the|my|our) (?:\w+ )?(?:door|gate|garage|alarm|safe|lock|lockbox|keypad|phone|building))
  geheimzahl|türcode|code (?:secret|confidentiel|de (?:la|ma) carte)|digicode|nip|código de (?:seguridad|verificación|acceso|segurança|la alarma)|пин(?:-?код)?|验证码|驗證碼|暗証番号|인증 ?번호|पिन
`;

export const KEY_NAMES = phrases`
  (?<!(?:public|primary|foreign|partition|sort|cache|idempotency|object|row|host|pub) )keys?|api-?keys?|tokens?|secret|bearer|credentials?|pat|session (?:id|cookie)|aws
  clé|clave|chave|chiave|~schlüssel|sleutel|jeton|ключ~|токен~|密钥|秘钥|金鑰|令牌|キー|トークン|토큰|키
`;

/** Talk of getting in, near which something made like a password is one. */
export const LOGIN_WORDS = phrases`
  log(?:ged|ging)?[ -]?(?:in|on|into)|logins?|sign(?:ed|ing)?[ -]?(?:in|into)|creds|credentials|unlocks?|pass|authenticate|sudo
  iniciar sesión|credenciales|identifiants|zugangsdaten|anmelden|einloggen|логин|登录|登入|ログイン|로그인
`;

/** What stands between a secret's name and its value: "is", "lautet", "是". */
export const LINKS = phrases`
  is|was|are|'s|(?:will|would|should|might|must|could|used to|seems to|happens to) be|became|remains|reads|equals|(?:has|had) been
  es|era|será|é|è|est|c'est|ist|lautet|war|heißt|är|er|jest|je|adalah|là|είναι|это|будет|такой|هي|هو|היא
`;

/** Words that may follow a link without changing it: "is now", "ist jetzt". */
export const ASIDES = phrases`
  now|still|just|actually|currently|simply|literally|probably|always|usually|either|also|gonna be|(?:set|changed|reset|updated) to|the (?:word|phrase|number|following)|this|like|um
  ahora|agora|maintenant|jetzt|nun|immer noch|ora|nu|теперь
`;

/** What a password goes with, without being one: "password manager". */
export const COMPANIONS = phrases`
  [a-z]{3,15}(?:tions?|ments?|ity|ing)|managers?|generators?|checkers?|reminders?|(?:reset|change|rule|field|hint|prompt|issue|problem)s|policies|hashes|reset|change|policy|field|box|prompt|hint|hash|length|strength|recovery|history|expiry|rule|auth|login|access|vault|store|file|list|page|form|screen|input|check|lock|help|issue|problem|error|update|safe|hygiene|reuse|theft|fatigue|entry|support|first|once|twice|combo|pair|below|above|alone|instead|together
`;

/** Verbs after which "to" or its like leads to the new value. */
export const CHANGES = phrases`
  chang~|set|setting|reset~|updat~|switch~|made|make|rotated|cambi~|mud~|troqu~|alter~|~ändert|ändere|gesetzt|~менял~|zmieni~|veranderd
`;

/** How a phrase starts that says whose password it is: "for the router". */
export const OWNERS = phrases`
  for|to|of|on|at|from|(?:that )?(?:i|we|you|they|he|she)|here|there|now|today|de|del|para|do|da|du|pour|für|fürs|vom|von|zum|zur|des|per|di|della|voor|van|för|till|dla|от|для|к|на|wi-?fi|nov[ao]|nuev[ao]|nuova|a[c]?tual|actuel|baru|saya|aku|kami|của|μου|שלי
`;

/** Words that carry a sentence on, and so end a plain-word password or show that none was given. */
export const SMALL_WORDS = phrases`
  an?|the|my|your|his|her|our|their|its|it|it's|this|that|that's|these|those|i|i'm|i'll|i've|you|we|he|she|they|me|us|them|and|or|but|so|if|because|since|when|while|though|until|unless|then|than|as
  in|on|at|to|of|for|from|with|without|by|about|under|over|inside|behind|between|into|like|near|up|out|off|down|via|within|after|before|is|was|are|be|been|being|has|have|had|will|would|can|can't|do|don't|should|must
  not|no|never|too|very|really|pretty|quite|way|rather|kinda|super|only|already|again|also|now|still|just|almost|often|even|more|most|less|much|all|any|some~|any(?:thing|where|one|way|more)|nothing|every~|none|both|what~|which|who|where|why|how|here|there
  btw|lol|haha|please|pls|plz|ok|okay|thanks|fyi|today|tonight|yesterday|tomorrow|last|next|yet|right|enough|remember|[a-z]{2,15}(?:al|ent|ant|ous|ite|ete|ate|ab|ib|ful|ect|ed|ing|ure|ive)ly
  el|la|los|las|un|una|mi|tu|su|de|del|en|con|sin|por|para|que|y|o|pero|si|muy|demasiado|más|tan|bastante|lo|algo|uma?|os|muito|não|mas|e|na|do|da|se|meu|minha
  le|les|une|des|du|mon|ma|ton|sur|dans|pour|et|mais|trop|très|pas|assez|plus|bien|toujours|celui|à|il|per|non|troppo|molto|sul~|nel~|quell~
  der|die|das|dem|den|ein~|mein~|dein~|im|auf|mit|für|und|aber|oder|zu|sehr|nicht|noch|schon|viel|ganz|leider|wieder|falls|wenn|bitte|nur|seit|mir|het|een|niet|te|op|erg|maar|inte|ikke|för|på|och|og
  не|на|в|и|но|от|для|у|я|очень|слишком|уже|если|nie|za|zbyt|bardzo|w|çok|bir|tidak|terlalu|sangat|yang|không|quá|rất
`;

/** What people say of a password in place of giving it. */
export const DESCRIPTIONS = phrases`
  [a-z]{3,15}ed|[a-z]{3,15}(?:able|ible|less|ful|ous)|weak~|strong~|long~|short~|wrong|correct|incorrect|invalid|valid|empty|blank|safe~|unsafe|secure|insecure|simple~|easy|easier|hard~|difficult|complex|good|bad|better|best|worse|fine|great|awful
  old|new|same|different|similar|identical|unique|random|secret|private|public|personal|confidential|temporary|mandatory|optional|necessary|important|essential|crucial|vital|critical|sufficient|obvious|common|dumb|stupid|silly|rubbish|crap|garbage|trash|tough|tricky|solid|dead|due|ready|active|present|legit|obsolete|stale|toast|mine|yours|key
  case[ -]?(?:in)?sensitive|case|alphanumeric|numeric|lower-?case|upper-?case|plain~|lost|gone|set|reset|sent|kept|used|known|unknown|shown|hidden|written|stolen|broken|forgotten|given|taken|chosen|stuck|made|built|left|put|found|read|held|split|part|based
  (?:work|miss|expir|chang|gett|go|fail|driv|giv|caus|show|annoy|confus|embarrass|leak|be|mak|sitt|tak|kill|act|stopp|keep|pend|sync|sav|com|us|noth)ing|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fourteen|fifteen|sixteen|twenty|\d{1,3}\+?|characters?|chars|digits?|letters?|words?|symbols?|numbers?|minimum|maximum|min|max
  get|log|access|continue|keep|make|match|meet|comply|protect|avoid|prevent|stop|see|fix|regain|use|sign|unlock|stay|include|enter|type|click|choose|check|ask|try|contact|go|forgot|leave|need~
  (?:in)?correct[ao]|(?:in)?corret+a|(?:in)?segur[ao]|débil|fuerte|larga|corta|fácil|difícil|(?:in)?válid[aeo]|obligatori[ao]|obrigatória|secreta|nueva|importante?|diferente|distinta|igual|fraca|forte?|errada|[a-z]{3,12}(?:ada|ado|ida|ata)
  faible|faux|facile|expiré|périmé|perdu|oublié|bloqué|changé|compliqué|sécurisé|stocké|enregistré|écrit|noté|requis|obligatoire|nul|debole|sicura|scaduta|lunga
  falsch|richtig|korrekt|sicher|unsicher|schwach|stark|lang|kurz|geheim|(?:un)?gültig|weg|leer|alt|neu|einfach|wichtig|erforderlich|kompliziert|(?:ab|auf|ein)?ge[a-z]{3,12}(?:t|en)|vergessen|verlopen|fout|zwak|sterk|veilig|onjuist|fel|svagt|feil
  неверн~|неправильн~|слаб~|сложн~|прост~|надёжн~|длинн~|коротк~|забыл~|ист[её]к~|устарел|słabe|błędne|silne|nieprawidłowe|salah|lemah|sai
`;
