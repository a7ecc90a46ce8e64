/** Serves the built console. Its files hold no data, so they need no credential. */
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import express, { type RequestHandler } from 'express';

/** `npm run build` puts the console beside the compiled `local/`. */
const BUILT = fileURLToPath(
  new URL(import.meta.url.endsWith('.ts') ? '../dist/console' : '../console', import.meta.url),
);

/** The addresses that the console's router owns. Any other is left to the routes that follow. */
const VIEWS =
  /^\/(?:(?:chat|conversations|recall|profile|memories|reviews|changes|privacy|graph|audit|loops|admin|developers)(?:\/.*)?)?$/;

const HEADERS = {
  'Content-Security-Policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
};

const NOT_BUILT = 'The console is not built. Run `npm run build`, then reload this page. The API is at /graphql.\n';

export function consoleRoutes(folder: string = BUILT): Record<string, RequestHandler> {
  const router = express.Router();
  // Each asset's name holds a hash of its content.
  router.use('/assets', express.static(join(folder, 'assets'), { immutable: true, maxAge: '1y', redirect: false }));
  router.get(VIEWS, (_, response) => {
    response.set({ ...HEADERS, 'Cache-Control': 'no-cache' });
    response.sendFile('index.html', { root: folder, cacheControl: false }, (error) => {
      if (error && !response.headersSent) response.status(503).type('text').send(NOT_BUILT);
    });
  });
  return { '/': router };
}

/** A link that signs its holder in. A browser never sends the fragment, and the console removes it at once. */
export function consoleLink(apiUrl: string, key?: string): string {
  return new URL(key ? `/#key=${encodeURIComponent(key)}` : '/', apiUrl).href;
}
