import type { z } from 'zod';
import * as Api from '../generated/operations.ts';
import { type Ask, LARGEST_PAGE, walk } from './ask.ts';
import { labelsOf } from './memory.ts';
import { type Kind, ownerOf } from './owners.ts';
import type * as shapes from './shapes.ts';

type Entity = z.infer<typeof shapes.entity>;

export function spacesOf(ask: Ask): AsyncGenerator<{ name: string; createdAt: string }> {
  return walk(async (after) => (await ask(Api.Mem0SpacesDocument, { after })).spaces);
}

/** The owner of each space, and each app and run that a fact was said in. It reads every fact. */
export async function listEntities(ask: Ask): Promise<Entity[]> {
  const entities = new Map<string, Entity>();
  function note({ kind, name }: { kind: Kind; name: string }, at: string): Entity {
    const id = `${kind}:${name}`;
    const entity = entities.get(id) ?? { id, name, type: kind, total_memories: 0, created_at: at, updated_at: at };
    if (at < entity.created_at) entity.created_at = at;
    if (at > entity.updated_at) entity.updated_at = at;
    entities.set(id, entity);
    return entity;
  }

  for await (const { name, createdAt } of spacesOf(ask)) note(ownerOf(name), createdAt);
  const facts = { filter: { verbatim: false }, first: LARGEST_PAGE };
  for await (const fact of walk(async (after) => (await ask(Api.Mem0ListDocument, { ...facts, after })).memories)) {
    const within = (['app', 'run'] as const).flatMap((kind) =>
      labelsOf(fact).flatMap(({ [`${kind}_id`]: name }) => (typeof name === 'string' ? [{ kind, name }] : [])),
    );
    const owners = fact.space === null ? within : [ownerOf(fact.space), ...within];
    for (const entity of new Set(owners.map((owner) => note(owner, fact.at)))) entity.total_memories++;
  }
  return [...entities.values()];
}
