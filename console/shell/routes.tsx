import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, type RouteObject, useLocation, useRouteError } from 'react-router';
import { SignedIn, useCan } from '../session/index.ts';
import { Empty, Failure, Link, Loading, Page } from '../ui/index.ts';
import { Frame } from './frame.tsx';
import { SECTIONS } from './sections.ts';

/** Each section's code is fetched when it is first opened. */
function view<Name extends string>(
  path: string,
  load: () => Promise<Record<NoInfer<Name>, () => ReactNode>>,
  name: Name,
): RouteObject {
  return { path, lazy: async () => ({ Component: (await load())[name] }) };
}

export const routes: RouteObject[] = [
  {
    element: (
      <SignedIn>
        <Frame />
      </SignedIn>
    ),
    HydrateFallback: Loading,
    ErrorBoundary: Broken,
    children: [
      {
        ErrorBoundary: Broken,
        children: [
          { index: true, Component: Home },
          view('memories', () => import('../memories/index.ts'), 'MemoriesPage'),
          view('memories/:id', () => import('../memories/index.ts'), 'MemoryPage'),
          view('reviews/:tab?', () => import('../reviews/index.tsx'), 'ReviewsPage'),
          view('chat', () => import('../chat/index.tsx'), 'ChatPage'),
          view('conversations', () => import('../conversations/index.tsx'), 'ConversationsPage'),
          view('profile', () => import('../profile/index.tsx'), 'ProfilePage'),
          view('recall', () => import('../recall/index.tsx'), 'RecallPage'),
          view('graph', () => import('../graph/index.tsx'), 'GraphPage'),
          view('changes/:tab?', () => import('../changes/index.tsx'), 'ChangesPage'),
          view('privacy', () => import('../privacy/index.tsx'), 'PrivacyPage'),
          view('audit/:tab?', () => import('../audit/index.tsx'), 'AuditPage'),
          view('audit/recalls/:id', () => import('../audit/index.tsx'), 'PastRecallPage'),
          view('loops/:tab?', () => import('../loops/index.tsx'), 'LoopsPage'),
          view('admin/:tab?', () => import('../admin/index.tsx'), 'AdminPage'),
          view('developers/:tab?', () => import('../developers/index.tsx'), 'DevelopersPage'),
          { path: '*', Component: Missing },
        ],
      },
    ],
  },
];

function Home(): ReactNode {
  const can = useCan();
  const pathname = can('READ')
    ? '/memories'
    : SECTIONS.find(({ path, needs }) => path !== '/memories' && can(...needs))?.path;
  return <Navigate to={{ pathname: pathname ?? '/developers', search: useLocation().search }} replace />;
}

function Missing(): ReactNode {
  return (
    <Page title="Not found">
      <Empty icon={Compass} title="There is no page at this address">
        <Link to="/">Go to the start</Link>
      </Empty>
    </Page>
  );
}

/** Most often, the server was upgraded and this page's files are gone. */
function Broken(): ReactNode {
  const error = useRouteError();
  return (
    <Page title="This page could not be shown">
      <Failure
        error={error instanceof Error ? error : new Error('Something went wrong.')}
        retry={() => location.reload()}
      />
    </Page>
  );
}
