/** mem0's filters, as the spaces to look in and Memtrail's own filter. What cannot be said exactly is refused. */
import type { MemoryFilter } from '../sdk/types.ts';
import { badInput, lacking } from './ask.ts';
import { IDS, spaceOf } from './owners.ts';
import { instantOf } from './times.ts';

export type Fields = Record<string, unknown>;

/** The two differ in one thing: to the hosted API, what a user says to an agent is the user's and not the agent's. */
export type Dialect = 'hosted' | 'self-hosted';

export interface Selection {
  /** Null where it may be in any. */
  spaces: string[] | null;
  /** Whether it takes in all of those spaces. */
  whole: boolean;
  /** Whether it names an agent, an app or a run within a space. */
  narrowed: boolean;
  filter: MemoryFilter & { metadata?: Fields };
  /** The ids and metadata that every memory of it has. */
  pinned: Fields;
}

type Condition = [field: string, value: unknown];

const MOST_BRANCHES = 100;
const OF_THE_MEMORY = ['created_at', 'updated_at', 'timestamp', 'keywords'];

const isId = (field: string): boolean => IDS.some((id) => id === field);
const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function select(filters: Fields, dialect: Dialect): Selection {
  const branches = branchesOf(filters);
  const shared = (branches[0] ?? []).filter((condition) => branches.every((branch) => branch.includes(condition)));
  const ofMemory = shared.filter(([field]) => OF_THE_MEMORY.includes(field));
  const parts = branches.map((branch) =>
    place(
      branch.filter((condition) => !ofMemory.includes(condition)),
      dialect,
    ),
  );

  const spaces = parts.every((part) => part.spaces) ? [...new Set(parts.flatMap((part) => part.spaces ?? []))] : null;
  // Within one space its owner needs no test, so what came in by another way is found too.
  const tests = parts.map(({ owner, rest }) => (spaces?.length === 1 ? rest : [...owner, ...rest]));
  const metadata = tests.every((all) => all.length > 0) ? { or: tests.map((and) => ({ and })) } : undefined;
  const plain = shared.flatMap(([field, value]): Condition[] =>
    field === 'metadata' && isFields(value) ? Object.entries(value) : [[field, value]],
  );
  return {
    spaces,
    whole: spaces !== null && ofMemory.length === 0 && parts.every(({ rest }) => rest.length === 0),
    narrowed: parts.some(({ narrowed }) => narrowed),
    filter: { ...ofMemory.reduce(withCondition, {}), metadata },
    pinned: Object.fromEntries(
      plain.flatMap(([field, value]) =>
        typeof value === 'object' || value === '*' || OF_THE_MEMORY.includes(field)
          ? []
          : [[field, isId(field) ? String(value) : value]],
      ),
    ),
  };
}

/** A memory passes with all the conditions of any one branch. */
function branchesOf(filters: Fields): Condition[][] {
  return Object.entries(filters).reduce<Condition[][]>(
    (sofar, [field, value]) => {
      const joined = field === 'AND' || field === 'OR' ? listIn(field, value) : null;
      const options = !joined
        ? [[[[field, value] as Condition]]]
        : field === 'OR'
          ? [joined.flatMap(branchesOf)]
          : joined.map(branchesOf);
      return options.reduce(combine, sofar);
    },
    [[]],
  );
}

function combine(left: Condition[][], right: Condition[][]): Condition[][] {
  if (left.length * right.length > MOST_BRANCHES)
    throw badInput(`The filters have over ${MOST_BRANCHES} alternatives.`);
  return left.flatMap((some) => right.map((more) => [...some, ...more]));
}

function listIn(field: string, value: unknown): Fields[] {
  const list = [value].flat();
  if (list.length === 0 || !list.every(isFields)) throw badInput(`\`${field}\` takes a list of filters.`);
  return list;
}

interface Placed {
  spaces: string[] | null;
  /** The tests that the spaces imply, and the others. */
  owner: Fields[];
  rest: Fields[];
  narrowed: boolean;
}

function place(branch: Condition[], dialect: Dialect): Placed {
  if (!branch.some(([field]) => isId(field))) throw badInput(`The filters must name one of ${IDS.join(', ')}.`);
  const agentsOwn = dialect === 'hosted' && !branch.some(([field]) => field === 'user_id');
  const kind = agentsOwn && branch.some(([field]) => field === 'agent_id') ? 'agent' : 'user';
  const naming = branch.find(([field, value]) => field === `${kind}_id` && namesIn(value));
  const others = branch.filter((condition) => condition !== naming);
  const userless = kind === 'agent' ? [{ user_id: { exists: false } }] : [];
  return {
    spaces: (naming && namesIn(naming[1])?.map((name) => spaceOf(kind, name))) ?? null,
    owner: naming ? [testOf(naming), ...userless] : [],
    rest: [...others.map(testOf), ...(naming ? [] : userless)],
    narrowed: others.some(([field]) => isId(field) && field !== 'user_id'),
  };
}

/** The ids that a condition lists, or null where it allows others too. */
function namesIn(value: unknown): string[] | null {
  const listed = isFields(value) && Object.keys(value).length === 1 ? (value.eq ?? value.in) : value;
  const names = [listed].flat();
  const isName = (name: unknown): boolean => ['string', 'number'].includes(typeof name) && name !== '*';
  return names.length > 0 && names.every(isName) ? names.map(String) : null;
}

/** A condition as a filter on a source's metadata, whose operators are mem0's own. */
function testOf([field, value]: Condition): Fields {
  if (['AND', 'OR', 'NOT'].includes(field)) {
    return { [field.toLowerCase()]: listIn(field, value).map((inner) => ({ and: Object.entries(inner).map(testOf) })) };
  }
  if (field === 'metadata') {
    if (!isFields(value)) throw badInput('`metadata` takes an object.');
    return value;
  }
  if (OF_THE_MEMORY.includes(field)) throw lacking(field, 'It can stand only outside every OR and NOT.');
  if (field === 'categories' || field === 'memory_ids') throw lacking(field, 'Filter by metadata instead.');
  if (value === '*') return { [field]: { exists: true } };
  if (!isId(field)) return { [field]: Array.isArray(value) ? { in: value } : value };
  if (value == null) throw badInput(`\`${field}\` is null. Give an id, or leave it out.`);
  const names = namesIn(value);
  return { [field]: names ? { in: names } : value };
}

function withCondition(filter: MemoryFilter, [field, value]: Condition): MemoryFilter {
  const tests = isFields(value)
    ? Object.entries(value)
    : [[field === 'keywords' ? 'icontains' : 'eq', value] as Condition];
  return tests.reduce((sofar, [operator, operand]) => {
    if (field === 'keywords') {
      if (operator === 'icontains' && typeof operand === 'string' && !sofar.contains)
        return { ...sofar, contains: operand };
      throw lacking(field, 'It takes one `icontains`.');
    }
    if (!['gt', 'gte', 'lt', 'lte', 'eq'].includes(operator))
      throw lacking(operator, 'A time takes gt, gte, lt, lte and eq.');
    const { start, end } = instantOf(field, operand);
    const since = [sofar.since, { gt: end, gte: start, eq: start }[operator]].filter(Boolean).sort().at(-1);
    const until = [sofar.until, { lt: start, lte: end, eq: end }[operator]].filter(Boolean).sort().at(0);
    return { ...sofar, since, until };
  }, filter);
}
