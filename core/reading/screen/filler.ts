import { fold } from './fold.ts';
import { anywhere, phrases } from './phrases.ts';

/** Greetings, thanks, assent and laughter. Words that could be content on their own stand only inside a phrase. */
const FILLER = phrases`
  (?:that |this |it )?(?:sounds?|looks?|seems?) (?:good|great|fine|perfect|right|fun|like a plan)(?: to me)?|(?:that |it )?(?:makes (?:total |perfect )?sense|works(?: for me)?|helps|helped)
  (?:that s|thats|that is|that was|its|it s|all|very|so|really|too|how) (?:(?:so|really|very) )?(?:good|great|fine|cool|nice|perfect|awesome|right|true|ok|okay|helpful|funny|interesting|it|all(?! i )|kind|amazing)
  (?:many |big )?(?:thank (?:you|u)|thanks?|thanx|thankyou|cheers)(?: (?:so|very) much| a (?:lot|ton|bunch|million))?(?: for (?:that|this|everything|(?:the|your|all the) (?:help|info|tip|tips|time|advice)|helping|sharing|asking))?
  (?:i |much |really )?appreciated?(?: it| that)?|(?:you re|youre|you are|your) (?:welcome|right|the best)|no (?:problem|worries|prob|probs|way)|not at all|my pleasure|my bad|never ?mind|of course|fair enough|will do|sure thing|you bet|you too|same to you
  (?:i )?(?:got|get) (?:it|you|ya)|i (?:see|understand|agree|know|guess)|(?:good|nice|great) (?:one|job|work|point|idea|stuff|to know|to hear|luck)|well done|love it|go (?:on|ahead)|(?:one|just a) (?:sec|second|moment|minute)|(?:hold|hang) on|let me (?:see|think|check)|roger that|oh my(?: god)?
  (?:good )?(?:morning|afternoon|evening|night|bye)|(?:see|catch) (?:you|ya|u)(?: later| soon| around| tomorrow)?|(?:talk|speak|chat)(?: to you)? (?:later|soon)|take care|have a (?:good|nice|great) (?:one|day|night|evening|weekend)|(?:that s all |bye )?for now|(?:that s |thats |just |exactly )?(?:all|what) i (?:needed|wanted)
  (?:hey|hi|hello) (?:there|all|everyone|you)|how (?:are|r) (?:you|u)(?: doing)?(?: today)?|how ?s it going|what ?s up|nice to meet you|are you there|(?:i m|im|i am) (?:good|fine|ok|okay)|and you
  o*k+|oka+y+|oki+e?|okey(?: dokey)?|a+l+ ?righty?|y+e+s+|y+e+a+h*|y[eu]+p+|ya+[hy]?|yas+|no+|nope|na+h|su+re|right|true|fine|good|gre+a+t|co+l|ni+ce|sweet|neat|perfect|awesome|amazing|excellent|brilliant|lovely|wonderful|fantastic|super|interesting
  exactly|indeed|absolutely|definitely|totally|agreed|understood|noted|gotcha|done|correct|maybe|please|pl[sz]|sorry|oo+ps|whoops|wo+w+|who+a+|thx|tnx|ty|tysm|tyvm|ta|np|yw|nvm|idk|ikr|brb|ttyl|gtg|cya|gn|gm|omg|lgtm|later|goodbye|goodnight|by+e+|welcome|congrats
  he+y+a?|hi+|hiya|hel+o+|howdy|yo+|sup|greetings|lo+l+(?:ol)*z?|lmf?ao+|rofl|a?(?:h+[aei]+){2,}h?|ha+h?|heh|xd+|h+m+|m+h*m+|u+[hm]+|huh|o+h+|a+h+a?|a+w+|ugh|meh|eh|phew|well|so|then|again|anyway|really|mate|man|dude|bro|buddy|guys|folks
  (?:muchas |muchísimas |mil )?gracias(?: por todo| por (?:tu|la) ayuda)?|de (?:nada|acuerdo)|buen[oa]s(?: días| tardes| noches)?|hasta (?:luego|mañana|pronto)|nos vemos|qué tal|cómo estás|(?:muy |está |todo )?bien|por favor|vale|hola|adiós|sí|claro(?: que sí)?|bueno|genial|perfecto|entendido|listo|dale|venga|chao|chau|(?:j+[aei]+){2,}j?
  (?:muito )?obrigad[oa]|bom dia|boa (?:tarde|noite)|tudo bem|tá(?: bom| bem)?|até (?:logo|mais)|valeu|beleza|blz|olá|oi|tchau|sim|não|certo|entendi|legal|ótimo|perfeito|(?:rs)+
  merci(?: beaucoup| bien| infiniment)?|d accord|ça (?:marche|va)|très bien|bien sûr|de rien|pas de (?:souci|problème)|c est (?:bon|noté|parfait)|à (?:plus|bientôt|demain)|au revoir|bonne (?:nuit|journée|soirée)|bonjour|bonsoir|salut|coucou|oui|ouais|non|parfait|entendu|compris|mdr|ptdr
  (?:vielen|besten|herzlichen) dank|danke(?: ?schön| sehr| dir)?|alles (?:klar|gut)|guten? (?:morgen|tag|abend|nacht)|bis (?:später|bald|dann|morgen)|(?:klingt|sehr) gut|kein problem|in ordnung|ach ?so|wie geht ?s|hallo|moin|servus|tschüss?|ja+|nein|nee|genau|gut|prima|passt|perfekt|verstanden|bitte|gerne?|klar|stimmt
  grazie(?: mille| tante)?|va bene|d accordo|a (?:dopo|presto)|ciao|buon(?:giorno|asera|anotte)|prego|perfetto|capito|ottimo|dank (?:je|u)(?: ?wel)?|dankjewel|bedankt|(?:is )?goed|hoi|doei|goedemorgen|tack(?: så mycket)?|(?:tusen |mange )?takk?|hej(?: då)?|hei|okej|kiitos|dzięki|dziękuję(?: bardzo)?|dobrze|dobra|cześć|dzień dobry|jasne|děkuji|díky|ahoj|köszönöm|mulțumesc
  (?:çok )?teşekkür(?:ler| ederim)|sağ ?ol|tamam|merhaba|selam|evet|hayır|peki|günaydın|terima kasih|makasih|oke|baik|halo|(?:wk)+|cảm ơn(?: bạn| nhiều| nhé)?|xin chào|vâng|salamat|asante|shukriya|dhanyavaa?d|th?ee?k hai|acc?hh?a|haan|namaste
  (?:большое )?спасибо(?: большое)?|спс|благодарю|пожалуйста|привет|здравствуй(?:те)?|добр(?:ое утро|ый день|ый вечер)|до свидания|пока|да|нет|ага|угу|ок|окей|хорошо|ладно|отлично|понятно|поняла?|ясно|супер|круто|а?(?:ха){2,}х?|дякую|добре|привіт|ευχαριστώ(?: πολύ)?|εντάξει|γεια(?: σου)?|ναι
  شكرا(?: جزيلا| لك)?|مرحبا|أهلا|السلام عليكم|حسنا|تمام|طيب|نعم|لا|ممنون|سلام|مرسی|ه{3,}|תודה(?: רבה)?|שלום|בסדר|כן|(?:बहुत )?(?:धन्यवाद|शुक्रिया)|ठीक है|नमस्ते|हाँ|हां|अच्छा|जी|ধন্যবাদ
  (?:非常|太)?(?:谢谢|謝謝|多谢|多謝|感谢|感謝|谢)[你您]?|[你您]好|早上好|晚上好|早安|晚安|再见|再見|拜拜|没问题|沒問題|没关系|没事|不客气|辛苦|我?(?:知道|明白|懂)|了解|收到|可以|[太很真挺](?:好|棒)|不错|是的|[好对對行]的?|[嗯哦噢啊哈呵嘿嗨呀吧啦了哇]
  (?:どうも)?(?:ありがとう?|有難う)(?:ございま(?:す|した))?|どうも|おはよう(?:ございます)?|こんにちは|こんばんは|おやすみ(?:なさい)?|さようなら|またね|よろしく(?:お願いします)?|お疲れ(?:様|さま)?|(?:わか|分か)(?:りました|った)|承知(?:いた)?しました|しました|なるほど|そうですね|いいですね|いいね|大丈夫|オッケー|はい|いいえ|うん|ええ|です|でした|笑|w{2,}
  (?:정말 )?(?:감사합니다|감사해요|고맙습니다|고마워요?)|안녕(?:하세요)?|알겠(?:습니다|어요?)|좋아요|그래요?|맞아요?|오케이|아니요|[네넵응예]|[ㅋㅎㅇ]+|(?:ขอบคุณ|สวัสดี|โอเค)(?:มาก)?|ครับ|ค่ะ
`;
const FILLERS = anywhere(FILLER, 'g');
const LONGEST = 120;

/** Whether a message only greets, thanks, agrees or reacts, so that there is nothing in it to remember. */
export function isFiller(text: string): boolean {
  if (!/[\p{L}\p{N}]/u.test(text)) return true;
  if (text.length > LONGEST) return false;
  const words = fold(text)
    .text.toLowerCase()
    .replace(/(?<!\w)(?:[:;]-?[dpo3]|<3+|\+1|:[a-z_+1]+:)(?!\w)/g, ' ')
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ');
  return words.replace(FILLERS, '').trim() === '';
}
