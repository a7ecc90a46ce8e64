/** Turns a filter on metadata into the tests that `cypher/memories/matches.cypher` runs. Pure. */
import { Refusal } from '../../base/errors.ts';
import { canonicalJson } from '../../base/ids.ts';
import { atMost } from '../../base/limits.ts';

/** A source holds each member of its metadata as the JSON of `[key, value]`. */
export interface MetadataTest {
  /** It passes where the source has one of these members, or else one that starts with `prefix` and is as follows. */
  among: string[];
  prefix: string | null;
  operator: 'exists' | 'lists' | 'gt' | 'gte' | 'lt' | 'lte' | null;
  /** For `lists`, the elements as they would be written. */
  operand: number | string | string[] | null;
  negated: boolean;
}

/** A source passes with all the tests of any one of them. */
export type Alternatives = MetadataTest[][];

const MOST_ALTERNATIVES = 256;
const OPERATORS = ['eq', 'ne', 'in', 'nin', 'gt', 'gte', 'lt', 'lte', 'exists', 'not'];
/** Other stores' operators. Taken as an object to compare with, each would silently match nothing. */
const FOREIGN =
  /^(?:\$.*|i?contains|i?like|regexp?|match(?:es)?|(?:starts|ends)_?with|between|range|neq|equals|not_?in|not_?equals|any|all|any_?of|size|ge|le|(?:greater|less)_?than.*|and|or|[<>!=]+)$/i;

export function metadataTests(filter: object): Alternatives {
  return ofFilter(filter, false);
}

function ofFilter(filter: object, negated: boolean): Alternatives {
  const members = Object.entries(filter).map(([key, value]: [string, unknown]) => {
    const word = wordOf(key);
    const joins = ['and', 'or', 'not'].includes(word) && (key.startsWith('$') || typeof value === 'object');
    if (!joins && key.startsWith('$') && [...OPERATORS, 'nor', 'text', 'where', 'expr'].includes(word))
      throw unsupported(key);
    if (!joins || value === null) return ofValue(key, value, negated);
    const filters: unknown[] = word === 'not' ? [value].flat() : Array.isArray(value) ? value : [];
    if (filters.length === 0 || !filters.every(isObject))
      throw new Refusal('BAD_USER_INPUT', `In a metadata filter, \`${key}\` takes a list of filters.`);
    const denied = negated !== (word === 'not');
    return join(
      filters.map((each) => ofFilter(each, denied)),
      (word === 'and') !== denied,
    );
  });
  return join(members, !negated);
}

function ofValue(key: string, value: unknown, negated: boolean): Alternatives {
  const names = isObject(value) ? Object.keys(value) : [];
  if (!names.some((name) => OPERATORS.includes(wordOf(name)) || FOREIGN.test(name)))
    return ofOperator(key, 'eq', value, negated);
  return join(
    Object.entries(value as object).map(([name, operand]) => ofOperator(key, name, operand, negated)),
    !negated,
  );
}

function ofOperator(key: string, name: string, operand: unknown, negated: boolean): Alternatives {
  const prefix = `[${canonicalJson(key)},`;
  const test = (given: Partial<MetadataTest>): Alternatives => [
    [{ among: [], prefix, operator: null, operand: null, negated, ...given }],
  ];
  const wrong = (takes: string): Refusal =>
    new Refusal('BAD_USER_INPUT', `In a metadata filter, \`${wordOf(name)}\` takes ${takes}.`);
  const operator = wordOf(name);
  switch (operator) {
    case 'eq':
      return test({ among: [canonicalJson([key, operand])], prefix: null });
    case 'ne':
    case 'nin':
      if (operator === 'nin' && !Array.isArray(operand)) throw wrong('a list');
      return ofOperator(key, operator === 'ne' ? 'eq' : 'in', operand, !negated);
    case 'not':
      return ofValue(key, operand, !negated);
    case 'in':
      if (!Array.isArray(operand)) throw wrong('a list');
      return test({
        among: operand.map((value) => canonicalJson([key, value])),
        prefix: `${prefix}[`,
        operator: 'lists',
        operand: operand.map((value) => `,${canonicalJson(value)},`),
      });
    case 'exists':
      if (typeof operand !== 'boolean') throw wrong('true or false');
      return test({ operator, negated: negated === operand });
    case 'gt':
    case 'gte':
    case 'lt':
    case 'lte':
      if (typeof operand === 'number') return test({ operator, operand });
      if (typeof operand !== 'string') throw wrong('a number or a string');
      return test({ operator, operand: canonicalJson(operand).slice(1, -1), prefix: `${prefix}"` });
    default:
      throw unsupported(name);
  }
}

/** All of the parts, or any of them. */
function join(parts: Alternatives[], all: boolean): Alternatives {
  return parts.reduce<Alternatives>(
    (sofar, part) => {
      const count = all ? sofar.length * part.length : sofar.length + part.length;
      atMost('The number of alternatives in the metadata filter', count, MOST_ALTERNATIVES);
      return all ? sofar.flatMap((tests) => part.map((more) => [...tests, ...more])) : [...sofar, ...part];
    },
    all ? [[]] : [],
  );
}

function wordOf(name: string): string {
  return name.replace(/^\$/, '').toLowerCase();
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The name is the caller's text, and may be anything, so only an operator's is repeated. */
function unsupported(name: string): Refusal {
  const which = /^\$?[a-z_<>!=]{1,20}$/i.test(name) ? `\`${name}\`` : 'that key';
  return new Refusal(
    'BAD_USER_INPUT',
    `A metadata filter cannot use ${which} there. A key's value may use ${OPERATORS.join(', ')}, and filters join with and, or and not. To match an object as it is, put it under \`eq\`.`,
  );
}
