/**
 * Other languages are recalled verbatim. In a few, where someone lives and works is a fact too, since a later answer
 * to these must replace an earlier one.
 */
import { wordSet } from './english/function-words.ts';
import type { Sentence } from './english/sentences.ts';
import { spanOf } from './english/tokens.ts';
import type { Stated } from './rules/facts.ts';
import type { Reading } from './rules/finding.ts';
import { shown } from './rules/wording.ts';

/** Up to three words that say when, such as "seit Mai" or "désormais". */
const WHEN = String.raw`(?:[\p{L}\d'’]+ ){0,3}?`;
const NAME = String.raw`(?<name>\p{L}[\p{L}\d&.-]*(?: \p{Lu}[\p{L}\d&.-]*){0,3})`;

/** Each entry has Spanish, Portuguese, French, Italian, German and Dutch, and then Chinese and Japanese. */
const WORDINGS = [
  {
    relation: 'lives_in',
    phase: 'began',
    lead: String.raw`(?:me|nos) (?:mudé|mude|mudamos|he mudado|hemos mudado|trasladé) ${WHEN}a|acabo de mudarme a|(?:mudei(?:-me)?|mudamos|mudámos) ${WHEN}para(?: [oa])?|(?:j['’]ai|nous avons|on a) (?:déménagé|emménagé) ${WHEN}(?:à|a|en|au)|je viens de déménager à|(?:mi sono|ci siamo) trasferit[oaie] ${WHEN}(?:a|in)|(?:bin|sind)(?: ich| wir)? ${WHEN}nach(?= .+ (?:um)?gezogen)|(?:ben|zijn)(?: ik| we)? ${WHEN}(?:verhuisd naar|naar(?= .+ verhuisd))`,
    unspaced:
      /(?:我们?[^，。]{0,4}搬(?:家)?[到去]了?(?<name>[^，。了]{2,8})|(?<name2>[^、。はがに]{2,8})に引っ?越し(?:まし)?た)/du,
  },
  {
    relation: 'lives_in',
    phase: 'holds',
    lead: String.raw`(?:vivo|vivimos|estoy viviendo) ${WHEN}(?:en|em|a|in)|(?:moro|moramos) ${WHEN}(?:em|no|na)|(?:j['’]habite|nous habitons|je vis) ${WHEN}(?:à|a|en|au)|abito ${WHEN}(?:a|in)|(?:ich (?:wohne|lebe)|(?:wohne|lebe) ich|wir (?:wohnen|leben)|ik woon|woon ik) ${WHEN}in`,
    unspaced:
      /(?:我们?(?:现在|目前)?住在(?<name>[^，。了]{2,8})|^(?:私は|今は)*(?<name2>[^、。はがに]{2,8})に住んでい(?:ます|る))/du,
  },
  {
    relation: 'works_at',
    phase: 'holds',
    lead: String.raw`(?:trabajo|estoy trabajando|(?:empecé|he empezado) a trabajar) ${WHEN}(?:en|para)|(?:trabalho|comecei a trabalhar) ${WHEN}(?:na|no|para|em)|(?:je travaille|j['’]ai commencé) ${WHEN}(?:chez|pour)|lavoro ${WHEN}(?:da|per|presso|alla|in)|(?:ich arbeite|arbeite ich) ${WHEN}(?:bei|für)|(?:ik werk|werk ik) ${WHEN}(?:bij|voor)`,
    unspaced:
      /(?:我(?:现在|目前)?在(?<name>[^，。了]{2,12})(?:工作|上班)|^(?:私は|今は)*(?<name2>[^、。はがで]{2,12})で働いてい(?:ます|る))/du,
  },
].map(({ lead, unspaced, ...rest }) => ({
  ...(rest as { relation: string; phase: 'holds' | 'began' }),
  patterns: [
    new RegExp(
      String.raw`(?<!\p{L})(?<!(?<!\p{L})(?:el|mi|un|su|tu|o|meu|il|mio|del|al|de) )(?:${lead}) (?=(?:\p{L}))`,
      'diu',
    ),
    unspaced,
  ],
}));

/** Denials, conditions, wishes and reports, under which nothing is asserted. */
const UNASSERTED =
  /(?<!\p{L})(?:no (?=[vtm])|não|nunca|ne|n['’]|pas|non|nicht|nie|kein\p{L}*|niet|nooit|si|se|wenn|falls|ob|als ik|ojalá|que|che|dass|dat)(?!\p{L})|[¿?？吗如果想不没]/iu;
const LONGEST = 200;
const ENGLISH = wordSet('i the my you it and that to of with for have is are was not this');

export function inOtherLanguages({ text, self, quoted }: Reading, sentences: readonly Sentence[]): Stated[] {
  return sentences.flatMap(({ tokens, stop }): Stated[] => {
    if (tokens.filter(({ word }) => ENGLISH.has(word)).length > 1) return [];
    const span = spanOf(tokens);
    const words = text.slice(span.start, span.end);
    if (words.length > LONGEST || UNASSERTED.test(words + stop) || tokens.some((token) => quoted.has(token))) return [];
    const found = WORDINGS.flatMap(({ relation, phase, patterns }) => {
      const match = patterns.map((pattern) => pattern.exec(words)).find(Boolean);
      if (!match) return [];
      const end = match.index + match[0].length;
      const spaced = match.groups ? null : new RegExp(`^${NAME}`, 'u').exec(words.slice(end))?.[0].replace(/\.$/, '');
      // Without its capital, a word may be "casa" or "Ruhe" as well as a place, unless all is in lower case.
      if (
        !match.groups &&
        (!spaced || !(/^\p{Lu}/u.test(spaced) || (words === words.toLowerCase() && spaced.length > 4)))
      )
        return [];
      const [from, to] = match.indices?.groups?.name ??
        match.indices?.groups?.name2 ?? [end, end + (spaced?.length ?? 0)];
      const object = { name: words.slice(from, to), named: true, start: span.start + from, end: span.start + to };
      return [{ subject: self.name, relation, phase, object, times: [], subjectMention: null }];
    }).filter(({ relation }, index, all) => all.findIndex((other) => other.relation === relation) === index);
    const fact = { text: `${shown(self)}: ${words}`, span, focus: span, found, kind: 'SEMANTIC' } as const;
    return found.length > 0 ? [{ ...fact, validFrom: null, validTo: null, leansOn: [], cue: null }] : [];
  });
}
