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

const memories = (): Promise<typeof import('../memories/index.ts')> => import('../memories/index.ts');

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
          view('memories', memories, 'MemoriesPage'),
          view('memories/:id', memories, 'MemoryPage'),
          view('reviews/:tab?', () => import('../reviews/index.tsx'), 'ReviewsPage'),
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
