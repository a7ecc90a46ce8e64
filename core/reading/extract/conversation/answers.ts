/** Reads a short answer together with its question: "Are you vegetarian?" "yes" says "I am vegetarian". */
import { AUXILIARIES, BE, CHATTER, PREPOSITIONS, QUESTION_WORDS, wordSet } from '../english/function-words.ts';
import { thirdPerson } from '../english/lexicon.ts';
import { type Sentence, sentencesOf } from '../english/sentences.ts';
import { numberOf } from '../english/times.ts';
import { isAdverb, isContent, skip, spanOf, spelt, type Token, wordAt } from '../english/tokens.ts';
import { findVerb } from '../english/verbs.ts';
import { roles } from '../relations.ts';
import { type Candidate, OWNER, type Utterance } from '../types.ts';
import { shown } from '../rules/wording.ts';

/** Reads other words as the message itself was read. */
export type Read = (utterance: Utterance) => Candidate[];

const YES =
  /^(?:ye+s+|yeah*|yea|yep|yup|yah|ya|aye|correct|indeed|absolutely|certainly|definitely|of course|sure|mhm|uh[ -]huh|that is (?:right|correct)|right|i (?:am|do|have|did|was|can)(?= ,|$))(?: |$)/;
const NO =
  /^(?:no+|nope|nah|never|none|not (?:at all|really|any ?more|yet)|no longer|i (?:am|do|have|did|was|can) not(?= ,|$))(?: |$)/;
