/** The live queue of questions to a person, and what people and policy have decided. */
import { type ReactNode, use } from 'react';
import { useCan } from '../session/index.ts';
import { ReviewsLive } from '../shell/changes.ts';
import { LiveBadge, Page, TabViews } from '../ui/index.ts';
import { Closed } from './closed.tsx';
import { PolicyDecisions } from './policy-decisions.tsx';
import { Queue } from './queue.tsx';

export function ReviewsPage(): ReactNode {
  return (
    <Page title="Reviews" about="What policy will not decide alone." actions={<LiveBadge state={use(ReviewsLive)} />}>
      <TabViews
        base="/reviews"
        views={[
          { name: 'Queue', view: <Queue /> },
          { path: 'decided', name: 'Decided', view: <Closed /> },
          { path: 'policy', name: 'Policy decisions', view: <PolicyDecisions />, hidden: !useCan()('AUDIT') },
        ]}
      />
    </Page>
  );
}
