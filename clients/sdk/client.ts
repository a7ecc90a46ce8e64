import * as Api from '../generated/operations.ts';
import { MemtrailError } from './errors.ts';
import { randomId } from './ids.ts';
import { toMessages } from './messages.ts';
import { privacyCalls, type PrivacyCalls } from './privacy.ts';
import { openSession, type Session, type SessionOptions } from './session.ts';
import { findSettings, type Settings } from './settings.ts';
import { follow, type EventResult, type SubscribeOptions } from './subscription.ts';
import { send, textOf, type Document, type RequestOptions } from './transport.ts';
import type * as T from './types.ts';

export interface ClientOptions extends Pick<RequestOptions, 'retries' | 'timeoutMs'> {
  /** The server, with or without `/graphql`. Defaults to MEMTRAIL_URL, then to the local home's. */
  url?: string;
  /** Defaults to MEMTRAIL_KEY, then, for the local home's own server, to the home's. */
  key?: string;
}

type Call<Input, Result> = (input: Input, options?: RequestOptions) => Promise<Result>;
type Listing<Variables, Node> = (variables?: Variables, options?: RequestOptions) => AsyncGenerator<Node>;

/** Every failure is a `MemtrailError`, except that an aborted call rejects with its signal's reason. */
export interface Client extends PrivacyCalls {
  /** One conversation's view of a space. Opening it sends nothing. */
  session(options?: SessionOptions): Session;

  /** Messages may also be as OpenAI, Anthropic, the AI SDK or LangChain shape them. */
  observe: Call<T.ObserveInput | T.ChatObserveInput, T.Capture>;
  ingest: Call<T.IngestInput, T.Capture>;
  remember: Call<T.RememberInput, T.Capture>;
  /** Draws facts from messages that were observed with `defer`. */
  checkpoint: Call<T.CheckpointInput, T.Capture>;
  recall: Call<T.RecallInput, T.Recall>;
  /** The current facts of a space, or of one entity in it. */
  profile(input?: T.ProfileInput, options?: RequestOptions): Promise<T.Profile>;
  conversations: Listing<Api.ConversationsQueryVariables, T.Conversation>;
  /** A conversation's messages in order; none where there is no such conversation. */
  turns(variables: Api.TurnsQueryVariables, options?: RequestOptions): AsyncGenerator<T.SourcedMemory>;
  /** Null where there is none that the key may see. */
  memory: Call<string, T.ExplainedMemory | null>;
  memories: Listing<Api.MemoriesQueryVariables, T.SourcedMemory>;
  previewForget(target: T.ForgetTarget, options?: RequestOptions): AsyncGenerator<T.Memory>;
  forget: Call<T.ForgetInput, T.Erasure>;
  /** Its lists hold the `first` of each, 100 by default; `undoReport` has all. */
  previewUndo: Call<Api.PreviewUndoQueryVariables, T.UndoPreview>;
  undo: Call<T.UndoInput, T.Undo>;
  /** As Markdown: of an undo by its id, or of a preview. */
  undoReport: Call<string | Api.PreviewUndoReportQueryVariables, string>;
  pastUndo: Call<string, T.Undo | null>;
  undos: Listing<Api.UndosQueryVariables, T.Undo>;
  /** What a space learned, changed and dropped between two moments. */
  changes: Listing<Api.ChangesQueryVariables, T.Change>;
  /** A space's passport, as the pieces of its file. */
  passport: Listing<Omit<Api.PassportQueryVariables, 'after'>, string>;

  reviews: Listing<Api.ReviewsQueryVariables, T.Review>;
  decideReview: Call<T.DecideReviewInput, T.Review>;
  events: Listing<Api.EventsQueryVariables, T.LedgerEvent>;
  /** Events as they happen, each once and in order, through lost connections and restarts. */
  watch(variables?: Api.WatchSubscriptionVariables, options?: SubscribeOptions): AsyncGenerator<T.LedgerEvent>;
  position(options?: RequestOptions): Promise<number>;
  verifyLedger(checkpoint?: string, options?: RequestOptions): Promise<T.Verification>;

  viewer(options?: RequestOptions): Promise<T.Viewer>;
  /** The key's own space if it has one, and otherwise `default`. */
  defaultSpace(options?: RequestOptions): Promise<string>;
  createKey: Call<T.CreateKeyInput, T.IssuedKey>;
  /** A short-lived credential for a frontend. */
  createToken: Call<T.CreateTokenInput, T.IssuedToken>;
  createTenant: Call<T.CreateTenantInput, T.IssuedKey>;

