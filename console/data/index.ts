/** How the console reaches the API: its credential, requests, subscriptions and cache. */
export { cache, refresh } from './cache.ts';
export { currentKey, replaceKey, signIn, signOut, takeKeyFromLink, useKey } from './credential.ts';
export { useGathered } from './gathered.ts';
export { apiQuery, type Connection, type Pages, useAction, useApi, usePages, usePagesIn, useShown } from './hooks.ts';
export { type LiveState, SOCKET_URL, subscribe, useFollow } from './live.ts';
export { ApiError, type Document, fetchFile, request } from './request.ts';
