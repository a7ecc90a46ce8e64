import type { Transaction } from 'neo4j-driver';
import { query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { need, type Scope } from '../../base/scope.ts';
import { type Reach, reachOf } from '../spaces.ts';
import type { Store } from '../store.ts';
import { isTimeout, openSession } from './sessions.ts';

const OPEN_SPACES = query<Reach, { space: string }>('graph/open-spaces');

const MOST_SECONDS = 20;

/** Gives `work` the ids of the spaces that it may read, and a transaction that is limited in time and never commits. */
export async function exploreWithin<Result>(
  store: Store,
  scope: Scope,
  space: string | null | undefined,
  work: (tx: Transaction, spaces: string[]) => Promise<Result>,
): Promise<Result> {
  need(scope, 'READ');
  const spaces = (await store.db.run(OPEN_SPACES, reachOf(store, scope, space))).map((row) => row.space);
  const session = await openSession(store.db);
  try {
    return await work(await session.beginTransaction({ timeout: MOST_SECONDS * 1000 }), spaces);
  } catch (error) {
    if (!isTimeout(error)) throw error;
    throw new Refusal('LIMIT_EXCEEDED', `The query was stopped after ${MOST_SECONDS} s. Name a space, or nest less.`);
  } finally {
    await session.close();
  }
}
