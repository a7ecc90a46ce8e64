import type { RequestHandler } from 'express';
import { isLoopback } from '../api/origins.ts';
import { Refusal } from '../core/base/errors.ts';
import { authenticate } from '../core/commands/access/authenticate.ts';
import type { Observer } from '../core/operations/observability/index.ts';
import type { Servers } from '../core/operations/placement/index.ts';

/** Open only where the server listens on loopback alone and no proxy has passed the request on. */
export function metricsRoute(
  servers: Servers,
  { metrics }: Observer,
  served: { host: string; operatorKey: string },
): RequestHandler {
  return async (request, response, next) => {
    if (request.path !== '/' || !['GET', 'HEAD'].includes(request.method)) return next();
    const { authorization, forwarded, 'x-forwarded-for': forwardedFor } = request.headers;
    if (!isLoopback(served.host) || !isLoopback(request.hostname) || forwarded || forwardedFor) {
      const caller = await authenticate(servers, { operatorKey: served.operatorKey, provider: null }, authorization);
      if (caller.type !== 'operator') throw new Refusal('FORBIDDEN', 'This needs the operator’s key.');
    }
    const { type, text } = await metrics.render(servers);
    response.set({ 'Content-Type': type, 'Cache-Control': 'no-store' }).send(text);
  };
}
