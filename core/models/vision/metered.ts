import { addUsage, NO_USAGE, type Usage } from '../language/types.ts';
import type { Meter, Vision } from './types.ts';

/** The same models for one request, and what its calls to a provider have cost so far. */
export function metered({ captioner, checker, close }: Vision): { vision: Vision; used: () => Usage } {
  let used = NO_USAGE;
  const meter: Meter = (usage) => void (used = addUsage(used, usage));
  const vision: Vision = {
    captioner: captioner && { name: captioner.name, caption: (picture) => captioner.caption(picture, meter) },
    checker: { name: checker.name, check: (picture, claims) => checker.check(picture, claims, meter) },
    close,
  };
  return { vision, used: () => used };
}
