/** Reads standing instructions to the assistant, and leaves alone a request for this once. */
import type { Clause } from '../english/clauses.ts';
import { wordSet } from '../english/function-words.ts';
import { isAdverb, isContent, skip, spelt, wordAt } from '../english/tokens.ts';
import { type Finding, type Reading, valueOf } from './finding.ts';
import { canBeName, readName } from './roles.ts';

const STANDING =
  /\b(?:always|never|from now on|from here on|in (?:the )?future|going forward|by default|every time|whenever|at all times)\b/;
/** What an assistant does. With any other verb, "never eat meat" more likely leaves out an "I". */
const SERVICES =
  wordSet(`answer reply respond use write give keep include show call address refer format explain suggest
  recommend mention ask add cite speak talk be put send remind start begin end finish avoid assume check run book
  schedule list provide convert round sign make tell skip leave bring prefer default confirm double-check apologise
  apologize translate summarise summarize quote link offer push commit delete share spell stick indent wrap treat`);
const STYLE =
  /\b(?:answers|replies|responses|emojis?|bullet points|markdown|jargon|explanations|apologi[sz]ing|disclaimers|exclamation|em dashes)\b/;
const LEADS = wordSet('please pls plz just you can could would should must to do not always never remember sure make');

/** `before` may say when it applies: "From now on," or "Whenever I ask for code,". */
export function readInstruction(reading: Reading, clause: Clause, before: Clause | undefined): Finding[] {
  const sets = before && (!before.verb || before.link.includes('whenever'));
  const lead = sets ? [...before.link.slice(-1), spelt(before.tokens.slice(0, 8))].join(' ') : '';
  const subject = reading.self.name;
  const all = spelt(clause.tokens);
  const frame =
    /^(?:.{0,24} )??(?:i (?:want|need|would like|would prefer) you to|i would rather you|from now on|from here on|going forward|in (?:the )?future|by default|everyone|people|(?:my )?friends)(?: ,)? /.exec(
      all,
    );
  const from = frame
    ? frame[0].split(' ').length - 1
    : skip(
        clause.tokens,
        0,
        (token) => clause.tokens.indexOf(token) < Math.min(clause.start, 8) && token.word !== 'always',
      );
  const tokens = clause.tokens.slice(from);
  const at = skip(
    tokens,
    0,
    (token) =>
      (LEADS.has(token.word) && !(token.word === 'make' && !all.includes('make sure'))) ||
      isAdverb(token) ||
      token.word === 'stop',
  );
  const verb = tokens[at];
  const opening = spelt(tokens.slice(0, at));
  const lemma = verb?.verb?.lemma ?? verb?.word ?? '';
  if (!verb || (opening.includes('you') && !/can|could|would|should|must/.test(opening))) return [];
  const negated = /\b(?:not|never|stop)\b/.test(opening);
  if (/^(?:call|address|refer)$/.test(lemma) && verb.verb?.form !== 'past') {
    const start = skip(tokens, at + 1, (token) => /^(?:me|as|to|["“'‘])$/.test(token.word));
    const name =
      tokens.slice(at, start).some((token) => token.word === 'me') && canBeName(tokens[start])
        ? readName(tokens, start, false)
        : [];
    if (name.length > 0)
      return [{ subject, relation: 'wants_to_be_called', object: valueOf(reading, name, true), negated }];
  }
  const imperative = verb.word === lemma || (opening.includes('stop') && verb.verb?.form === 'ing');
  const standing =
    STANDING.test(`${lead} ${all}`) ||
    (STYLE.test(all) && (negated || lemma === 'keep')) ||
    (opening.includes('stop') && SERVICES.has(lemma));
  const addressed =
    SERVICES.has(lemma) ||
    (verb.verb !== null &&
      !/^(?:mind|have|know|like|love|hate|think|want|wonder)$/.test(lemma) &&
      (frame !== null || /please/.test(all)));
  if (
    !imperative ||
    !standing ||
    !addressed ||
    !tokens.slice(at + 1).some(isContent) ||
    /^(?:everyone|people|my|friends)/.test(frame?.[0] ?? '')
  )
    return [];
  const language = tokens[tokens.findIndex((token) => token.word === 'in') + 1];
  if (
    /^(?:answer|reply|respond|speak|talk|write)$/.test(lemma) &&
    tokens.length - at <= 8 &&
    language?.classes.includes('noun.communication') &&
    (language.proper || language.classes.includes('adj.pertainym')) &&
    !isContent(tokens[tokens.indexOf(language) + 1])
  ) {
    return [{ subject, relation: 'wants_replies_in', object: valueOf(reading, [language], true), negated }];
  }
  const words = tokens.slice(
    skip(tokens, 0, (token) => /^(?:please|pls|plz|you|can|could|would|should|must|just)$/.test(token.word)),
    40,
  );
  while (/^(?:please|pls|thanks|[^\p{L}\p{N}"”])$/u.test(wordAt(words, words.length - 1))) words.pop();
  const object = valueOf(reading, words);
  const occasion = /^when(?:ever)? /.test(lead) ? ` ${lead.replace(/\bi\b/g, 'I')}` : '';
  return [
    {
      subject,
      relation: 'instructs',
      object: { ...object, name: object.name + occasion, shown: object.name + occasion },
    },
  ];
}
