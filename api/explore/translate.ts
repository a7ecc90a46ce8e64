/** Turns a caller's selection into one operation on the generated schema. */
import { type FieldNode, getArgumentValues, type GraphQLObjectType, type GraphQLResolveInfo } from 'graphql';
import { collectSubfields } from 'graphql/execution/collectFields.js';
import { Refusal } from '../../core/base/errors.ts';
import { atMost, LIMITS } from '../../core/base/limits.ts';
import { needCount } from '../../core/queries/graph/range.ts';
import { inSpaces, LISTS, type NodeType, visible, type Where } from './visible.ts';

/** The cost of an operation counts its answer. These bound the query behind it, which Neo4j has to plan. */
const MOST_CONDITIONS = 200;
const MOST_TRAVERSALS = 20;

const ROOTS: Record<NodeType, string> = { GraphEntity: 'graphEntities', GraphRelation: 'graphRelations' };
const OWN_FIELDS: Record<NodeType, string> = { GraphEntity: 'id name', GraphRelation: 'relation negated fact { id }' };

export interface Listing {
  where?: unknown;
  sort?: object[] | null;
  limit: number;
  offset: number;
}

export interface Translation {
  source: string;
  variableValues: Record<string, unknown>;
}

/** Where a node holds what the caller selected under this name. */
export function slotOf(responseName: string | number): string {
  return `as_${responseName}`;
}

/** The operation's one field is `nodes`. */
export function translate(root: NodeType, listing: Listing, spaces: string[], info: GraphQLResolveInfo): Translation {
  const declarations: string[] = [];
  const variableValues: Record<string, unknown> = {};
  let [conditions, traversals] = [0, 0];

  function count(crosses: boolean): void {
    if (crosses) atMost('The number of relationships to follow', ++traversals, MOST_TRAVERSALS);
    else atMost('The number of conditions', ++conditions, MOST_CONDITIONS);
  }

  function variable(type: string, value: unknown): string {
    const name = `v${declarations.length}`;
    declarations.push(`$${name}: ${type}`);
    variableValues[name] = value;
    return `$${name}`;
  }

  function argumentsOf(type: NodeType, { where, sort, limit, offset }: Listing, ...scope: Where[]): string {
    // To the library, a limit of 0 is no limit.
    needCount('limit', limit, LIMITS.page);
    if (offset < 0) throw new Refusal('BAD_USER_INPUT', '`offset` cannot be negative.');
    const filter = variable(`${type}Where`, { AND: [...scope, visible(type, where, count)] });
    const order = variable(`[${type}Sort!]`, totalOrder(sort ?? []));
    return `(where: ${filter}, sort: ${order}, limit: ${limit}, offset: ${offset})`;
  }

  function selectionOf(type: NodeType, nodes: readonly FieldNode[]): string {
    const parent = info.schema.getType(type) as GraphQLObjectType;
    const selected = [OWN_FIELDS[type]];
    for (const [responseName, same] of collectSubfields(
      info.schema,
      info.fragments,
      info.variableValues,
      parent,
      nodes,
    )) {
      const node = same[0] as FieldNode;
      const name = node.name.value;
      const [field, list] = [parent.getFields()[name], LISTS[name]];
      if (!field || (!list && name !== 'subject' && name !== 'object')) continue;
      count(true);
      const args = list ? argumentsOf(list, getArgumentValues(field, node, info.variableValues) as never) : '';
      selected.push(`${slotOf(responseName)}: ${name}${args} ${selectionOf(list ?? 'GraphEntity', same)}`);
    }
    return `{ ${selected.join(' ')} }`;
  }

  const field = `${ROOTS[root]}${argumentsOf(root, listing, inSpaces(root, spaces))} ${selectionOf(root, info.fieldNodes)}`;
  return { source: `query (${declarations.join(', ')}) { nodes: ${field} }`, variableValues };
}

/** Ends in `serial`, which is unique, so that pages taken by offset neither overlap nor skip. */
function totalOrder(sort: object[]): object[] {
  const directions = new Map<string, unknown>();
  for (const [field, direction] of [...sort, { serial: 'ASC' }].flatMap(Object.entries)) {
    if (direction != null && !directions.has(field)) directions.set(field, direction);
  }
  return [...directions].map(([field, direction]) => ({ [field]: direction }));
}
