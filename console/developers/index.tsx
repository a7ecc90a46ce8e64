/** For those who build on Memtrail: the GraphQL explorer, the operator's Cypher, and how the parts fit. */
import { lazy, type ReactNode } from 'react';
import { Page, TabViews } from '../ui/index.ts';
import { Architecture } from './architecture.tsx';
import { Cypher } from './cypher.tsx';
import './developers.css';

const Explorer = lazy(async () => ({ default: (await import('./explorer.tsx')).Explorer }));

export function DevelopersPage(): ReactNode {
  return (
    <Page
      title="API"
      about={
        <>
          Whatever the console does, your code can do at <code>{location.origin}/graphql</code>.
        </>
      }
    >
      <TabViews
        base="/developers"
        views={[
          { name: 'Explorer', view: <Explorer /> },
          { path: 'cypher', name: 'Cypher', view: <Cypher /> },
          { path: 'architecture', name: 'Architecture', view: <Architecture /> },
        ]}
      />
    </Page>
  );
}
