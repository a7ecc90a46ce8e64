/** Reads a request to forget: "forget what I said about my address". */
import { sentenceSpans } from '../../../base/sentences.ts';
import { evenOut } from '../../../base/words.ts';
import { attributeRelation } from '../vocabulary.ts';
import { voicesOf } from '../voices.ts';

export interface Forgetting {
  /** What it is about. Null for what was just said. */
  about: string | null;
  /** The relations by which such a thing is stated in other words. */
  relations: string[];
  /** Whether it repeats the thing, as "forget that I live in Riga" does. */
  repeats: boolean;
}

const LEAD = String.raw`(?:^|[,;:] )(?:(?:oh|and|also|actually|ok|okay|hey|now|please|pls|just|(?:can|could|would|will) you|i(?: want| need|'d like| would like) you to),? )*`;
const SAID = String.raw`(?:what(?:ever)?|everything|anything|all|the (?:bit|part|stuff|things?))(?: that)?(?: (?:i|we)(?:'ve| have)?(?: just| ever)? (?:said|told you|mentioned|shared|wrote)| you(?:'ve)? (?:know|have|remember|stored|saved))?(?: earlier| before)?`;
const MEMORY = String.raw` from (?:your )?(?:memory|memories|records|notes)`;
const REQUESTS = [
  String.raw`(?:forget|delete|erase|remove|wipe)(?: about)? ${SAID} (?:about|on|regarding) (?<about>.+)`,
  String.raw`(?:forget|delete|erase|remove|wipe) (?:${SAID}|that|this)${MEMORY}`,
  String.raw`(?:delete|erase|remove|wipe) (?<about>.+?)${MEMORY}`,
  String.raw`forget (?:that )?(?:i (?:ever )?(?:said|told you|mentioned) (?:that )?(?!that$|it$|anything$)|(?=i |i'|we |my .+ (?:is|are|has) ))(?<said>(?!i (?:ever )?(?:said|asked|told|mentioned)).+)`,
  String.raw`(?:forget(?: about)?|(?:don'?t|do not) (?:remember|store)|stop remembering) (?<about>(?:my|our|where (?:i|we)) .+)`,
  String.raw`(?:forget (?:that|this|what i (?:just )?(?:said|told you)|i (?:ever )?(?:said|mentioned|told you) (?:that|it|anything))|(?:don'?t|do not) (?:remember|store|save) (?:that|this))`,
].map((request) => new RegExp(String.raw`${LEAD}${request}(?:,? (?:please|pls|thanks))?$`));

const STATED_BY: [RegExp, string[]][] = [
  [/\b(?:address|home|live|location|city)\b(?<!(?:e-?mail|ip) address)/, ['lives_in', 'lives_on', 'lives_in_home']],
  [/\b(?:job|work|employer|career)\b/, ['works_at', 'works_as', 'works_in', 'also_works_at']],
  [/\ballerg/, ['allergic_to']],
  [/\b(?:kids|children)\b/, ['has_child', 'has_son', 'has_daughter']],
];
const LONGEST = 200;

export function forgettingIn(text: string): Forgetting | null {
  if (!/forget|delete|erase|remove|wipe|remember|store|save/i.test(text)) return null;
  const own = voicesOf(text).filter((voice) => voice.own && voice.speaker === null);
  const sentences = own.flatMap((voice) => {
    const words = text.slice(voice.start, voice.end);
    return sentenceSpans(words).flatMap(({ start, end }) => (end - start > LONGEST ? [] : [words.slice(start, end)]));
  });
  for (const sentence of sentences) {
    const words = evenOut(sentence).replace(/[.!?\s]+$/, '');
    const match = REQUESTS.map((request) => request.exec(words)).find(Boolean);
    if (!match) continue;
    const { about: topic, said } = match.groups ?? {};
    const about = (topic ?? said)?.replace(/,.*| please$/, '') ?? null;
    const noun = topic && about?.replace(/^(?:my|our|the) /, '');
    const relations = noun
      ? [attributeRelation(noun), ...STATED_BY.flatMap(([words, names]) => (words.test(noun) ? names : []))]
      : [];
    return { about, relations, repeats: said !== undefined };
  }
  return null;
}
