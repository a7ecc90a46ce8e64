/** Memory for LangChain, published as `memtrail/langchain`: middleware, a retriever and tools. */
export { memtrailMiddleware, type MiddlewareOptions } from './middleware.ts';
export { MemtrailRetriever, type RetrieverOptions } from './retriever.ts';
export type { AgentRun, MemoryOptions } from './options.ts';
export { memtrailTools } from './tools.ts';
