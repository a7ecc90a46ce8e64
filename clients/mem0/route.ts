import { z } from 'zod';
import { type Ask, badInput, lacking } from './ask.ts';

const NOTHING = z.strictObject({});

interface Definition<Query, Body, Answer> {
  method: 'get' | 'post' | 'put' | 'delete';
  /** As Express has it. */
  path: string;
  summary: string;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  answer: z.ZodType<Answer>;
  run(ask: Ask, input: Input<Query, Body>): Promise<NoInfer<Answer>>;
}

interface Input<Query, Body> {
  params: { id: string; type: string };
  query: Query;
  body: Body;
  address: string;
}

/** What the server hands to a route. */
interface Call extends Record<'params' | 'query' | 'body', unknown> {
  ask(document: string, variables: unknown): Promise<unknown>;
  address: string;
}

export interface Route extends Omit<Definition<unknown, unknown, unknown>, 'run'> {
  handle(call: Call): Promise<unknown>;
}

export function route<Query, Body, Answer>({ run, ...about }: Definition<Query, Body, Answer>): Route {
  return {
    ...about,
    async handle({ ask, params, query, body, address }) {
      const input = { params, address, query: read(about.query, query), body: read(about.body, body) };
      return run(((document, variables) => ask(String(document), variables)) as Ask, input as Input<Query, Body>);
    },
  };
}

/** An option that is null was not given. */
function read(shape: z.ZodType = NOTHING, given: unknown): unknown {
  const present = Object.entries(given ?? {}).filter(([, value]) => value !== null);
  const { data, error } = shape.safeParse(Object.fromEntries(present));
  const [issue] = error?.issues ?? [];
  if (issue?.code === 'unrecognized_keys') throw lacking(issue.keys[0] ?? '', 'Nothing was done. Leave it out.');
  if (issue) throw badInput(`\`${z.core.toDotPath(issue.path)}\`: ${issue.message}.`);
  return data;
}
