/** The fields that count against a plan. Every client comes in through them, and no other field is ever refused. */
import type { GraphQLFieldResolver, GraphQLSchema } from 'graphql';
import { Refusal } from '../core/base/errors.ts';
import { can } from '../core/base/scope.ts';
import type { Permission } from '../core/base/vocabulary.ts';
import { type Message } from '../core/commands/capture/arrival.ts';
import { countRepeats, type Write } from '../core/commands/capture/repeats.ts';
import type { Demand } from '../core/queries/plans/quotas.ts';
import { isUnavailable } from '../core/queries/store.ts';
import type { Context } from './context.ts';

interface Input extends Write {
  temporary?: boolean;
  records?: unknown[];
}

type Resolver = GraphQLFieldResolver<unknown, Context, { input: Input }>;

interface Metered {
  /** Without these the field refuses the caller itself, who then learns nothing of the quota. */
  needs: Permission[];
  demand: (input: Input, hasModel: boolean) => Demand;
  /** Whether it stores nothing for an external id that it has stored before. */
  idempotent?: boolean;
}

const writes = (count: (input: Input) => number | undefined, needs: Permission[] = ['WRITE']): Metered => ({
  needs,
  idempotent: true,
  demand: (input, hasModel) => (input.temporary ? {} : { ...sources(count(input)), ...tokens(hasModel) }),
});
/** A message's image is a source of its own. */
const sizeOf = ({ text, image }: Message): number => (image && text.trim() ? 2 : 1);
const sources = (count = 0): Demand => (count > 0 ? { sources: count } : {});
const tokens = (hasModel: boolean): Demand => (hasModel ? { modelTokens: 0 } : {});

/** All that a chat needs is set aside first, so that no reply is paid for and then refused. Only a model's is stored. */
const CHAT: Metered = {
  needs: ['READ', 'WRITE'],
  demand: ({ temporary }, hasModel) => ({
    ...(!temporary && { recalls: 1, sources: hasModel ? 2 : 1 }),
    ...tokens(hasModel),
  }),
};

const QUERIES: Record<string, Metered> = {
  recall: { needs: ['READ'], demand: ({ temporary }) => (temporary ? {} : { recalls: 1 }) },
  profile: { needs: ['READ'], demand: () => ({ recalls: 1 }) },
};

const MUTATIONS: Record<string, Metered> = {
  observe: writes(({ messages }) => messages?.reduce((sum, message) => sum + sizeOf(message), 0)),
  ingest: writes(({ documents }) => documents?.length),
  remember: writes(() => 1),
  seedCoreFact: writes(() => 1, ['WRITE', 'ADMIN']),
  checkpoint: writes(() => 0),
  importPassport: { needs: ['WRITE'], demand: ({ records }) => sources(records?.length) },
  chat: CHAT,
};

/** Changes the schema in place. */
export function enforceQuotas(schema: GraphQLSchema): GraphQLSchema {
  for (const [type, metered] of [
    [schema.getQueryType(), QUERIES],
    [schema.getMutationType(), MUTATIONS],
  ] as const) {
    for (const [name, rule] of Object.entries(metered)) {
      const field = type!.getFields()[name]!;
      field.resolve = within(rule, field.resolve!);
    }
  }
  const stream = schema.getSubscriptionType()!.getFields().chat!;
  stream.subscribe = whileSubscribed(CHAT, stream.subscribe!);
  return schema;
}

function within(rule: Metered, resolve: Resolver): Resolver {
  return async (source, args, context, info) => {
    const release = await admit(rule, args.input, context);
    try {
      return await resolve(source, args, context, info);
    } finally {
      release?.();
    }
  };
}

/** A subscription's signal aborts however it ends. */
function whileSubscribed(rule: Metered, subscribe: Resolver): Resolver {
  return async (source, args, context, info) => {
    const release = await admit(rule, args.input, context);
    if (context.signal.aborted) release?.();
    else if (release) context.signal.addEventListener('abort', release);
    return subscribe(source, args, context, info);
  };
}

async function admit(
  { needs, demand, idempotent }: Metered,
  input: Input,
  context: Context,
): Promise<(() => void) | null> {
  const { identity } = context;
  if (identity.type !== 'tenant' || !needs.every((permission) => can(identity.scope, permission))) return null;
  const { quotas, model } = context.core;
  if (!quotas) return null;
  const { scope } = identity;
  const wanted = demand(input, model !== null);
  // The write that used up a quota may be sent again, if its answer was lost. Only what is new in it needs room.
  const admitWhatIsNew = async (refusal: unknown): Promise<(() => void) | null> => {
    if (!(idempotent && wanted.sources && refusal instanceof Refusal)) throw refusal;
    const left = wanted.sources - (await countRepeats(context.core, scope, input));
    return left > 0 ? quotas.admit(scope, { ...wanted, sources: left }) : null;
  };
  return quotas
    .admit(scope, wanted)
    .catch(admitWhatIsNew)
    .catch((error: unknown) => {
      // With the database away, the field knows best what to do: a recall answers NONE, and a write is refused.
      if (isUnavailable(error)) return null;
      throw error;
    });
}
