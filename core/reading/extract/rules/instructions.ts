/** Reads standing instructions to the assistant, and leaves alone a request for this once. */
import { wordSet } from '../english/function-words.ts';
import { isAdverb, isContent, skip, spelt, type Token, wordAt } from '../english/tokens.ts';
import { type Finding, type Reading, valueOf } from './finding.ts';
import { canBeName, readName } from './roles.ts';
import { trimmed } from './wording.ts';

const STANDING =
  /\b(?:always|never|from now on|from here on|in (?:the )?future|going forward|by default|every time|each time|any ?time|whenever|at all times|(?:when|if) (?:i|we) (?:ever )?(?:ask|say|request|mention|send|paste|share|talk|discuss)|when (?:you|\w+ing))\b/;
/** What an assistant does. With any other verb, "never eat meat" more likely leaves out an "I". */
const SERVICES =
  wordSet(`answer reply respond use write give keep include show call address refer format explain suggest
  recommend mention ask add cite speak talk be put send remind start begin end finish avoid assume check run book
  schedule list provide convert round sign make tell skip leave bring prefer default confirm double-check apologise
  apologize translate summarise summarize quote link offer push commit delete share spell stick indent wrap treat
  specify highlight display present state break compare outline clarify mark flag warn follow sort return print`);
const STYLE =
  /\b(?:answers|replies|responses|emojis?|bullet points|markdown|jargon|explanations|apologi[sz]ing|disclaimers|exclamation|em dashes)\b/;
const LEADS = wordSet('please pls plz just you can could would should must to do not always never remember sure stop');
const FRAME =
  /^(?:i (?:want|need|would like|would prefer) you to|i would rather you|from now on|from here on|going forward|in (?:the )?future|by default|everyone|people|(?:my )?friends)(?: ,)? /;
const OCCASION = /^(?:when|whenever|if|every time|each time|any ?time|for|in|on|before|after)\b/;
const LONGEST = 80;

/** Where the order itself starts: after "from now on," or "when I ask for code,". */
function orderStart(tokens: readonly Token[]): number {
  const words = spelt(tokens.slice(0, 8));
  const frame = FRAME.exec(`${words} `)?.[0];
  if (frame) return frame.split(' ').length - 1;
  if (!OCCASION.test(words)) return 0;
  const comma = tokens.findIndex(({ word }) => word === ',' || word === 'then');
  if (comma > 0) return skip(tokens, comma, ({ word }) => word === ',' || word === 'then');
  return Math.max(
    0,
    tokens.findIndex(
      ({ word }, index) =>
        index > 3 && (/^(?:please|always|never)$/.test(word) || (SERVICES.has(word) && isContent(tokens[index - 1]))),
    ),
  );
}

/** The instruction that these words give, with its condition, and the words that it is kept in. */
export function readInstruction(
  reading: Reading,
  given: readonly Token[],
): { finding: Finding; words: Token[] } | null {
  if (given.length > LONGEST) return null;
  const whole = trimmed(given);
  const all = spelt(whole);
  const from = orderStart(whole);
  const tokens = whole.slice(from);
  const at = skip(
    tokens,
    0,
    (token) => LEADS.has(token.word) || isAdverb(token) || (token.word === 'make' && all.includes('make sure')),
  );
  const verb = tokens[at];
  const opening = spelt(tokens.slice(0, at));
  const lemma = verb?.verb?.lemma ?? verb?.word ?? '';
  if (
    !verb ||
    /^(?:i|we|they|he|she)$/.test(wordAt(whole, from - 1)) ||
    (opening.includes('you') && !/can|could|would|should|must|sure/.test(opening))
  )
    return null;
  const negated = /\b(?:not|never|stop)\b/.test(opening);
  const subject = reading.self.name;
  const framed = FRAME.test(`${all} `);
  const polite = skip(whole, framed ? from : 0, ({ word }) =>
    /^(?:please|pls|plz|you|can|could|would|should|must|just)$/.test(word),
  );
  const words = whole.slice(polite);
  if (/^(?:call|address|refer)$/.test(lemma) && verb.verb?.form !== 'past') {
    const start = skip(tokens, at + 1, (token) => /^(?:me|as|to|["“'‘])$/.test(token.word));
    const name =
      tokens.slice(at, start).some(({ word }) => word === 'me') && canBeName(tokens[start])
        ? readName(tokens, start, false)
        : [];
    if (name.length > 0)
      return {
        finding: { subject, relation: 'wants_to_be_called', object: valueOf(reading, name, true), negated },
        words,
      };
  }
  const imperative = verb.word === lemma || (opening.includes('stop') && verb.verb?.form === 'ing');
  const standing =
    STANDING.test(all) ||
    (STYLE.test(all) && (negated || lemma === 'keep')) ||
    (opening.includes('stop') && SERVICES.has(lemma));
  const addressed =
    SERVICES.has(lemma) ||
    (verb.verb !== null &&
      !/^(?:mind|have|know|like|love|hate|think|want|wonder|forget)$/.test(lemma) &&
      (framed || /please|\bi ask\b/.test(spelt(given))));
  // "Can you explain what happens when you add salt?" asks for this once.
  const once =
    /\b(?:can|could|would) you\b/.test(opening) &&
    !/\b(?:always|never|stop)\b/.test(opening) &&
    from === 0 &&
    !/from now on|future|going forward|by default|whenever/.test(all);
  const explains =
    /^(?:explain|tell|show)$/.test(lemma) &&
    from === 0 &&
    !/always|never/.test(opening) &&
    /\b(?:why|how|what)\b/.test(all);
  if (
    !imperative ||
    !standing ||
    !addressed ||
    once ||
    explains ||
    !tokens.slice(at + 1).some(isContent) ||
    /^(?:everyone|people|my|friends)/.test(all)
  )
    return null;
  const language = tokens[tokens.findIndex((token) => token.word === 'in') + 1];
  const speaks =
    /^(?:answer|reply|respond|speak|talk|write)$/.test(lemma) &&
    tokens.length - at <= 8 &&
    language?.classes.includes('noun.communication') &&
    (language.proper || language.classes.includes('adj.pertainym')) &&
    !isContent(tokens[tokens.indexOf(language) + 1]) &&
    !/\b(?:when|whenever|if)\b/.test(all) &&
    wordAt(tokens, at + 1) !== 'about';
  const finding =
    speaks && language
      ? { subject, relation: 'wants_replies_in', object: valueOf(reading, [language], true), negated }
      : { subject, relation: 'instructs', object: valueOf(reading, words) };
  return { finding, words };
}
