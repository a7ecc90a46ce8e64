import { Compass } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { useParams } from 'react-router';
import { Link } from './address.tsx';
import { Empty, Loading } from './states.tsx';

interface View {
  /** Without one, it is the section's first view. */
  path?: string;
  name: string;
  view: ReactNode;
  hidden?: boolean;
}

/** The views of a section whose route ends in `:tab?`. */
export function TabViews({ base, views }: { base: string; views: View[] }): ReactNode {
  const { tab } = useParams();
  const current = views.find(({ path }) => path === tab);
  return (
    <>
      <nav className="tabs" aria-label="Views">
        {views
          .filter(({ hidden }) => !hidden)
          .map(({ path, name }) => (
            <Link key={name} to={path ? `${base}/${path}` : base} nav="exact">
              {name}
            </Link>
          ))}
      </nav>
      <Suspense key={tab} fallback={<Loading />}>
        {current && !current.hidden ? (
          current.view
        ) : (
          <Empty icon={Compass} title={current ? 'Your key does not open this' : 'There is no page at this address'} />
        )}
      </Suspense>
    </>
  );
}
