import type { ReactNode } from 'react';
import type { MemoryDetailFragment } from '../generated/operations.ts';
import { Card } from '../ui/index.ts';

export function Provenance({ memory }: { memory: MemoryDetailFragment }): ReactNode {
  return (
    <Card title="Provenance">
      <p className="words small">{memory.why}</p>
    </Card>
  );
}
