/** What a space learned, changed and dropped, and taking writes back. */
import type { ReactNode } from 'react';
import { useCan } from '../session/index.ts';
import { Page, TabViews } from '../ui/index.ts';
import { BetweenDays } from './between-days.tsx';
import { NewUndo } from './new-undo.tsx';
import { PastUndos } from './past-undos.tsx';

export function ChangesPage(): ReactNode {
  const can = useCan();
  return (
    <Page title="Changes" about="What memory learned and dropped, and a way to take writes back.">
      <TabViews
        base="/changes"
        views={[
          { name: 'Between two days', view: <BetweenDays /> },
          { path: 'undo', name: 'Undo', view: <NewUndo />, hidden: !can('REVIEW') },
          { path: 'undone', name: 'Past undos', view: <PastUndos />, hidden: !can('REVIEW', 'AUDIT') },
        ]}
      />
    </Page>
  );
}
