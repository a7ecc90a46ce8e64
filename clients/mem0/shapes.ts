/** What the routes take and give. Requests are strict, so that an option which Memtrail lacks is never passed over. */
import { z } from 'zod';

const id = z.union([z.string().regex(/\S/, 'is blank'), z.int().transform(String)]);
const ids = { user_id: id.optional(), agent_id: id.optional(), app_id: id.optional(), run_id: id.optional() };
const object = z.record(z.string(), z.unknown());
const time = z.union([z.number(), z.string()]).describe('Unix seconds, or an ISO 8601 date or time');
const count = z.coerce.number().int().min(1);
const filters = object.describe('Conditions on ids, `metadata`, times and `keywords`, joined by AND, OR and NOT');

/** Options that mem0's clients send, with the values that describe what Memtrail does in any case. */
const given = {
  output_format: z.literal('v1.1').optional(),
  version: z.enum(['v2', 'v3']).optional(),
  enable_graph: z.literal(false, 'must be false: no answer has `relations`').optional(),
  source: z.string().optional().describe("The client's own name"),
};

const INLINE = 'must be text, or an image as a data: URL, since Memtrail fetches no address';
const part = z.union([
  z.object({ type: z.literal('text'), text: z.string() }),
  z.looseObject({ type: z.enum(['tool_use', 'tool_result']) }),
  z.object({ type: z.literal('image_url'), image_url: z.object({ url: z.string().startsWith('data:', INLINE) }) }),
]);
const message = z.looseObject({
  role: z.string().describe('user, assistant, tool or system'),
  content: z.union([z.string(), part, z.array(part)], INLINE).nullish(),
  name: z.string().nullish().describe('Who spoke, or the tool'),
});

export const addition = z.strictObject({
  messages: z.array(message).min(1),
  ...ids,
  filters: z.strictObject(ids).optional().describe('Another place for the ids'),
  metadata: object.optional(),
  infer: z.boolean().default(true).describe('False stores each user message as one fact, word for word'),
  timestamp: time.optional(),
  async_mode: z.boolean().optional().describe('Either way, the write is durable before the answer'),
  ...given,
});

const reading = {
  ...ids,
  filters: filters.optional(),
  metadata: object.optional(),
  fields: z.array(z.string()).optional().describe('The only fields to return, besides `id`'),
  latest_only: z.boolean().optional().describe('Leaves out facts that were replaced'),
  show_expired: z.boolean().optional().describe('Nothing is hidden for having expired'),
  ...given,
};

export const search = z.strictObject({
  query: z.string().trim().min(1),
  ...reading,
  top_k: count.optional().describe('Defaults to 10'),
  limit: count.optional().describe('The same as `top_k`'),
  threshold: z.number().min(0).max(1).default(0),
  rerank: z.boolean().default(false),
  keyword_search: z.boolean().optional().describe('Keywords always take part'),
  reference_date: time.optional(),
});

export const paging = z.strictObject({ page: count.optional(), page_size: count.max(1000).optional() });
export const listing = z.strictObject({
  ...reading,
  ...paging.shape,
  start_date: time.optional(),
  end_date: time.optional(),
});
export const plainListing = z.strictObject({ ...ids, top_k: count.optional(), limit: count.optional() });
export const update = z.strictObject({
  text: z.string().optional(),
  metadata: object.optional().describe('Only as it already is'),
});
export const deletion = z.strictObject({ delete_linked: z.stringbool().default(false) });
export const clearing = z.strictObject({ ...ids, filters: z.string().optional().describe('As JSON') });
export const batchUpdate = z.strictObject({ memories: z.array(update.extend({ memory_id: z.string() })).max(1000) });
export const batchDelete = z.strictObject({ memories: z.array(z.strictObject({ memory_id: z.string() })).max(1000) });
export const feedback = z.strictObject({
  memory_id: z.string(),
  feedback: z.enum(['POSITIVE', 'NEGATIVE', 'VERY_NEGATIVE']),
});

const text = z.string().nullable();

export const memory = z.object({
  id: z.string(),
  memory: text,
  user_id: text,
  agent_id: text,
  app_id: text,
  run_id: text,
  metadata: object.nullable(),
  categories: z.array(z.string()).describe("The policy's, such as `health`"),
  created_at: z.string(),
  updated_at: z.string(),
  status: z.string().describe('ACTIVE, SUPERSEDED, ARCHIVED, or while it waits for review PENDING or QUARANTINED'),
  verbatim: z.boolean().describe('True for a message, and false for a fact'),
});

export const added = z.object({
  status: z.literal('SUCCEEDED'),
  message: z.string(),
  results: z.array(
    z.object({
      id: z.string(),
      memory: text,
      event: z.enum(['ADD', 'UPDATE', 'NOOP', 'HELD']),
      status: z.string(),
      reason: z.string(),
    }),
  ),
  blocked: z.array(z.string()).describe('Why anything, such as a secret, was cut out'),
});

export const found = z.object({ results: z.array(memory.partial().extend({ id: z.string(), score: z.number() })) });
export const listed = z.object({ results: z.array(memory.partial().extend({ id: z.string() })) });
const page = { count: z.int(), next: text, previous: text };
export const memoryPage = listed.extend(page);

export const entity = z.object({
  id: z.string(),
  name: z.string(),
  type: z.enum(['user', 'agent', 'app', 'run']),
  total_memories: z.int(),
  created_at: z.string(),
  updated_at: z.string(),
});
export const entityPage = z.object({ ...page, results: z.array(entity) });

export const change = z.object({
  id: z.string(),
  memory_id: z.string(),
  event: z.enum(['ADD', 'UPDATE', 'DELETE']),
  old_memory: text,
  new_memory: text,
  created_at: z.string(),
  updated_at: z.string(),
});

export const done = z.object({ message: z.string() });
export const erased = done.extend({ receipts: z.array(z.string()).describe('Signed proofs of the erasures') });
export const refusal = z.object({ detail: z.string(), code: z.string() });
