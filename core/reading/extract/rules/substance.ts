/** Tells a statement from a wish, a reaction, or a remark that means nothing outside its conversation. */
import { PREPOSITIONS, wordSet } from '../english/function-words.ts';
import { isContent, looksNamed, spelt, type Token, wordAt } from '../english/tokens.ts';
import { REPORTING, verbStrength } from '../english/verbs.ts';
import type { Assertion } from './assertions.ts';
import type { Reading } from './finding.ts';
import { EMPTY_VERBS, POINTERS, TALK } from './word-classes.ts';

const SELF = wordSet('i me my mine myself we us our ours');
const LISTENER = wordSet('you your yours yourself u ur ya');
const WISHING = wordSet('want wish hope wonder bet suppose imagine pretend');
const UNSURE =
  /^(?:would|could|might|may|should|shall|ought|maybe|perhaps|possibly|probably|hopefully|ideally|someday|supposedly)$/;
/** What one says of the talk itself, or of the moment. */
const OF_THE_TALK =
  /^(?:i|we) (?:\S+ ){0,2}?(?:agree|disagree|appreciate|thank|apologi[sz]e|understand|get (?:it|that|what|why)|see (?:what|why|how|that)|know (?:what|how (?!to)\w+|right|that feeling|the feeling)|mean|meant|not know|not (?:\S+ )?sure|unsure|curious|wondering|hoping|glad|sorry|doing (?:\S+ )?(?:well|good|great|fine|ok|okay|alright)|(?:happy|excited|good) to (?:hear|know|see|help)|no (?:idea|clue)|(?:a|another|one|some) (?:\S+ )?questions?|need (?:\S+ ){0,2}(?:help|advice|assistance|guidance|ideas|suggestions|tips|recommendations)|just (?:asking|saying|checking))\b/;
const MOODS =
  wordSet(`fine good great ok okay well alright bad tired exhausted knackered sleepy hungry bored busy excited
  here back done ready confused lost stuck late right wrong sure better kidding serious interested down free`);
const PRAISE =
  wordSet(`good great nice cool awesome amazing fantastic wonderful lovely beautiful incredible perfect excellent
  fun funny interesting fascinating exciting helpful useful important true right fine okay ok bad terrible awful crazy wild
  weird annoying hard tough easy best better worst sick special stunning gorgeous delicious impressive inspiring key
  essential crucial rewarding relaxing worth sad sweet cute brilliant breathtaking`);
const ANYONE =
  wordSet(`people everyone everybody someone somebody anyone nobody everything something anything nothing things
  life some many most all each every any both either neither one ones others another such a an no what whatever lots`);
const LINKING = wordSet('be sound look seem feel');
const LONGEST = 120;