  /** Any query or mutation. */
  request<Result = unknown, Variables = Record<string, unknown>>(
    document: Document<Result, Variables>,
    variables?: NoInfer<Variables>,
    options?: RequestOptions,
  ): Promise<Result>;
  /** Every node of a connection, a page at a time. The document takes `$after`; `pick` finds the connection. */
  paginate<Result, Variables, Node>(
    document: Document<Result, Variables>,
    variables: NoInfer<Variables>,
    pick: (result: Result) => T.Connection<Node>,
    options?: RequestOptions,
  ): AsyncGenerator<Node>;
  /** `watch` with fields of your own. The document takes `$after` and selects `events { position }`. */
  subscribe<Result extends EventResult, Variables extends { after?: number | null }>(
    document: Document<Result, Variables>,
    variables?: NoInfer<Variables>,
    options?: SubscribeOptions,
  ): AsyncGenerator<Result>;
}

const DEFAULT_SPACE = 'default';
const NO_TURNS: T.Connection<never> = { nodes: [], pageInfo: { hasNextPage: false } };

/** Settings are looked up for each request, so that a local server which starts later, or moves, is found. */
export function createClient({ url, key, ...defaults }: ClientOptions = {}): Client {
  const settings = (): Settings => findSettings({ url, key });
  let known: { key: string; space: string } | undefined;

  /** Only the home's own key, which is one person's, falls back on a space. Any other has the server's rule. */
  const inSpace = <Input extends { space?: string | null }>(input: Input): Input =>
    input.space == null && settings().local ? { ...input, space: DEFAULT_SPACE } : input;

  const client: Client = {
    ...privacyCalls((document, variables, options) => client.request(document, variables, options)),
    session: (options = {}) => openSession(client, options, (space) => inSpace({ space }).space),

    async observe({ recallId, ...given }: T.ChatObserveInput, options) {
      const converted = toMessages(given.messages);
      const messages = converted.map(({ message }) =>
        identified(message.role === 'ASSISTANT' ? { recallId, ...message } : message),
      );
      const input = inSpace({ ...given, messages });
      const { decisions } = (await client.request(Api.ObserveDocument, { input }, repeatable(options))).observe;
      return { decisions: decisions.map((decision) => ({ ...decision, index: converted[decision.index]?.from ?? 0 })) };
    },
    async ingest(input, options) {
      const documents = input.documents.map(identified);
      return (
        await client.request(Api.IngestDocument, { input: inSpace({ ...input, documents }) }, repeatable(options))
      ).ingest;
    },
    async remember(input, options) {
      return (await client.request(Api.RememberDocument, { input: inSpace(identified(input)) }, repeatable(options)))
        .remember;
    },
    async checkpoint(input, options) {
      return (await client.request(Api.CheckpointDocument, { input: inSpace(input) }, repeatable(options))).checkpoint;
    },
    async recall(input, options) {
      const spaces = input.spaces ?? (settings().local ? [DEFAULT_SPACE] : undefined);
      return (await client.request(Api.RecallDocument, { input: { ...input, spaces } }, options)).recall;
    },
    profile: async (input = {}, options) =>
      (await client.request(Api.ProfileDocument, { input: inSpace(input) }, options)).profile,
    conversations: (variables = {}, options) =>
      client.paginate(Api.ConversationsDocument, inSpace(variables), (page) => page.conversations, options),
    turns: (variables, options) =>
      client.paginate(Api.TurnsDocument, inSpace(variables), (page) => page.conversation?.turns ?? NO_TURNS, options),
    memory: async (id, options) => (await client.request(Api.MemoryDocument, { id }, options)).memory ?? null,
    memories: (variables = {}, options) =>
      client.paginate(Api.MemoriesDocument, variables, (page) => page.memories, options),
    previewForget: (target, options) =>
      client.paginate(Api.PreviewForgetDocument, { target }, (page) => page.previewForget, options),
    forget: async (input, options) => (await client.request(Api.ForgetDocument, { input }, options)).forget,
    previewUndo: async (variables, options) =>
      (await client.request(Api.PreviewUndoDocument, variables, options)).previewUndo,
    undo: async (input, options) => (await client.request(Api.UndoDocument, { input }, options)).undo,
    async undoReport(of, options) {
      if (typeof of !== 'string')
        return (await client.request(Api.PreviewUndoReportDocument, of, options)).previewUndo.report;
      const { pastUndo } = await client.request(Api.UndoReportDocument, { id: of }, options);
      if (!pastUndo) throw new MemtrailError('NOT_FOUND', 'There is no such undo.');
      return pastUndo.report;
    },
    pastUndo: async (id, options) => (await client.request(Api.PastUndoDocument, { id }, options)).pastUndo,
    undos: (variables = {}, options) => client.paginate(Api.UndosDocument, variables, (page) => page.undos, options),
    changes: (variables = {}, options) =>
      client.paginate(Api.ChangesDocument, inSpace(variables), (page) => page.changes, options),
    async *passport(variables = {}, options) {
      let after: string | null = null;
      do {
        const { passport }: Api.PassportQuery = await client.request(
          Api.PassportDocument,
          { ...inSpace(variables), after },
          options,
        );
        yield passport.text;
        after = passport.next;
      } while (after !== null);
    },

    reviews: (variables = {}, options) =>
      client.paginate(Api.ReviewsDocument, variables, (page) => page.reviews, options),
    decideReview: async (input, options) =>
      (await client.request(Api.DecideReviewDocument, { input }, options)).decideReview,
    events: (variables = {}, options) => client.paginate(Api.EventsDocument, variables, (page) => page.events, options),
    async *watch(variables, options) {
      for await (const { events } of client.subscribe(Api.WatchDocument, variables, options)) yield events;
    },
    position: async (options) => (await client.request(Api.PositionDocument, {}, options)).position,
    verifyLedger: async (checkpoint, options) =>
      (await client.request(Api.VerifyLedgerDocument, { checkpoint }, options)).verifyLedger,

    viewer: async (options) => (await client.request(Api.ViewerDocument, {}, options)).viewer,
    async defaultSpace(options) {
      const { key, local } = settings();
      if (local) return DEFAULT_SPACE;
      if (known?.key !== key) known = { key, space: ownSpace(await client.viewer(options)) };
      return known.space;
    },
    createKey: async (input, options) => (await client.request(Api.CreateKeyDocument, { input }, options)).createKey,
    createToken: async (input, options) =>
      (await client.request(Api.CreateTokenDocument, { input }, repeatable(options))).createToken,
    createTenant: async (input, options) =>
      (await client.request(Api.CreateTenantDocument, { input }, options)).createTenant,

    async request<Result, Variables>(
      document: Document<Result, Variables>,
      variables?: Variables,
      options?: RequestOptions,
    ) {
      return (await send(settings, await textOf(document), variables, { ...defaults, ...options })) as Result;
    },
    async *paginate(document, variables, pick, options) {
      for (let next = variables, cursor: unknown; ;) {
        const { nodes, pageInfo } = pick(await client.request(document, next, options));
        if (pageInfo.hasNextPage && pageInfo.endCursor === cursor) {
          throw new MemtrailError(
            'BAD_USER_INPUT',
            'The document must take `$after` and select `pageInfo { endCursor }`.',
          );
        }
        yield* nodes;
        if (!pageInfo.hasNextPage) return;
        cursor = pageInfo.endCursor;
        next = { ...variables, after: cursor };
      }
    },
    async *subscribe(document, variables, options = {}) {
      // "From now" is pinned to a position, so that what happens while a first connection is lost is not missed.
      const after = variables?.after ?? (await client.position());
      yield* follow(settings, await textOf(document), { ...variables, after }, options);
    },
  };
  return client;
}

/** With an id, an input that is sent twice lands once. */
function identified<Input extends { externalId?: string | null }>(input: Input): Input {
  return { ...input, externalId: input.externalId ?? randomId() };
}

function repeatable(options: RequestOptions | undefined): RequestOptions {
  return { idempotent: true, ...options };
}

function ownSpace({ spaces }: T.Viewer): string {
  if (!spaces || spaces.includes(DEFAULT_SPACE)) return DEFAULT_SPACE;
  if (spaces.length === 1 && spaces[0] !== undefined) return spaces[0];
  throw new MemtrailError('BAD_USER_INPUT', `The key has several spaces. Name one of: ${spaces.join(', ')}.`);
}
