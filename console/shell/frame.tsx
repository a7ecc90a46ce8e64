import { LogOut, Menu, Moon, Sun, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router';
import { signOut, useApi } from '../data/index.ts';
import { KeyNamesDocument, OpenReviewCountDocument } from '../generated/operations.ts';
import { Needs, useCan, useSpace } from '../session/index.ts';
import { Button, formatNumber, KeyNames, Link } from '../ui/index.ts';
import { ReviewsLive, useChanges } from './changes.ts';
import logo from './logo.svg';
import { SECTIONS } from './sections.ts';
import { SpacePicker } from './space-picker.tsx';
import { chooseTheme, useTheme } from './theme.ts';

export function Frame(): ReactNode {
  const { pathname, key } = useLocation();
  const leaving = useNavigation().state !== 'idle';
  const live = useChanges();
  const keys = useApi(KeyNamesDocument, {}, { enabled: useCan()('ADMIN') }).data?.keys.nodes;
  const keyNames = useMemo(() => new Map(keys?.map(({ id, name }) => [id, name])), [keys]);
  // At phone width the menu is open for one address only, so following a link closes it.
  const [openAt, setOpenAt] = useState<string>();
  const open = openAt === key;
  const section = SECTIONS.find(({ path }) => pathname.startsWith(path));
  return (
    <div className="frame">
      <header className={open ? 'sidebar open' : 'sidebar'}>
        <a className="skip" href="#content">
          Skip to the content
        </a>
        <div className="brand">
          <img src={logo} alt="" width={26} height={26} />
          Memtrail
          <Button
            tone="quiet"
            icon={open ? X : Menu}
            aria-label="Menu"
            aria-expanded={open}
            onClick={() => setOpenAt(open ? undefined : key)}
          />
        </div>
        <div className="drawer">
          <SpacePicker />
          <Navigation />
          <Preferences />
        </div>
      </header>
      <main id="content" tabIndex={-1} aria-busy={leaving}>
        <ReviewsLive value={live}>
          <KeyNames value={keyNames}>
            {section ? (
              <Needs anyOf={section.needs}>
                <Outlet />
              </Needs>
            ) : (
              <Outlet />
            )}
          </KeyNames>
        </ReviewsLive>
      </main>
      <ScrollRestoration />
    </div>
  );
}

function Navigation(): ReactNode {
  const can = useCan();
  const waiting = useApi(OpenReviewCountDocument, { space: useSpace() }, { enabled: can('REVIEW') }).data?.reviews
    .totalCount;
  return (
    <nav aria-label="Sections">
      {SECTIONS.filter(({ needs }) => can(...needs)).map(({ path, name, icon: Icon }) => (
        <Link key={path} to={path} nav="section">
          <Icon aria-hidden />
          {name}
          {path === '/reviews' && !!waiting && (
            <span className="badge warn">
              {formatNumber(waiting)}
              <span className="unseen"> open</span>
            </span>
          )}
        </Link>
      ))}
    </nav>
  );
}

function Preferences(): ReactNode {
  const other = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <div className="row spread">
      <Button tone="quiet" icon={LogOut} onClick={signOut}>
        Sign out
      </Button>
      <Button
        tone="quiet"
        icon={other === 'dark' ? Moon : Sun}
        aria-label={`Use the ${other} theme`}
        onClick={() => chooseTheme(other)}
      />
    </div>
  );
}