/** Whether the assertion, in these `tokens`, says something that would be understood without its conversation. */
export function hasSubstance(reading: Reading, { main, parts }: Assertion, tokens: readonly Token[]): boolean {
  const { verb, clause, subjects } = main;
  const own = tokens.filter((token) => !reading.quoted.has(token));
  const quoted = tokens.filter((token) => reading.quoted.has(token));
  const relayed =
    quoted.some(({ word }) => SELF.has(word) || LISTENER.has(word)) &&
    quoted.some((token) => isContent(token) && !token.proper);
  if (
    tokens.length > LONGEST ||
    relayed ||
    /^(?:below|above|an|the)$/.test(wordAt(own, own.length - 1)) ||
    own.some(({ word }) => LISTENER.has(word))
  )
    return false;
  if (parts.some(({ found }) => found.length > 0)) return true;

  const subject = clause.subject.length > 0 ? wordAt(clause.subject, 0) : subjects[0]?.type === 'self' ? 'i' : '';
  if ((subject === '' && subjects.length === 0) || /^here (?:is|are)\b/.test(spelt(own.slice(0, 2)))) return false;
  const inMain = spelt(clause.tokens.slice(clause.start));
  const lead = own.slice(0, Math.max(0, own.indexOf(verb?.token ?? own[0]!)));
  const preferring = /\bwould (?:rather|prefer)\b|\bcould not\b/.test(inMain);
  const hedges = [verb?.modal ?? '', ...lead.map(({ word }) => word)];
  if (WISHING.has(verb?.lemma ?? '') || (hedges.some((word) => UNSURE.test(word)) && !preferring)) return false;

  const unknown = own.filter((token) => POINTERS.has(token.word) && !reading.meant.has(token));
  const content = own.filter(
    (token) =>
      (isContent(token) || token.when !== null || reading.meant.has(token)) &&
      token !== verb?.token &&
      !TALK.has(token.word),
  );
  const self = subject === 'i' || subject === 'we';
  const things =
    content.filter(
      ({ word, when }) =>
        !PRAISE.has(word) && !MOODS.has(word) && word !== 'day' && (!when || (!self && !PREPOSITIONS.has(word))),
    ).length + quoted.length;
  const personal = own.some(({ word }) => SELF.has(word)) || subject === 'i';
  const praises =
    LINKING.has(verb?.lemma ?? '') &&
    clause.tokens.slice(verb?.next, (verb?.next ?? 0) + 4).some(({ word }) => PRAISE.has(word));

  if (self) {
    if (OF_THE_TALK.test(clause.subject.length > 0 ? inMain : `i ${inMain}`)) return false;
    const opinion = /^(?:think|guess|feel|believe|reckon|know|say)$/.test(verb?.lemma ?? '');
    const about = parts[parts.indexOf(main) + 1];
    if (
      opinion &&
      about &&
      /^(?:that|like)?$/.test(about.clause.link.join()) &&
      (about.points || POINTERS.has(wordAt(about.clause.subject, 0)))
    )
      return false;
    if (unknown.length > 0)
      return things > 1 || (things > 0 && !unknown.some((token) => token === clause.tokens[verb?.next ?? 0]));
    if (things > 0) return true;
    // "I smoke" and "I live alone" say something. "I see", "I'm tired" and "I love the idea" do not.
    const rest = own.slice(own.indexOf(verb?.token ?? own[0]!) + 1);
    const vague = rest.some(
      ({ word }, at) =>
        TALK.has(word) &&
        word !== 'lot' &&
        !rest[at]?.when &&
        !rest.slice(0, at).some(({ word }) => PREPOSITIONS.has(word)),
    );
    if (!verb || opinion || vague) return false;
    if (LINKING.has(verb.lemma))
      return rest.some((token) => (isContent(token) && !MOODS.has(token.word)) || token.word === 'always');
    return (
      !/^(?:do|have)$/.test(verb.lemma) &&
      (!EMPTY_VERBS.has(verb.lemma) || (/^(?:live|work|like|use|talk|get)$/.test(verb.lemma) && rest.length > 0))
    );
  }
  if (!verb || /^(?:sound|seem)$/.test(verb.lemma)) return false;
  const [first] = clause.subject;
  if (first && unknown.includes(first) && (clause.subject.length === 1 || !/^th(?:is|ese)$/.test(subject))) {
    if (subject === 'there')
      return things > 1 && (personal || content.some((token) => token.proper || token.type === 'number'));
    return /^(?:it|its|this|that)$/.test(subject) && verb.lemma === 'be' && personal && things > 1 && !praises;
  }
  if (REPORTING.has(verb.lemma) && own.at(-1) === verb.token) return false;
  if (personal || subjects.some(({ type }) => type === 'person')) return things > 0;
  if (
    praises ||
    (clause.subject.at(-1)?.type === 'number' && !looksNamed(first)) ||
    own.some(({ word }) => word === '=') ||
    ANYONE.has(subject) ||
    unknown.some(({ word }) => word !== 'that' && word !== 'this') ||
    verb.modal === 'can' ||
    // In "painters like Turner", it is no verb.
    verb.token.word === 'like'
  )
    return false;
  const particular = content.some(
    (token) =>
      looksNamed(token) ||
      token.type === 'number' ||
      token.when?.role === 'at' ||
      token.when?.role === 'habit' ||
      reading.meant.has(token),
  );
  const at = clause.tokens.indexOf(verb.token);
  const sure =
    at > clause.subject.length + clause.start ||
    verbStrength(clause.tokens, at, false) === 2 ||
    verbStrength(clause.tokens, at, true) === 2 ||
    verb.token.tag === 'VBD';
  const valued = verb.token.tag.startsWith('VB') || content.some(({ type }) => type === 'number');
  if ((particular && (sure || valued)) || subjects.some(({ type }) => type === 'named')) return things > 0;
  return (
    sure && things > 1 && (/^th(?:e|is|ese)$/.test(subject) || (verb.lemma !== 'be' && first?.verb?.form !== 'ing'))
  );
}
