/** Running a tenant: its spaces, keys, usage, policy, holds, erasures and consents, and its data in and out. */
import type { ReactNode } from 'react';
import { useCan } from '../session/index.ts';
import { Page, TabViews } from '../ui/index.ts';
import { Consents } from './consents.tsx';
import { Erasures } from './erasures.tsx';
import { Holds } from './holds.tsx';
import { Keys } from './keys.tsx';
import { PolicyEditor } from './policy.tsx';
import { Spaces } from './spaces.tsx';
import { Transfer } from './transfer.tsx';
import { Usage } from './usage.tsx';
import './admin.css';

export function AdminPage(): ReactNode {
  const can = useCan();
  const oversees = can('ADMIN', 'AUDIT');
  return (
    <Page title="Admin">
      <TabViews
        base="/admin"
        views={[
          { name: 'Spaces', view: <Spaces /> },
          { path: 'keys', name: 'Keys', view: <Keys />, hidden: !can('ADMIN') },
          { path: 'usage', name: 'Usage', view: <Usage />, hidden: !oversees },
          { path: 'policy', name: 'Policy', view: <PolicyEditor />, hidden: !oversees },
          { path: 'holds', name: 'Holds', view: <Holds />, hidden: !oversees },
          { path: 'erasures', name: 'Erasures', view: <Erasures />, hidden: !can('FORGET', 'AUDIT') },
          { path: 'consent', name: 'Consent', view: <Consents />, hidden: !oversees && !can('READ') },
          { path: 'transfer', name: 'Import and export', view: <Transfer />, hidden: !can('READ', 'WRITE') },
        ]}
      />
    </Page>
  );
}
