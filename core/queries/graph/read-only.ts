/** What a statement must be like to count as reading. A session's READ mode only routes, so it is not relied on. */
import { Refusal } from '../../base/errors.ts';

/** The procedures and plugin functions that neither write nor administer, and reach no file, network or other query. */
const HARMLESS = [
  /^db\.(labels|relationshiptypes|propertykeys|schema\.\w+|index\.(fulltext|vector)\.query\w+)$/,
  /^dbms\.components$/,
  /^gds\.(version|list|(util|similarity)\.\w+)$/,
  /^gds\.[\w.]+\.(stream|stats|estimate)$/,
];
/** These change GDS's catalogue, where recall keeps its own projections, so they may touch `$graph` alone. */
const ON_OWN_GRAPH = /^gds\.(graph\.(project|drop)|[\w.]+\.mutate)$/;

const FORBIDDEN_STEP = /^(LoadCSV|Terminate|Transaction|Show(?!Indexes|Constraints|Procedures|Functions))/;

/** A comment, a string, a quoted name, a word, or any other character. One that is never closed runs to the end. */
const TOKEN =
  /\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$)|'(?:[^'\\]|\\[^])*'?|"(?:[^"\\]|\\[^])*"?|(?:`[^`]*`?)+|[\p{L}\p{N}_]+|[^\s\p{Cc}]/gu;

export interface PlanStep {
  operatorType: string;
  children: PlanStep[];
}

function refuse(reason: string): never {
  throw new Refusal('BAD_USER_INPUT', `Only reading is allowed: ${reason}.`);
}

/**
 * Checks the text against `routines`, the names of the server's procedures and plugin functions. The plan would not do
 * for this, since it leaves out what runs inside an expression.
 */
export function checkText(statement: string, routines: readonly string[]): void {
  // Cypher decodes these before it reads the statement, so one could stand for a quote or for part of a name.
  if (/\\u/i.test(statement)) {
    throw new Refusal('BAD_USER_INPUT', 'Write the character in place of its \\u escape, or pass it as a parameter.');
  }
  const tokens = (statement.match(TOKEN) ?? [])
    .filter((token) => !/^\/[/*]/.test(token))
    .map((token) => (token.startsWith('`') ? token.slice(1, -1) : token));
  const words = tokens.map((token) => token.toLowerCase());
  if (words.length === 0) throw new Refusal('BAD_USER_INPUT', 'The query is blank.');
  if (['explain', 'profile', 'cypher'].includes(words[0] ?? '')) {
    throw new Refusal('BAD_USER_INPUT', `Leave out ${words[0]?.toUpperCase()}: the statement is run as Cypher 25.`);
  }
  if (words.some((word, at) => word === 'load' && words[at + 1] === 'csv')) refuse('LOAD CSV reads files');

  const known = new Set(routines.map((name) => name.toLowerCase()));
  for (let at = 0; at < words.length; at++) {
    const start = at;
    while (words[at + 1] === '.') at += 2;
    const name = words.slice(start, at + 1).join('');
    if (!known.has(name) || HARMLESS.some((pattern) => pattern.test(name))) continue;
    const written = tokens.slice(start, at + 1).join('');
    if (!ON_OWN_GRAPH.test(name)) refuse(`${written} is not known to be harmless`);
    if (!/^\( \$ graph [,)]$/.test(tokens.slice(at + 1, at + 5).join(' '))) {
      refuse(`the first argument of ${written} must be $graph, which Memtrail supplies and drops afterwards`);
    }
  }
}

/** Checks what `EXPLAIN` says of the statement. */
export function checkPlan({ queryType, plan }: { queryType: string; plan: PlanStep | false }): void {
  if (queryType !== 'r' || !plan) refuse('this statement would change or administer the database');
  const steps = [plan];
  for (const { operatorType, children } of steps) {
    if (FORBIDDEN_STEP.test(operatorType) || /^[^@]*@system$/.test(operatorType)) {
      refuse('this statement would administer the database');
    }
    steps.push(...children);
  }
}
