import type { EdgeFragment, NamedFragment } from '../generated/operations.ts';

/** What a fact says. One from the past, or from a recall, knows its entities by name alone. */
export interface Statement {
  memory: string;
  subject: string;
  relation: string;
  object: string;
  negated: boolean;
}

export interface Vertex {
  key: string;
  name: string;
  /** Missing where no present relation on screen names it. */
  id?: string;
  degree: number;
}

/** All that is said of one pair of vertices, in one direction. */
export interface Arc {
  key: string;
  source: string;
  target: string;
  labels: string[];
  memories: string[];
  /** Whether all that is said is that the relation does not hold. */
  denied: boolean;
}

export interface Drawing {
  vertices: Vertex[];
  arcs: Arc[];
}

export function statementOf({ memory, subject, relation, object, negated }: EdgeFragment): Statement {
  return { memory: memory.id, subject: subject.name, relation, object: object.name, negated };
}

export function statementsIn(facts: { id: string; triples: Omit<Statement, 'memory'>[] }[]): Statement[] {
  return facts.flatMap(({ id, triples }) => triples.map((triple) => ({ ...triple, memory: id })));
}

export function labelOf({ relation, negated }: Pick<Statement, 'relation' | 'negated'>): string {
  return `${negated ? 'not: ' : ''}${relation.replaceAll('_', ' ')}`;
}

export function draw(statements: Statement[], entities: NamedFragment[]): Drawing {
  const known = new Map(
    entities.flatMap((entity) => [entity.name, ...entity.aliases].map((name) => [name.toLowerCase(), entity])),
  );
  const vertices = new Map<string, Vertex>();
  const arcs = new Map<string, Arc>();

  function vertexOf(said: string): Vertex {
    const entity = known.get(said.toLowerCase());
    const name = entity?.name ?? said;
    const key = name.toLowerCase();
    if (!vertices.has(key)) vertices.set(key, { key, name, id: entity?.id, degree: 0 });
    return vertices.get(key)!;
  }

  for (const statement of statements) {
    const [source, target] = [vertexOf(statement.subject), vertexOf(statement.object)];
    if (source === target) continue;
    const key = JSON.stringify([source.key, target.key]);
    if (!arcs.has(key)) {
      arcs.set(key, { key, source: source.key, target: target.key, labels: [], memories: [], denied: true });
      source.degree++;
      target.degree++;
    }
    const arc = arcs.get(key)!;
    const { labels, memories } = arc;
    arc.denied &&= statement.negated;
    if (!labels.includes(labelOf(statement))) labels.push(labelOf(statement));
    memories.push(statement.memory);
  }
  return { vertices: [...vertices.values()], arcs: [...arcs.values()] };
}
