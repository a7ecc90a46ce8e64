import * as Api from '../generated/operations.ts';
import { MemtrailError, type Action, type Client } from '../sdk/index.ts';
import type { Sendable } from './entry.ts';

/** Records of one type, owner and conversation, with different ids. */
export type Batch = [Sendable, ...Sendable[]];

/** `action` is null where the server refused the record. `reason` is given where nothing of it was kept. */
export interface Outcome {
  where: string;
  action: Action | null;
  reason?: string;
}

interface Destination {
  space: string;
  importId: string;
}

type Decision = Api.ImportDecisionsFragment['decisions'][number];

/** Far below the API's limits, so that progress shows and other writers get their turn. */
const MOST_RECORDS = { message: 200, document: 50, fact: 1 };
const MOST_CHARACTERS = 200_000;

/** Ten tries wait about a minute in all, which outlasts a restart of the server. */
const PATIENTLY = { idempotent: true, retries: 9 };

/** Refusals that a smaller batch may not meet. */
const OF_THE_BATCH = ['BAD_USER_INPUT', 'LIMIT_EXCEEDED', 'CONFLICT', 'QUOTA_EXCEEDED'];

export async function* batches(records: AsyncIterable<Sendable>): AsyncGenerator<Batch> {
  let batch: Batch | undefined;
  let size = 0;
  for await (const record of records) {
    const length = JSON.stringify(record.passport?.record ?? record.input).length;
    if (batch && size + length <= MOST_CHARACTERS && fits(batch, record)) {
      batch.push(record);
      size += length;
      continue;
    }
    if (batch) yield batch;
    [batch, size] = [[record], length];
  }
  if (batch) yield batch;
}

function fits(batch: Batch, record: Sendable): boolean {
  const [first] = batch;
  if (first.passport || record.passport)
    return batch.length < MOST_RECORDS.message && record.passport?.header === first.passport?.header;
  return (
    batch.length < MOST_RECORDS[first.type] &&
    record.type === first.type &&
    record.owner === first.owner &&
    conversationOf(record) === conversationOf(first) &&
    batch.every(({ input }) => input.externalId !== record.input.externalId)
  );
}

function conversationOf(record: Sendable): string | null {
  return record.type === 'message' ? record.conversation : null;
}

/** A request is taken or refused whole, so a refused batch is halved until the record at fault stands alone. */
export async function sendBatch(client: Client, to: Destination, batch: Batch): Promise<Outcome[]> {
  try {
    const { decisions } = (await request(client, to, batch)).capture;
    const byRecord = batch.map((): Decision[] => []);
    for (const decision of decisions) byRecord[decision.index]?.push(decision);
    return batch.flatMap(({ where, passport }, index) =>
      passport?.link ? [] : [{ where, ...outcomeOf(byRecord[index] ?? []) }],
    );
  } catch (error) {
    if (!(error instanceof MemtrailError) || !OF_THE_BATCH.includes(error.code)) throw error;
    if (batch.length === 1 && error.code === 'QUOTA_EXCEEDED') throw error;
    if (batch.length === 1)
      return [{ where: batch[0].where, action: null, reason: `the server refused it: ${error.message}` }];
    const half = batch.length >> 1;
    const earlier = await sendBatch(client, to, batch.slice(0, half) as Batch);
    return [...earlier, ...(await sendBatch(client, to, batch.slice(half) as Batch))];
  }
}

function request(client: Client, to: Destination, batch: Batch): Promise<{ capture: Api.ImportDecisionsFragment }> {
  const [first] = batch;
  if (first.passport) {
    const input = { ...to, header: first.passport.header, records: batch.map(({ passport }) => passport?.record) };
    return client.request(Api.ImportPassportDocument, { input }, PATIENTLY);
  }
  const inputs = batch.map(({ input }) => input);
  switch (first.type) {
    case 'message':
      return client.request(
        Api.ImportMessagesDocument,
        { input: { ...to, conversation: first.conversation, messages: inputs } },
        PATIENTLY,
      );
    case 'document':
      return client.request(Api.ImportDocumentsDocument, { input: { ...to, documents: inputs } }, PATIENTLY);
    case 'fact':
      return client.request(Api.ImportFactDocument, { input: { ...to, ...first.input } }, PATIENTLY);
  }
}

/** A record may yield several decisions. It counts under the one that its owner most needs to hear of. */
const NEWS: Action[] = ['PENDING_APPROVAL', 'QUARANTINE', 'UPDATE_EXISTING', 'SAVE', 'MERGE_WITH_EXISTING', 'BLOCK'];

function outcomeOf(decisions: Decision[]): Omit<Outcome, 'where'> {
  const chosen = NEWS.map((news) => decisions.find(({ action }) => action === news)).find(Boolean) ?? decisions[0];
  if (!chosen) return { action: 'MERGE_WITH_EXISTING' };
  return { action: chosen.action, reason: chosen.memory ? undefined : chosen.reason };
}
