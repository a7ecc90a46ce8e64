/** Writes a triple as a sentence. */
import type { Triple } from '../../base/records.ts';
import { lookUp } from './english/lexicon.ts';
import { type Claim, OWNER } from './types.ts';
import { describeRelation } from './vocabulary.ts';

const SEVERAL = /'s (?:\w*(?:parents|children|kids|sons|daughters|sisters|brothers|friends)|cats|dogs|neighbou?rs)$/;
const IRREGULAR = new Map(Object.entries({ has: 'have', is: 'are', was: 'were' }));

function baseForm(verb: string): string {
  return IRREGULAR.get(verb) ?? lookUp(verb).verb?.lemma ?? verb.replace(/s$/, '');
}

function predicate(says: string, negated: boolean, ended: boolean): string {
  if (!negated && !ended) return says;
  if (says.startsWith("'s ")) {
    return says.replace(/ is(:?)$/, ended ? (negated ? ' is no longer$1' : ' used to be$1') : ' is not$1');
  }
  const [verb = '', ...others] = says.split(' ');
  const rest = others.map((word) => ` ${word}`).join('');
  if (verb === 'is' && ended) return negated ? `is no longer${rest}` : `used to be${rest}`;
  if (/^(?:is|are|was|were|can)$/.test(verb)) return negated ? `${verb} not${rest}`.replace('can not', 'cannot') : says;
  if (!verb.endsWith('s')) return negated ? `${ended ? 'no longer' : 'never'} ${says}` : says;
  if (ended) return negated ? `no longer ${says}` : `used to ${baseForm(verb)}${rest}`;
  return `does not ${baseForm(verb)}${rest}`;
}

/** One sentence that stands alone. An ended fact reads "no longer" where it is negated, and "used to" where not. */
export function renderFact(triple: Triple, phase: Claim['phase'] = 'holds'): string {
  const { subject, relation, object, negated } = triple;
  const singular = predicate(describeRelation(relation).says, negated, phase === 'ended');
  const words = SEVERAL.test(subject)
    ? singular.replace(/^(no longer )?(\w+s)\b/, (_, lead = '', verb) => lead + baseForm(verb))
    : singular;
  // "iPhone" keeps its own capitals.
  const opening = subject.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
  const own = object === OWNER || object.startsWith(`${OWNER}'s `);
  return `${opening}${words.startsWith("'") ? '' : ' '}${words} ${own ? 'the ' : ''}${object}`;
}
