/** The ways in, brought to one form: checked against the limits, and with their secrets cut out. */
import { newId } from '../../base/ids.ts';
import { atMost, LIMITS } from '../../base/limits.ts';
import { mapInSteps, paced, type Steps } from '../../base/pace.ts';
import type { Source } from '../../base/records.ts';
import { type NamedSpace, need, type Scope } from '../../base/scope.ts';
import type { Instant, MemoryKind, Role } from '../../base/vocabulary.ts';
import { offsetOf } from '../../base/zones.ts';
import { importKey } from '../../queries/load/undo-targets.ts';
import type { Arrival, GivenTriple } from '../../reading/arrival.ts';
import { Intake } from '../../reading/intake.ts';
import { cleanPicture } from '../../reading/picture.ts';
import type { Core } from '../core.ts';

/** Marks an id or a conversation's name as made from the text itself. */
const DIGEST = 'digest:';

const LONGEST = {
  message: LIMITS.messageLength,
  document: LIMITS.documentLength,
  entry: LIMITS.statementLength,
  image: LIMITS.captionLength,
};

interface Common {
  text: string;
  /** With the offset of the speaker's clock, where that is known. */
  at?: Instant | null;
  externalId?: string | null;
  metadata?: unknown;
}

export interface Message extends Common {
  role: Role;
  speaker?: string | null;
  byOwner?: boolean | null;
  recallId?: string | null;
  image?: { data: string; caption?: string | null } | null;
}

export interface Document extends Common {
  title?: string | null;
  trusted: boolean;
  triples?: readonly GivenTriple[] | null;
}

export interface Statement extends Common {
  kind?: MemoryKind | null;
  speaker?: string | null;
}

/** Where and by whom a request's sources are sent. */
export interface Sender {
  core: Core;
  scope: Scope;
  space: NamedSpace;
  importId?: string | null;
}

function arrival(
  { core, scope, space, importId }: Sender,
  type: Source['state']['type'],
  input: Common,
  conversation?: string | null,
): [Arrival, Intake] {
  const intake = new Intake();
  const limit = LONGEST[type];
  const content = {
    text: type === 'entry' ? intake.required('text', input.text, limit) : intake.text('text', input.text, limit),
    externalId: intake.optional('externalId', input.externalId),
    conversation: intake.optional('conversation', conversation),
    speaker: null,
    title: null,
    metadata: intake.metadata(input.metadata),
    picture: null,
    utcOffset: offsetOf(input.at ?? ''),
  };
  const thread = content.conversation && core.keyring.hash(scope.tenant, 'thread', space.id, conversation ?? null);
  const external =
    content.externalId && core.keyring.hash(scope.tenant, 'external', space.id, type, thread, input.externalId ?? null);
  // Anyone could test a guess at a secret or an erased word against a plain digest of the text.
  if (content.externalId?.includes(DIGEST)) content.externalId = `keyed:${external}`;
  if (content.conversation?.includes(DIGEST)) content.conversation = `keyed:${thread}`;
  const at = input.at ? new Date(input.at).toISOString() : core.now();
  const state = {
    type,
    role: null,
    trusted: true,
    at,
    writer: scope.actor,
    thread,
    external,
    recall: null,
    deferred: false,
    attachedTo: null,
    captioner: null,
    ...(importId?.trim() && { import: importKey(core, scope, importId) }),
  };
  return [
    { id: newId(), before: [], state, content, secrets: intake.secrets, triples: null, kind: null, image: null },
    intake,
  ];
}

export function messageArrival(
  sender: Sender,
  message: Message,
  conversation: string | null | undefined,
  defer: boolean,
  type: 'message' | 'image' = 'message',
): Arrival {
  const [base, intake] = arrival(sender, type, message, conversation);
  const { role, recallId } = message;
  // The id goes into the envelope, which is never erased, so only what could be one of ours is kept.
  const recall = role === 'ASSISTANT' && recallId && /^[0-9a-f]{32}$/.test(recallId) ? recallId : null;
  const name = intake.optional('speaker', message.speaker?.trim());
  return {
    ...base,
    state: { ...base.state, role, trusted: role !== 'TOOL', recall, deferred: defer && role !== 'ASSISTANT' },
    content: { ...base.content, ...(message.byOwner && role === 'USER' ? { ownerName: name } : { speaker: name }) },
  };
}

/** A message's image, if it has one. It is never deferred, since its facts are checked against it as they are drawn. */
export async function imageArrival(
  sender: Sender,
  message: Message,
  conversation: string | null | undefined,
): Promise<Arrival | null> {
  if (!message.image) return null;
  const intake = new Intake();
  const caption = intake.optional('a caption', message.image.caption?.trim(), LIMITS.captionLength) ?? '';
  const base = messageArrival(sender, { ...message, text: '' }, conversation, false, 'image');
  const attached = message.text.trim() !== '';
  const { picture, digest } = await cleanPicture(message.image.data);
  const sent = sender.core.keyring.hash(sender.scope.tenant, 'image', digest, caption);
  const image = { picture, attached, hasCaption: caption !== '', showsSecret: intake.secrets.length > 0, failed: [] };
  const { mediaType, width, height } = picture;
  const content = { ...base.content, text: caption, picture: { mediaType, width, height, sent } };
  // Secrets in the fields that the two share are reported once.
  const secrets = [...(attached ? [] : base.secrets), ...intake.secrets];
  return { ...base, content, secrets, image };
}

export async function documentArrivals(sender: Sender, documents: readonly Document[]): Promise<Arrival[]> {
  const arrivals: Arrival[] = [];
  for (const document of documents) arrivals.push(await paced(documentArrival(sender, document)));
  return arrivals;
}

export function* documentArrival(sender: Sender, document: Document): Steps<Arrival> {
  const [base, intake] = arrival(sender, 'document', { ...document, text: '' });
  const text = yield* intake.textInSteps('text', document.text, LONGEST.document);
  atMost('The number of triples in a document', document.triples?.length ?? 0, LIMITS.triples);
  const triples = yield* mapInSteps(document.triples ?? [], (triple) => {
    // A secret may show only when the parts are read together: (database, has password, …).
    const together = new Intake();
    together.text('a triple', `${triple.subject} ${triple.relation} ${triple.object}`, LIMITS.statementLength);
    const part = (field: keyof GivenTriple): string =>
      together.required(`${field} of a triple`, triple[field], LIMITS.titleLength).trim();
    const taken = { subject: part('subject'), relation: part('relation'), object: part('object') };
    intake.secrets.push(...new Set(together.secrets));
    return together.secrets.length > 0 ? [] : [taken];
  });
  return {
    ...base,
    state: { ...base.state, trusted: document.trusted },
    content: { ...base.content, text, title: intake.optional('title', document.title?.trim(), LIMITS.titleLength) },
    triples: document.triples ? triples.flat() : null,
  };
}

export function statementArrival(sender: Sender, statement: Statement): Arrival {
  if (statement.kind === 'SYSTEM') need(sender.scope, 'ADMIN');
  const [base, intake] = arrival(sender, 'entry', statement);
  return {
    ...base,
    state: { ...base.state, role: 'USER' },
    content: { ...base.content, speaker: intake.optional('speaker', statement.speaker?.trim()) },
    kind: statement.kind ?? null,
  };
}
