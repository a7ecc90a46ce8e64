import { useApi } from '../data/index.ts';
import { SpaceNamesDocument } from '../generated/operations.ts';
import { useParam } from '../ui/index.ts';
import { useViewer } from './viewer.ts';

/** What a tenant's first space is called, when the console has to make one. */
const FIRST_SPACE = 'main';

/** The space in the address, or null for all of them. */
export function useSpace(): string | null {
  return useParam('space')[0] || null;
}

export function useSpaceNames(): string[] | undefined {
  const { data, isError } = useApi(SpaceNamesDocument, {});
  if (!data) return isError ? [] : undefined;
  return data.spaces.nodes.map(({ name }) => name);
}

/** For a view that needs exactly one space: the chosen one, or else the first. Undefined until that is known. */
export function useOneSpace(): string | undefined {
  const chosen = useSpace();
  const own = useViewer().spaces?.[0];
  const spaces = useSpaceNames();
  return chosen ?? own ?? (spaces && (spaces[0] ?? FIRST_SPACE));
}
