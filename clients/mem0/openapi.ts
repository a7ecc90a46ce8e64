import { createRequire } from 'node:module';
import { z } from 'zod';
import type { Route } from './route.ts';
import { refusal } from './shapes.ts';

const { version } = createRequire(import.meta.url)('memtrail/package.json') as { version: string };

/** The OpenAPI 3.1 document of some groups of routes, from the shapes that check their requests. */
export function describeRoutes(groups: Record<string, Route[]>): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [tag, routes] of Object.entries(groups)) {
    for (const route of routes)
      (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method] = operationOf(route, tag);
  }
  const securitySchemes = {
    bearer: { type: 'http', scheme: 'bearer' },
    token: { type: 'apiKey', in: 'header', name: 'Authorization', description: 'As `Token KEY`' },
    apiKey: { type: 'apiKey', in: 'header', name: 'X-API-Key' },
  };
  return {
    openapi: '3.1.0',
    info: { title: 'Memtrail', version, description: "Memtrail's REST API, which is compatible with mem0's." },
    paths,
    security: Object.keys(securitySchemes).map((name) => ({ [name]: [] })),
    components: { securitySchemes },
  };
}

function operationOf({ method, path, summary, query, body, answer }: Route, tag: string): object {
  const inPath = (path.match(/(?<=:)\w+/g) ?? []).map((name) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const inQuery = Object.entries(query ? (schemaOf(query).properties ?? {}) : {}).map(([name, schema]) => ({
    name,
    in: 'query',
    schema,
  }));
  const json = (shape: z.ZodType): object => ({ 'application/json': { schema: schemaOf(shape) } });
  return {
    operationId: [method, ...(path.match(/\w+/g) ?? [])].join('_'),
    tags: [tag],
    summary,
    parameters: [...inPath, ...inQuery],
    requestBody: body && { required: true, content: json(body) },
    responses: {
      200: { description: 'Done', content: json(answer) },
      default: { description: 'Refused', content: json(refusal) },
    },
  };
}

function schemaOf(shape: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema, ...schema } = z.toJSONSchema(shape, { io: 'input' });
  return schema;
}
