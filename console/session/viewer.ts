import { createContext, use } from 'react';
import type { Permission, ViewerQuery } from '../generated/operations.ts';

export type Viewer = ViewerQuery['viewer'];

export const ViewerContext = createContext<Viewer | null>(null);

export function useViewer(): Viewer {
  return use(ViewerContext)!;
}

/** Whether the viewer has any of some permissions. It decides only what is offered: the server decides what is allowed. */
export function useCan(): (...anyOf: Permission[]) => boolean {
  const { permissions } = useViewer();
  return (...anyOf) => anyOf.some((permission) => permissions.includes(permission));
}
