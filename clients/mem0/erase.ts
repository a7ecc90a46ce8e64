/** Deleting is erasure. A whole space goes as one; anything less goes by the messages that brought it. */
import { parse } from 'yaml';
import type { z } from 'zod';
import * as Api from '../generated/operations.ts';
import { type Ask, badInput } from './ask.ts';
import { spacesOf } from './entities.ts';
import type { Dialect, Fields } from './filters.ts';
import { findMemory } from './memory.ts';
import { selectionOf, skim } from './read.ts';
import type * as shapes from './shapes.ts';

type Erased = z.infer<typeof shapes.erased>;

const REASON = 'Deleted through the REST API';

/** `orNothing`: a space that does not exist has nothing to erase, which is no error. */
async function erase(ask: Ask, targets: Api.ForgetTarget[], message: string, orNothing = true): Promise<Erased> {
  const receipts: string[] = [];
  for (const target of targets) {
    const answer = await ask(Api.ForgetDocument, { input: { target, reason: REASON } }).catch(
      (error: { code?: string }) => {
        if (!orNothing || error.code !== 'NOT_FOUND') throw error;
      },
    );
    if (answer?.forget.receipt) receipts.push(answer.forget.receipt);
  }
  return { message, receipts };
}

/** `linked` takes with it the facts that it replaced, and those that they did. */
export async function eraseOne(ask: Ask, id: string, linked: boolean): Promise<Erased> {
  const { space } = await findMemory(ask, id);
  const replaced = new Map<string | undefined, string[]>();
  for await (const old of linked ? skim(ask, { space, filter: { status: ['SUPERSEDED'] } }) : []) {
    replaced.set(old.supersededBy?.id, [...(replaced.get(old.supersededBy?.id) ?? []), old.id]);
  }
  const ids = new Set([id]);
  for (const newer of ids) for (const old of replaced.get(newer) ?? []) ids.add(old);
  return erase(ask, [{ memories: [...ids] }], 'Memory deleted successfully!', false);
}

export function eraseMany(ask: Ask, memories: string[]): Promise<Erased> {
  return erase(
    ask,
    memories.length > 0 ? [{ memories }] : [],
    `Successfully deleted ${memories.length} memories`,
    false,
  );
}

export async function eraseAll(ask: Ask, query: z.infer<typeof shapes.clearing>, dialect: Dialect): Promise<Erased> {
  const { spaces, whole, filter } = selectionOf({ ...query, filters: filtersIn(query.filters) }, dialect);
  const { metadata, ...others } = filter;
  if (Object.values(others).some(Boolean))
    throw badInput('Deleting goes by ids and metadata, and not by times or keywords.');
  const targets = whole ? (spaces ?? []).map((space) => ({ space })) : [{ labelled: { spaces, metadata } }];
  return erase(ask, targets, 'Memories deleted successfully!');
}

export async function eraseEverything(ask: Ask): Promise<Erased> {
  const targets: Api.ForgetTarget[] = [];
  for await (const { name } of spacesOf(ask)) targets.push({ space: name });
  return erase(ask, targets, 'All memories reset');
}

/** mem0's Python client sends a dict as Python prints it. YAML reads that as it does JSON, but for escapes and None. */
function filtersIn(text = '{}'): Fields {
  try {
    const isPlain = !/\\|\bNone\b/.test(text);
    return Object(isPlain ? parse(text, { maxAliasCount: 0, logLevel: 'error' }) : JSON.parse(text)) as Fields;
  } catch {
    throw badInput('`filters` must be a JSON object.');
  }
}
