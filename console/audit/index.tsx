/** The ledger: what happened, what each recall showed, and the proof that none of it was changed. */
import type { ReactNode } from 'react';
import { Page, TabViews } from '../ui/index.ts';
import { Ledger } from './ledger.tsx';
import { Verify } from './verify.tsx';

export { PastRecallPage } from './past-recall.tsx';

export function AuditPage(): ReactNode {
  return (
    <Page title="Audit" about="Every write, recall and decision, in one order. Events hold no content.">
      <TabViews
        base="/audit"
        views={[
          { name: 'Ledger', view: <Ledger /> },
          { path: 'verify', name: 'Verification', view: <Verify /> },
        ]}
      />
    </Page>
  );
}
