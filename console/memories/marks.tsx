import type { ReactNode } from 'react';
import type { MemoryDetailFragment } from '../generated/operations.ts';
import { Badge, State } from '../ui/index.ts';

interface Props {
  memory: Pick<MemoryDetailFragment, 'status' | 'verbatim' | 'sensitivity' | 'core' | 'pinned'>;
  /** Leaves out the usual status, as a list should. */
  quiet?: boolean;
}

export function Marks({ memory: { status, verbatim, sensitivity, core, pinned }, quiet }: Props): ReactNode {
  return (
    <>
      {!(quiet && status === 'ACTIVE') && <State value={status} />}
      <Badge tone={verbatim ? 'neutral' : 'accent'}>{verbatim ? 'Verbatim' : 'Fact'}</Badge>
      {sensitivity !== 'NORMAL' && <State value={sensitivity} />}
      {core && <Badge tone="info">Core</Badge>}
      {pinned && <Badge tone="info">Pinned</Badge>}
    </>
  );
}
