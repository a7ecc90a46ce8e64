import { need, type Scope, spaceFor } from '../access/index.ts';
import { policyForSpace } from '../consent/index.ts';
import type { Core } from '../core.ts';
import { captionImages, checkCaptions } from '../images/index.ts';
import { atMost, LIMITS } from '../limits.ts';
import { commitAndEmbed } from '../memories/vectors.ts';
import { mapPaced } from '../pace.ts';
import { countTokens } from '../text/tokens.ts';
import { analyse } from './analyse.ts';
import {
  type Arrival,
  type Document,
  documentArrival,
  type Door,
  imageArrival,
  type Message,
  messageArrival,
  type Statement,
  statementArrival,
} from './arrival.ts';
import { commitCapture, conclude, findEarlier, recordUsage } from './commit-capture.ts';
import { isSameText } from './decide-source.ts';
import type { Decision } from './decision.ts';

export interface Observation {
  space?: string | null;
  conversation?: string | null;
  messages: readonly Message[];
  temporary?: boolean;
  defer?: boolean;
}

export async function observe(core: Core, scope: Scope, input: Observation): Promise<Decision[]> {
  const door = doorTo(core, scope, input.space);
  atMost('The number of messages', input.messages.length, LIMITS.messages);
  if (input.temporary) {
    const reason = 'The conversation is temporary, so nothing is stored.';
    return input.messages.map((_, index) => ({
      index,
      action: 'DROP_LOW_UTILITY',
      rule: 'temporary',
      reason,
      memory: null,
      made: false,
    }));
  }
  const { messages, conversation, defer = false } = input;
  atMost('The number of images', messages.filter(({ image }) => image).length, LIMITS.images);
  const words = await mapPaced(messages, (message) => messageArrival(door, message, conversation, defer));
  const arrivals: { arrival: Arrival; index: number }[] = [];
  for (const [index, message] of messages.entries()) {
    const image = await imageArrival(door, message, conversation);
    const own = !image ? [words[index]] : image.image?.attached ? [words[index], image] : [image];
    for (const arrival of own) if (arrival) arrivals.push({ arrival, index });
  }
  const decisions = await capture(
    door,
    arrivals.map(({ arrival }) => arrival),
  );
  return decisions.map((decision) => ({ ...decision, index: arrivals[decision.index]?.index ?? 0 }));
}

export async function ingest(
  core: Core,
  scope: Scope,
  input: { space?: string | null; documents: readonly Document[] },
): Promise<Decision[]> {
  const door = doorTo(core, scope, input.space);
  atMost('The number of documents', input.documents.length, LIMITS.documents);
  return capture(door, await mapPaced(input.documents, (document) => documentArrival(door, document)));
}

export async function remember(
  core: Core,
  scope: Scope,
  input: Statement & { space?: string | null },
): Promise<Decision[]> {
  const door = doorTo(core, scope, input.space);
  return capture(door, [statementArrival(door, input)]);
}

function doorTo(core: Core, scope: Scope, space: string | null | undefined): Door {
  need(scope, 'WRITE');
  return { core, scope, space: spaceFor(core, scope, space) };
}

/** All of a request is stored, or none of it. */
async function capture({ core, scope, space }: Door, arrivals: Arrival[]): Promise<Decision[]> {
  if (arrivals.length === 0) return [];
  const [policy, earlier] = await Promise.all([policyForSpace(core, scope, space.id), findEarlier(core.db, arrivals)]);
  const latest = new Map(earlier.map((source) => [source.state.external, source]));
  const stored = ({ state, content }: Arrival): boolean => {
    const source = latest.get(state.external);
    return source !== undefined && (state.type !== 'document' || isSameText(source, content.text));
  };
  const { usage, ...read } = await analyse(core, policy, await captionImages(core, arrivals, stored), stored);
  const analyses = await checkCaptions(core, policy, read.analyses, stored);
  const spared = core.model ? analyses.filter(({ arrival, passages }) => passages.length === 0 || stored(arrival)) : [];
  const tokensSaved = spared.reduce((sum, { arrival }) => sum + countTokens(arrival.content.text), 0);

  return commitAndEmbed(core, scope, async (tx, moment) => {
    const outcomes = await commitCapture(tx, moment, space, analyses);
    recordUsage(moment, space.id, usage, tokensSaved);
    return conclude(tx, moment, outcomes);
  });
}
