/** Memory for the Vercel AI SDK, published as `memtrail/ai`. */
export { memtrailMiddleware, type MemoryScope, type MiddlewareOptions } from './middleware.ts';
