import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Permission } from '../generated/operations.ts';
import { Empty } from '../ui/index.ts';
import { useCan } from './viewer.ts';

export function Needs({ anyOf, children }: { anyOf: Permission[]; children: ReactNode }): ReactNode {
  if (useCan()(...anyOf)) return children;
  return (
    <Empty icon={Lock} title="Your key does not open this">
      It needs the permission {anyOf.join(' or ')}. An admin can make such a key under Admin, Keys.
    </Empty>
  );
}
