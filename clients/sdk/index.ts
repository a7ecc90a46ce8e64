/** The SDK, published as `memtrail/client`. It runs in Node and in browsers, and knows only the schema. */
export { createClient, type Client, type ClientOptions } from './client.ts';
export { MemtrailError, type ErrorCode } from './errors.ts';
export type { ChatMessage } from './messages.ts';
export type { Context, ContextOptions, Session, SessionOptions } from './session.ts';
export type { SubscribeOptions } from './subscription.ts';
export type { Document, RequestOptions } from './transport.ts';
export type * from './types.ts';
