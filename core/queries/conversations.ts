/** Lists a space's conversations, and reads one in order. */
import { query } from '../../cypher/index.ts';
import { atMost, LIMITS } from '../base/limits.ts';
import { type Bounds, boundsOf, type OrderedRequest, type Page, pageOf, total, windowOf } from '../base/pages.ts';
import type { Memory } from '../base/records.ts';
import { need, type Scope } from '../base/scope.ts';
import type { Instant, MemoryStatus } from '../base/vocabulary.ts';
import { fromProperties, type NodeRow, type Properties, recordsIn } from '../ledger/nodes.ts';
import { eitherWay } from './either-way.ts';
import { ADMITTED } from './gate.ts';
import { spaceFor } from './spaces.ts';
import type { Store } from './store.ts';

export interface Conversation {
  thread: string;
  name: string;
  startedAt: Instant;
  lastAt: Instant;
  turnCount: number;
  /** The turn whose source gave the name. */
  last: Memory;
}

type Row = { conversation: Omit<Conversation, 'last'> & { last: Properties } };
type Readable = { statuses: readonly MemoryStatus[] };

const LIST = eitherWay(query<Readable & Bounds & { space: string }, Row & { place: number }>('conversations/list'));
const COUNT = query<Readable & Bounds & { space: string }, { count: number }>('conversations/count');
const ONE = query<Readable & { space: string; thread: string }, Row>('conversations/one');
const TURNS = eitherWay(query<Readable & Bounds & { thread: string }, NodeRow>('conversations/turns'));

const statuses = ADMITTED;

/** A conversation's id follows from its name, as a space's does. */
export function threadOf({ keyring }: Pick<Store, 'keyring'>, tenant: string, space: string, name: string): string {
  atMost('The length of conversation', name.length, LIMITS.nameLength);
  return keyring.hash(tenant, 'thread', space, name);
}

export async function listConversations(
  store: Store,
  scope: Scope,
  listing: OrderedRequest & { space?: string | null },
): Promise<Page<Conversation>> {
  need(scope, 'READ');
  const { order = 'OLDEST_FIRST' } = listing;
  const params = { space: spaceFor(store, scope, listing.space).id, statuses };
  const window = windowOf(listing);
  const rows = await store.db.run(LIST[order], { ...params, ...boundsOf(window, order) });
  return pageOf(
    window,
    rows.map(conversationIn),
    (_, index) => rows[index]!.place,
    () => store.db.run(COUNT, { ...params, ...boundsOf({ ...window, after: 0 }, order) }).then(total),
  );
}

export async function getConversation(
  store: Store,
  scope: Scope,
  named: { space?: string | null; name: string },
): Promise<Conversation | null> {
  need(scope, 'READ');
  const space = spaceFor(store, scope, named.space).id;
  const [row] = await store.db.run(ONE, { space, thread: threadOf(store, scope.tenant, space, named.name), statuses });
  return row ? conversationIn(row) : null;
}

/** Of a conversation that the caller has already been allowed to see. */
export async function listTurns(
  { db }: Pick<Store, 'db'>,
  { thread, turnCount }: Pick<Conversation, 'thread' | 'turnCount'>,
  listing: OrderedRequest,
): Promise<Page<Memory>> {
  const { order = 'OLDEST_FIRST' } = listing;
  const window = windowOf(listing);
  const turns = recordsIn('memory', await db.run(TURNS[order], { thread, statuses, ...boundsOf(window, order) }));
  return pageOf(
    window,
    turns,
    ({ state }) => state.turn! + 1,
    () => turnCount,
  );
}

function conversationIn({ conversation }: Row): Conversation {
  return { ...conversation, last: fromProperties('memory', conversation.last) };
}
