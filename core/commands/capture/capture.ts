import { atMost, LIMITS } from '../../base/limits.ts';
import { mapPaced, paced } from '../../base/pace.ts';
import { need, type Scope } from '../../base/scope.ts';
import { countTokens } from '../../base/tokens.ts';
import { addUsage } from '../../models/language/types.ts';
import { metered } from '../../models/vision/metered.ts';
import { policyForSpace } from '../../queries/consents.ts';
import { decisionsOf, findEarlier, loadCapture } from '../../queries/load/capture.ts';
import { spaceFor } from '../../queries/spaces.ts';
import type { Arrival } from '../../reading/arrival.ts';
import { decideCapture, recordUsage } from '../../rules/capture/capture.ts';
import type { Decision } from '../../rules/capture/decision.ts';
import { trustingTools } from '../../rules/capture/trusted-tools.ts';
import type { Core } from '../core.ts';
import { execute } from '../execute.ts';
import { analyse } from './analyse.ts';
import {
  type Document,
  documentArrivals,
  imageArrival,
  type Message,
  messageArrival,
  type Sender,
  type Statement,
  statementArrival,
} from './arrival.ts';
import { captionImages } from './caption.ts';
import { checkCaptions } from './check-caption.ts';
import { withoutErased } from './erased-words.ts';
import { withForgetRequests } from './forget-requests.ts';
import { storedAmong } from './repeats.ts';
import { inSetting, loadSetting } from './setting.ts';

const CHARACTERS_TOGETHER = 250_000;
const CHARACTERS_FOR_A_TRIPLE = 500;

interface Destination {
  space?: string | null;
  importId?: string | null;
}

export interface Observation extends Destination {
  conversation?: string | null;
  messages: readonly Message[];
  temporary?: boolean;
  defer?: boolean;
}

export async function observe(core: Core, scope: Scope, input: Observation): Promise<Decision[]> {
  const sender = senderTo(core, scope, input);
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
  const words = await mapPaced(messages, (message) => messageArrival(sender, message, conversation, defer));
  const arrivals: { arrival: Arrival; index: number }[] = [];
  for (const [index, message] of messages.entries()) {
    const image = await imageArrival(sender, message, conversation);
    const own = !image ? [words[index]] : image.image?.attached ? [words[index], image] : [image];
    for (const arrival of own) if (arrival) arrivals.push({ arrival, index });
  }
  const decisions = await capture(
    sender,
    arrivals.map(({ arrival }) => arrival),
  );
  return decisions.map((decision) => ({ ...decision, index: arrivals[decision.index]?.index ?? 0 }));
}

export async function ingest(
  core: Core,
  scope: Scope,
  input: Destination & { documents: readonly Document[] },
): Promise<Decision[]> {
  const sender = senderTo(core, scope, input);
  atMost('The number of documents', input.documents.length, LIMITS.documents);
  const waiting = await documentArrivals(sender, input.documents);
  const decisions: Decision[] = [];
  for (let start = 0; start < waiting.length;) {
    const part = fitting(waiting.slice(start));
    for (const decision of await capture(sender, part)) decisions.push({ ...decision, index: start + decision.index });
    start += part.length;
  }
  return decisions;
}

/** The first documents, at least one, that go into one transaction: the tenant waits for it, and Neo4j holds it in memory. */
function fitting(documents: Arrival[]): Arrival[] {
  let size = 0;
  return documents.filter(({ content, triples }, index) => {
    size += content.text.length + CHARACTERS_FOR_A_TRIPLE * (triples?.length ?? 0);
    return index === 0 || size <= CHARACTERS_TOGETHER;
  });
}

export async function remember(core: Core, scope: Scope, input: Statement & Destination): Promise<Decision[]> {
  const sender = senderTo(core, scope, input);
  return capture(sender, [statementArrival(sender, input)]);
}

function senderTo(core: Core, scope: Scope, { space, importId }: Destination): Sender {
  need(scope, 'WRITE');
  return { core, scope, space: spaceFor(core, scope, space), importId };
}

/** All of them are stored, or none. */
async function capture({ core, scope, space }: Sender, given: Arrival[]): Promise<Decision[]> {
  if (given.length === 0) return [];
  const [policy, earlier, setting] = await Promise.all([
    policyForSpace(core, scope, space.id),
    findEarlier(core.db, given),
    loadSetting(core, scope, space.id, given),
  ]);
  const stored = storedAmong(earlier);
  const arrivals = await paced(inSetting(await withoutErased({ core, scope, space }, given, stored), setting, stored));
  const { vision, used } = metered(core.vision);
  const { usage, ...read } = await analyse(
    core,
    policy,
    await captionImages({ ...core, vision }, arrivals, stored),
    stored,
  );
  const analyses = await checkCaptions({ ...core, vision }, policy, read.analyses, stored);
  const spared = core.model ? analyses.filter(({ arrival, filler }) => filler || stored(arrival)) : [];
  const tokensSaved = spared.reduce((sum, { arrival }) => sum + countTokens(arrival.content.text), 0);

  const decisions = await execute(core, scope, {
    load: (tx, context) => loadCapture(tx, context, space.id, analyses),
    *decide(context, earlier) {
      const trusted = analyses.map((analysis) => trustingTools(context.policy, analysis));
      const outcomes = yield* decideCapture(context, space, trusted, earlier);
      recordUsage(context, space.id, addUsage(usage, used()), tokensSaved);
      return outcomes;
    },
    answer: decisionsOf,
  });
  return withForgetRequests(
    core,
    scope,
    space.id,
    analyses.map(({ arrival }) => arrival),
    decisions,
  );
}
