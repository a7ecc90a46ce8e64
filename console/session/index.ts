/** Who is signed in, what they may do, and which space they are looking at. */
export { Needs } from './needs.tsx';
export { SignedIn } from './signed-in.tsx';
export { useOneSpace, useSpace, useSpaceNames } from './space.ts';
export { useCan, useViewer } from './viewer.ts';
