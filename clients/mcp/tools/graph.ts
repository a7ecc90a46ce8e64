import { z } from 'zod';
import { GraphEntitiesDocument, GraphRelationsDocument } from '../../generated/operations.ts';
import { defineTool, READS } from '../tool.ts';

const MOST_MATCHES = 10;

export const getGraph = defineTool({
  name: 'get_graph',
  title: 'Get the knowledge graph',
  description: 'Lists the people and things in memory and how they are related: all of them, or those around one name.',
  input: {
    entity: z.string().min(1).optional().describe('A name, or part of one.'),
    limit: z
      .number()
      .int()
      .min(1)
      .max(200)
      .default(50)
      .describe('The most entities, and the most relations, to return.'),
  },
  takesSpace: true,
  hints: READS,
  async run({ entity, limit }, call) {
    const [client, space] = [call.client, await call.space()];
    const first = entity === undefined ? limit : Math.min(limit, MOST_MATCHES);
    const { entities } = await client.request(GraphEntitiesDocument, { space, contains: entity, first });
    const around = entity === undefined ? [undefined] : entities.nodes.map(({ id }) => id);
    const pages = await Promise.all(
      around.map((id) => client.request(GraphRelationsDocument, { space, entity: id, first: limit })),
    );

    const edges = pages
      .flatMap(({ relations }) => relations.nodes)
      .map(({ subject, relation, object, negated, memory }) => ({
        subject: subject.name,
        relation,
        object: object.name,
        negated,
        memoryId: memory.id,
      }));
    const distinct = [...new Map(edges.map((edge) => [JSON.stringify(edge), edge])).values()];
    const more = [entities, ...pages.map(({ relations }) => relations)].some(({ pageInfo }) => pageInfo.hasNextPage);
    return {
      entities: entities.nodes.map(({ name, aliases }) => ({ name, aliases })),
      relations: distinct.slice(0, limit),
      truncated: more || distinct.length > limit,
    };
  },
});
