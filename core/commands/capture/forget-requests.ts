/** Names the memories that a person asks to have forgotten. It erases nothing: that is for the application to confirm. */
import { query } from '../../../cypher/index.ts';
import { isErased, isHeld, visibleText } from '../../base/memory-text.ts';
import type { Memory } from '../../base/records.ts';
import { can, type Scope } from '../../base/scope.ts';
import { termsOf } from '../../base/terms.ts';
import { findRecords } from '../../ledger/read.ts';
import { factsStating } from '../../queries/load/facts.ts';
import { loadSourcesOf } from '../../queries/load/surroundings.ts';
import type { Arrival } from '../../reading/arrival.ts';
import { type Forgetting, forgettingIn } from '../../reading/extract/conversation/forgetting.ts';
import { lastOwnTurn } from '../../reading/extract/index.ts';
import { OWNER } from '../../reading/extract/types.ts';
import type { Decision } from '../../rules/capture/decision.ts';
import { Records } from '../../rules/records.ts';
import type { SearchedSpace } from '../../search/types.ts';
import type { Core } from '../core.ts';

const SEARCHED = query<{ space: string }, SearchedSpace>('jobs/searched-space');

const MOST_HITS = 20;
/** How many are named by their meaning alone, where none has the request's words. */
const MOST_GUESSES = 3;
const REQUEST = { action: 'CONFIRM_FORGET', rule: 'forget.requested', made: false } as const;

/** The decisions of a request, each message that asks to forget something followed by one for each memory meant. */
export async function withForgetRequests(
  core: Core,
  scope: Scope,
  space: string,
  arrivals: readonly Arrival[],
  decisions: Decision[],
): Promise<Decision[]> {
  const all = [...decisions];
  for (const [index, arrival] of arrivals.entries()) {
    const { state, content } = arrival;
    const request = state.type === 'message' && state.role === 'USER' ? forgettingIn(content.text) : null;
    if (!request) continue;
    const own = decisions.flatMap(({ memory, ...decision }) =>
      memory?.state.verbatim && decision.index === index ? [memory] : [],
    );
    // How many there are is more than a writer may know.
    const meant = can(scope, 'READ') ? await memoriesMeant(core, scope, space, arrival, request) : [];
    const named = meant.length > 0 && request.repeats ? [...meant, ...own] : meant;
    const reason =
      named.length > 0
        ? 'The speaker asks to have this forgotten. Nothing is erased until `forget` is called.'
        : 'The speaker asks to have something forgotten, and no memory that the credential may read was found for it.';
    for (const memory of named.length > 0 ? named : [null]) all.push({ ...REQUEST, index, reason, memory });
  }
  return all.sort((a, b) => a.index - b.index);
}

async function memoriesMeant(
  core: Core,
  scope: Scope,
  space: string,
  { content, before }: Arrival,
  { about, relations }: Forgetting,
): Promise<Memory[]> {
  const find = async (ids: readonly string[]): Promise<Memory[]> =>
    (await findRecords(core.db, scope, 'memory', ids)).filter(
      ({ state }) => !isErased(state.status) && state.role !== 'ASSISTANT',
    );
  if (about === null) {
    const turn = before[lastOwnTurn(before, content.speaker)];
    const [source] = await findRecords(core.db, scope, 'source', turn ? [turn.source] : []);
    return (await find(source?.state.evidence.map(({ memory }) => memory) ?? [])).filter(({ state }) => state.verbatim);
  }
  const { hits } = await core.search.find({
    tenant: scope.tenant,
    spaces: await core.db.run(SEARCHED, { space }),
    statuses: ['ACTIVE', 'SUPERSEDED', 'ARCHIVED'],
    among: null,
    query: about,
    at: core.now(),
    effort: 'FAST',
    limit: MOST_HITS,
    paths: false,
  });
  const sources = new Records();
  await loadSourcesOf(
    core.db,
    sources,
    hits.map(({ id }) => id),
  );
  const cited = sources.all('source').flatMap(({ state }) => state.evidence.map(({ memory }) => memory));
  const isRequest = (memory: Memory): boolean =>
    memory.state.verbatim && forgettingIn(visibleText(memory) ?? '') !== null;
  const near = (await find(cited)).filter((memory) => !isRequest(memory) && !isHeld(memory.state.status));

  const terms = termsOf(about);
  const matching = near.filter((memory) => {
    const words = termsOf(visibleText(memory) ?? '');
    return terms.length > 0 && terms.every((term) => words.includes(term));
  });
  const stating = await factsStating(core.db, space, content.speaker ?? OWNER, relations);
  const facts = [...stating, ...matching.filter(({ state }) => !state.verbatim)];
  // Forgetting a fact takes its words with it, and leaves the rest of their message.
  const passages = matching.filter(
    ({ id, state }) => state.verbatim && !facts.some((fact) => fact.state.derivedFrom.includes(id)),
  );
  const guessed = hits.flatMap(({ id }) => near.filter((memory) => memory.id === id)).slice(0, MOST_GUESSES);
  const meant = facts.length + passages.length > 0 ? [...facts, ...passages] : guessed;
  return [...new Map(meant.map((memory) => [memory.id, memory])).values()];
}
