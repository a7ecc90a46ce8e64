/** Puts a haystack into a space through the public API. The service sees counters for ids, and never a label. */
import { batches } from '../../core/base/pace.ts';
import type { Call } from './client.ts';
import type { Haystack, Item } from './suite.ts';

export interface Loaded {
  space: string;
  /** From each external id to its label. */
  labels: Map<string, string>;
  seconds: number;
  /** How many memories policy held, all of which were then approved. */
  approved: number;
}

const OBSERVE = 'mutation ($input: ObserveInput!) { result: observe(input: $input) { decisions { index } } }';
const INGEST = 'mutation ($input: IngestInput!) { result: ingest(input: $input) { decisions { index } } }';
const REVIEWS = `query ($space: String, $after: String) {
  result: reviews(space: $space, first: 50, after: $after) { nodes { id kind } pageInfo { hasNextPage endCursor } }
}`;
const APPROVE = 'mutation ($id: ID!) { result: decideReview(input: { id: $id, approve: true }) { id } }';

const MESSAGES = 50;
const DOCUMENTS = 25;

export async function load(call: Call, space: string, { conversations, documents }: Haystack): Promise<Loaded> {
  const labels = new Map<string, string>();
  function inputsOf<Input extends { text: string }>(items: Item<Input>[]): object[] {
    return items
      .filter(({ input }) => input.text.trim())
      .map(({ label, input }) => {
        const externalId = `item-${labels.size + 1}`;
        labels.set(externalId, label);
        return { ...input, externalId };
      });
  }

  const started = performance.now();
  for (const [index, turns] of conversations.entries()) {
    const conversation = `conversation-${index + 1}`;
    for (const messages of batches(inputsOf(turns), MESSAGES))
      await call(OBSERVE, { input: { space, conversation, messages } });
  }
  for (const batch of batches(inputsOf(documents), DOCUMENTS))
    await call(INGEST, { input: { space, documents: batch } });
  const seconds = (performance.now() - started) / 1000;
  return { space, labels, seconds, approved: await approveHeld(call, space) };
}

/** Conflicts stay open: both of their sides can be recalled. */
async function approveHeld(call: Call, space: string): Promise<number> {
  type Page = { nodes: { id: string; kind: string }[]; pageInfo: { hasNextPage: boolean; endCursor: string } };
  let approved = 0;
  let page: Page | undefined;
  do {
    page = await call<Page>(REVIEWS, { space, after: page?.pageInfo.endCursor });
    for (const { id } of page.nodes.filter(({ kind }) => kind === 'ADMISSION')) {
      await call(APPROVE, { id });
      approved++;
    }
  } while (page.pageInfo.hasNextPage);
  return approved;
}
