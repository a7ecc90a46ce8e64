const MB = 1024 * 1024;

/** What the server takes on, apart from the sizes of inputs in `core/base/limits.ts`. `docs/api.md` lists them. */
export const API_LIMITS = {
  bodyBytes: 32 * MB,
  /** While the credential cannot be checked, only a recall has an answer, and one fits in this. */
  uncheckedBodyBytes: MB,
  jsonDepth: 64,
  jsonValues: 1_000_000,

  queryLength: 4_000_000,
  tokens: 30_000,
  brackets: 64,
  depth: 20,
  aliases: 200,
  fields: 10_000,
  spreads: 500,
  repeats: 50,
  cost: 1_000_000,
  answerLength: 128 * MB,

  checks: 2_000,
  running: 256,
  runningPerTenant: 64,
  bytes: 128 * MB,
  bytesPerTenant: 64 * MB,
  waiting: 8_000,
  waitingPerTenant: 2_000,
  waitMs: 60_000,
  /** For a client that has stopped sending its body or reading its answer. */
  silenceMs: 30_000,

  messageBytes: MB,
  sockets: 10_000,
  /** Those whose credential is yet to be accepted. */
  newSockets: 1_000,
  subscriptionsPerKey: 500,
  subscriptionsPerTenant: 5_000,
  subscriptions: 20_000,
  unsentBytes: 16 * MB,
  stallMs: 10_000,
};

export type ApiLimits = typeof API_LIMITS;