/** What may stand after a yes or a no without adding to it. */
const ECHO =
  /^(?:(?:i|we|she|he|it|they) (?:am|are|is|do|does|have|has|did|was|were|can)(?: not)?(?= ,|$)|sir|ma'am|doctor|doc|never|none|not (?:at all|really|any ?more)|that is (?:right|correct))/;
const EVASIVE =
  /^(?:i (?:do not|can not) (?:know|remember|recall|say)|not sure|no idea|idk|dunno|maybe|perhaps|probably|sounds|going|whatever|any(?:thing)?|nothing|none|either|depends|it depends|never ?mind|thank|good|fine|great|cool|nice|same|skip|pass|sure|not|let|hold|wait|hang|just a|one (?:sec|moment)|guess|why|what|how|hey|hi|hiya|hello)\b/;
/** Questions about the talk itself, offers and greetings, whose answers hold only for the moment. */
const OF_THE_MOMENT =
  /^(?:(?:would|will|could|can) you (?!(?:eat|drink|speak|swim|drive|read)\b)|do you (?:want|need|mean|mind|see|understand|know|think|remember|agree)\b|(?:shall|should|can|may|do|did|am) (?:i|we)\b|are you (?:sure|ready|there|ok|okay|alright|still there|able|happy with|looking for)\b|how (?:are|have|about|can|may|is (?:it|your (?:day|week|weekend))|was|do you feel)\b|what (?:about|else|do you (?:think|mean|say)|(?:are you|have you been) (?:up|doing)|is up|can i)\b|any(?:thing| other| more| further)? (?:else|questions?)\b)/;
const SWAPS = new Map(Object.entries({ your: 'my', yours: 'mine', yourself: 'myself', you: 'me', u: 'me', ur: 'my' }));
const UNSAID = wordSet('ever currently anywhere exactly else please');
const LONGEST_ANSWER = 10;
const LONGEST_QUESTION = 30;
/** How much of the end of a turn is searched for its question. */
const TAIL = 400;

/** A question with its words in a statement's order. */
interface Asked {
  /** "which size", "how many cats"; empty where it asks for yes or no. */
  wanted: Token[];
  auxiliary: string;
  subject: string;
  rest: Token[];
}

function words(tokens: readonly Token[]): string {
  return tokens
    .map((token, index) => {
      const word = SWAPS.get(token.word) ?? (token.proper || token.type !== 'word' ? token.text : token.word);
      return index === 0 || /^(?:'s|,)$/.test(word) ? word : ` ${word}`;
    })
    .join('');
}

function subjectEnd(tokens: readonly Token[], start: number, auxiliary: string, open: boolean): number {
  if (/^(?:you|u|he|she)$/.test(wordAt(tokens, start)))
    return /^(?:two|all|both|guys)$/.test(wordAt(tokens, start + 1)) ? -1 : start + 1;
  if (!/^(?:your|ur|the|his|her)$/.test(wordAt(tokens, start)) && !tokens[start]?.proper) return -1;
  const end = skip(tokens, start + 1, (token) => isContent(token) || token.word === "'s" || token.word === 'of');
  const role = tokens.findIndex(
    (token, at) => at > start && at < end && roles.has(token.noun ?? token.word) && wordAt(tokens, at + 1) !== "'s",
  );
  if (role > 0) return skip(tokens, role + 1, ({ proper }) => proper && tokens.length > role + 2);
  if (BE.has(auxiliary))
    return (open && !/^(?:called|named|based|due|born)$/.test(wordAt(tokens, end - 1))) || end < tokens.length
      ? end
      : end - 1;
  const verb = tokens.findLastIndex(
    (token, at) => at > start && at < end && token.verb?.form === 'base' && !token.proper,
  );
  return verb;
}

function parse(question: readonly Token[]): Asked | null {
  const tokens = question.filter(({ word }) => !UNSAID.has(word));
  const open =
    QUESTION_WORDS.has(wordAt(tokens, 0)) ||
    (PREPOSITIONS.has(wordAt(tokens, 0)) && QUESTION_WORDS.has(wordAt(tokens, 1)));
  if (wordAt(tokens, 0) === 'any') return { wanted: [], auxiliary: 'have', subject: 'I', rest: tokens };
  if (wordAt(tokens, 0) === 'your' && !tokens.some(({ word }) => AUXILIARIES.has(word)))
    return { wanted: tokens.slice(0, 1), auxiliary: 'is', subject: words(tokens), rest: [] };
  if (wordAt(tokens, 0) === 'you') {
    const rest = tokens.slice(
      1,
      tokens.findLastIndex(({ word }) => word === ',') > 1
        ? tokens.findLastIndex(({ word }) => word === ',')
        : undefined,
    );
    const be = BE.has(wordAt(rest, 0));
    return rest.some(({ word }) => word === 'not')
      ? null
      : { wanted: [], auxiliary: be ? 'am' : 'do', subject: 'I', rest: rest.slice(be ? 1 : 0) };
  }
  const at = open ? tokens.findIndex(({ word }) => AUXILIARIES.has(word)) : 0;
  const auxiliary = wordAt(tokens, at);
  const end = AUXILIARIES.has(auxiliary) ? subjectEnd(tokens, at + 1, auxiliary, open) : -1;
  if (end < 0) return null;
  const own = /^(?:you|u)$/.test(wordAt(tokens, at + 1));
  const agreed = own ? ({ are: 'am', were: 'was' }[auxiliary] ?? auxiliary) : auxiliary;
  return {
    wanted: tokens.slice(0, at),
    auxiliary: agreed,
    subject: own ? 'I' : words(tokens.slice(at + 1, end)),
    rest: tokens.slice(end),
  };
}

function statement({ auxiliary, subject }: Asked, rest: string, denial = ''): string {
  if (auxiliary === 'does' && !denial) return `${subject} ${rest.replace(/^\S+/, thirdPerson)}`;
  return [subject, auxiliary === 'do' && !denial ? '' : auxiliary, denial, rest].filter(Boolean).join(' ');
}

function confirmed(asked: Asked, yes: boolean, answer: string, more: string): string {
  const bare = asked.auxiliary === 'have' && wordAt(asked.rest, 0) === 'any';
  const rest = words(asked.rest.filter(({ word }) => !(yes ? /^(?:any|still)$/ : /^still$/).test(word)));
  const over =
    /any ?more|longer/.test(answer) || (!yes && asked.rest.some(({ word }) => word === 'still')) ? ' any more' : '';
  const said = bare
    ? statement({ ...asked, auxiliary: 'do' }, `have ${rest}`, yes ? '' : 'not')
    : statement(asked, rest, yes ? '' : 'not');
  return `${said}${over}${more}`;
}

/** The statements that an answer makes of an open question: the one to keep, and one that may give its triples. */
function filled(asked: Asked, answer: string): [string, string?] | null {
  const { wanted, rest } = asked;
  const [what, verb, left] = [spelt(wanted), rest[0]?.verb?.lemma ?? '', words(rest)];
  const led = PREPOSITIONS.has(answer.split(' ')[0]?.toLowerCase() ?? '');
  const stranded =
    PREPOSITIONS.has(wordAt(rest, rest.length - 1)) || /^(?:called|named)$/.test(wordAt(rest, rest.length - 1));
  const after = (joint = ''): string =>
    statement(
      asked,
      [left, led || stranded ? '' : joint, stranded && led ? answer.replace(/^\S+ /, '') : answer]
        .filter(Boolean)
        .join(' '),
    );
  const asObject = (object: string): string =>
    stranded
      ? statement(asked, `${left} ${object}`)
      : statement(asked, [words(rest.slice(0, 1)), object, words(rest.slice(1))].filter(Boolean).join(' '));
  if (/^how (?:many|much) ./.test(what) && !/^how many times/.test(what)) {
    const noun = words(wanted.slice(2));
    return [asObject(/\s/.test(answer) ? answer : `${answer} ${noun}`)];
  }
  if (what === 'why') return null;
  if (what === 'where')
    return [
      after(/^(?:work|study|shop|stay|teach)$/.test(verb) ? 'at' : /^(?:go|move|fly|travel)$/.test(verb) ? 'to' : 'in'),
    ];
  if (what === 'how long') return [after(/ago$/.test(answer) || rest.length === 0 ? '' : 'for')];
  if (what === 'how old') return [after()];
  if (what === 'how tall') return [`${after()} tall`];
  if (what === 'how') return null;
  if (/^(?:when|what time|how (?:often|many times|long ago))/.test(what))
    return [after(what === 'what time' ? 'at' : '')];
  if (what === 'what' && /^do(?: for (?:a living|work))?$/.test(spelt(rest)))
    return [statement(asked, `work as ${answer}`)];
  if (wanted.length === 1 || what === 'how much') return [rest.length === 0 ? after() : asObject(answer)];
  if (PREPOSITIONS.has(wordAt(wanted, 0))) return [after(wordAt(wanted, 0))];
  if (!/^(?:what|which) /.test(what)) return null;
  const noun = words(wanted.slice(1));
  if (rest.length === 0) return [`${asked.subject === 'I' ? 'my' : `${asked.subject}'s`} ${noun} is ${answer}`];
  const several = wanted.at(-1)?.noun !== wanted.at(-1)?.word && wanted.at(-1)?.noun;
  return [`the ${noun} ${statement(asked, left)} ${several ? 'are' : 'is'} ${answer}`, asObject(answer)];
}

/** The one question that a turn ends on. An answer to two could be to either. */
function questionIn(text: string, utterance: Utterance): Token[] | null {
  const sentences = sentencesOf(text, utterance, { start: Math.max(0, text.length - TAIL), end: text.length }).slice(
    -3,
  );
  const questions = sentences.flatMap(({ tokens, stop }, index) => {
    const opens = (token: Token, at: number): boolean =>
      (QUESTION_WORDS.has(token.word) || AUXILIARIES.has(token.word) || /^(?:any|you)$/.test(token.word)) &&
      /^[,:;–—-]$/.test(wordAt(tokens, at - 1));
    const start = skip(
      tokens,
      0,
      (token) => token.type === 'mark' || CHATTER.has(token.word) || /^(?:and|so|but|now|then|just)$/.test(token.word),
    );
    const direct = QUESTION_WORDS.has(wordAt(tokens, start)) || AUXILIARIES.has(wordAt(tokens, start));
    const own = tokens
      .slice(direct ? start : Math.max(start, tokens.findIndex(opens)))
      .filter(({ word }) => !/^[*_]$/.test(word));
    // "Do you have a pet Kate?" ends with whom it is put to.
    if (
      own.at(-1)?.proper &&
      own.at(-2)?.noun &&
      !own.at(-2)?.proper &&
      !own.at(-2)?.verb?.form.match(/past/) &&
      utterance.speaker &&
      own.length > 4
    )
      own.pop();
    const asks =
      stop.includes('?') ||
      (index === sentences.length - 1 && stop === '' && direct && /\b(?:you|your|u)\b/.test(spelt(own)));
    return asks && own.length > 0 ? [{ own, last: index >= sentences.length - 2 }] : [];
  });
  const real = questions.filter(({ own }) => !/^how (?:are|about) you|^what about you|^and you/.test(spelt(own)));
  const [only, second] = real;
  return only?.last && !second && only === questions.at(-1) && only.own.length <= LONGEST_QUESTION ? only.own : null;
}

/** Whether a turn ends by asking something, so that whatever comes next may be its answer. */
export function asksSomething(text: string): boolean {
  return (
    /[?？؟][^\n]{0,120}$/.test(text.trimEnd().slice(-130)) ||
    /^(?:do|did|are|is|have|what|which|where|who|when|how)\b[^.!\n]{0,80}\b(?:you|u|your)\b[^.!\n]{0,80}$/i.test(
      text.trim(),
    )
  );
}

function isPhrase(tokens: readonly Token[]): boolean {
  const clause =
    tokens.some(
      ({ word, when }) =>
        /^(?:i|we|you|he|she|they|it)$/.test(word) ||
        (AUXILIARIES.has(word) && !when && word !== 'may' && word !== 'am'),
    ) || findVerb(tokens, 0)?.sure;
  return (
    tokens.length > 0 &&
    tokens.length <= LONGEST_ANSWER &&
    !clause &&
    tokens.some((token) => isContent(token) || token.when !== null || isAdverb(token))
  );
}

/** A message's facts with the one that its first words give in answer to the turn before; null where they give none. */
export function answered(
  utterance: Utterance,
  [sentence]: readonly Sentence[],
  stated: readonly Candidate[],
  read: Read,
): Candidate[] | null {
  const { text, speaker, before = [] } = utterance;
  const turn = before.at(-1);
  if (
    !turn ||
    !sentence ||
    sentence.stop.includes('?') ||
    turn.role === 'TOOL' ||
    (turn.role === 'USER' && turn.speaker === speaker)
  )
    return null;
  const given = sentence.tokens.slice(
    skip(
      sentence.tokens,
      0,
      ({ word, type }) =>
        type === 'mark' || /^(?:oh|um+|uhm*|hm+|er|well|ah|ha(?:ha)+|lol|so|ok|okay|just|mostly)$/.test(word),
    ),
  );
  const whole = given.slice(
    0,
    given.findLastIndex(
      ({ type, word }) =>
        (type !== 'mark' || /^[)%"”]$/.test(word)) && !/^(?:please|pls|thanks|lol|haha|tbh|actually)$/.test(word),
    ) + 1,
  );
  const spoken = (tokens: readonly Token[]): string => text.slice(spanOf(tokens).start, spanOf(tokens).end);
  const reply = YES.exec(spelt(whole))?.[0] ?? NO.exec(spelt(whole))?.[0];
  if (!reply && whole.length > LONGEST_ANSWER + 3) return null;
  const question = asksSomething(turn.text) ? questionIn(turn.text, utterance) : null;
  if (!question || question.some(({ word }) => /^(?:i|me|my)$/.test(word)) || OF_THE_MOMENT.test(`${spelt(question)} `))
    return null;
  // Of two questions in one, there is no telling which is answered.
  if (/ (?:or|and) (?:do|did|are|is|have|would|what|which|how) you\b/.test(spelt(question))) return null;
  const asked = parse(question);
  const choice = question.findIndex(({ word }) => word === 'or');
  const firstFact = Math.min(...stated.map(({ span }) => span.start));

  let used = whole;
  let says: [string, string?] | null = null;
  const replied = reply?.trim().split(' ').length ?? 0;
  if (reply && (whole.length === replied || !isContent(whole[replied]) || whole[replied]?.word === 'sir')) {
    if (!asked || asked.wanted.length > 0 || asked.rest.length === 0) return null;
    const yes = YES.test(reply);
    let rest = whole.slice(skip(whole, replied, ({ type }) => type === 'mark'));
    rest = rest.slice(ECHO.exec(spelt(rest))?.[0].split(' ').length ?? 0);
    rest = rest.slice(skip(rest, 0, ({ type }) => type === 'mark'));
    const qualifies =
      yes && rest.length > 0 && (isPhrase(rest) || /^(?:but )?(?:only|when|if|unless|except)\b/.test(spelt(rest)));
    // "Yes, but I quit" and "no, I do" take the answer back, and "yes" to "tea or coffee?" chooses neither.
    if (
      (yes && (choice > 0 || asked.rest.some(({ word }) => word === ','))) ||
      (!qualifies && /^(?:but|although|though|well|and no|i (?:used|did|was|think|guess|mean))\b/.test(spelt(rest))) ||
      /^(?:thank|idea|worries|problem)/.test(spelt(rest))
    )
      return null;
    if (!qualifies) used = whole.slice(0, whole.length - rest.length);
    const plainly = PREPOSITIONS.has(wordAt(rest, 0)) || rest[0]?.when;
    says = [confirmed(asked, yes, spelt(used), qualifies ? `${plainly ? '' : ','} ${spoken(rest)}` : '')];
    if (qualifies && !plainly && !/^(?:but|only|when|if|unless|except)$/.test(wordAt(rest, 0)))
      says = [`${confirmed(asked, yes, '', '')} (${spoken(rest)})`];
  } else {
    const lead = /^(?:(?:it|that) (?:is|was|would be)|they are) /.exec(spelt(whole))?.[0].trim().split(' ').length ?? 0;
    const value = whole.slice(lead);
    const chosen = choice > 0 && value.some(({ word }) => question.some((token) => token.word === word));
    const open = asked ? asked.wanted.length > 0 : !AUXILIARIES.has(wordAt(question, 0));
    const listing =
      asked?.wanted.length === 0 &&
      lead === 0 &&
      question.length <= LONGEST_ANSWER &&
      question.some(({ word }) => word === 'any');
    if (
      !isPhrase(value) ||
      EVASIVE.test(spelt(value)) ||
      firstFact < spanOf(whole).end ||
      !(open || chosen || listing) ||
      (!question.some(isContent) && !asked)
    )
      return null;
    const answer =
      isContent(value[0]) && (value[1]?.proper || (numberOf(wordAt(value, 0)) === null && !value[0]?.adjective))
        ? spoken(value)
        : spoken(value).replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());
    if (asked && open) says = filled(asked, answer);
    else if (asked && listing) says = [`${confirmed(asked, true, '', '')} (${answer})`];
    else if (asked && (BE.has(asked.auxiliary) || asked.rest[0]?.verb)) {
      const lead = BE.has(asked.auxiliary) ? 0 : 1;
      const upTo = PREPOSITIONS.has(wordAt(value, 0))
        ? lead
        : skip(asked.rest, lead, ({ word }) => PREPOSITIONS.has(word));
      if (asked.rest.length - asked.rest.indexOf(question[choice]!) <= 4)
        says = [statement(asked, `${words(asked.rest.slice(0, upTo))} ${answer}`.trim())];
    }
  }

  const span = spanOf(used.slice(0, used.findLastIndex(({ type }) => type !== 'mark') + 1));
  const asking = { turn: before.length - 1, ...spanOf(question) };
  const facts = (words?: string): Candidate[] =>
    words ? read({ ...utterance, text: words, before: before.slice(0, -1) }) : [];
  let found = facts(says?.[0]);
  const indexing = facts(says?.[1]).flatMap(({ claims }) => claims);
  if (found.length === 0 && (reply || /^how (?!many|much|long|often)|\b(?:i|let)\b/.test(spelt(question)))) return null;
  if (found.length === 0) {
    const wording = `${shown({ name: speaker ?? OWNER })}'s answer to “${turn.text.slice(asking.start, asking.end)}?” is: ${spoken(used)}`;
    found = [
      {
        text: wording,
        kind: 'SEMANTIC',
        claims: [],
        span,
        focus: span,
        confidence: 0.75,
        importance: 0.5,
        validFrom: null,
        validTo: null,
        leansOn: [],
        cue: null,
      },
    ];
  }
  // "Yes, I'm vegetarian" says it all in its own words.
  const repeats = (fact: Candidate): boolean =>
    stated.some(({ claims }) =>
      claims.some(({ triple }) => fact.claims.some((own) => own.triple.relation === triple.relation)),
    );
  const answers = found
    .filter((fact) => !repeats(fact))
    .map((fact) => ({
      ...fact,
      claims: says?.[1] ? indexing : fact.claims,
      span,
      focus: span,
      leansOn: [...fact.leansOn, asking],
    }));
  return [...answers, ...stated.filter((fact) => fact.span.start >= span.end)];
}
