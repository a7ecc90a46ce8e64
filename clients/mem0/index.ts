/** The REST API, which is mem0's: its hosted service's routes and its self-hosted server's, as clients of the schema. */
import { MemtrailError } from '../sdk/errors.ts';
import { describeRoutes } from './openapi.ts';
import { HOSTED, SELF_HOSTED } from './routes.ts';

async function refuse(): Promise<never> {
  throw new MemtrailError(
    'NOT_FOUND',
    "Memtrail does not have this part of mem0's API. /openapi.json lists what it has.",
  );
}

const LACKING = ['/v1/*rest', '/v2/*rest', '/v3/*rest', '/api/v1/*rest', '/configure'];

export const rest = {
  routes: [...HOSTED, ...SELF_HOSTED, ...LACKING.map((path) => ({ method: 'all' as const, path, handle: refuse }))],
  openApi: describeRoutes({ hosted: HOSTED, 'self-hosted': SELF_HOSTED }),
};
