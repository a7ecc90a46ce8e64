import { Boxes } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { usePages } from '../data/index.ts';
import { ForgetDialog } from '../erasure/index.ts';
import { SpacesDocument } from '../generated/operations.ts';
import { useCan, useViewer } from '../session/index.ts';
import { Actor, Button, Card, Empty, Facts, Link, Paged, Table, Time, words } from '../ui/index.ts';

export function Spaces(): ReactNode {
  const can = useCan();
  const viewer = useViewer();
  const [erasing, setErasing] = useState<string>();
  return (
    <div className="columns">
      <Card title="Spaces" about="Each is one person’s, team’s or project’s memory." flush>
        <Paged
          pages={usePages(SpacesDocument, {})}
          empty={
            <Empty icon={Boxes} title="No spaces yet">
              A space is made when something is first said in it.
            </Empty>
          }
        >
          {(spaces) => (
            <Table
              label="Spaces"
              rows={spaces}
              keyOf={({ name }) => name}
              columns={{
                Name: ({ name }) => (
                  <Link to="/memories" params={{ space: name }}>
                    {name}
                  </Link>
                ),
                Made: ({ createdAt }) => <Time at={createdAt} />,
                Actions: ({ name }) =>
                  can('FORGET') && (
                    <Button tone="caution" aria-label={`Erase ${name}`} onClick={() => setErasing(name)}>
                      Erase
                    </Button>
                  ),
              }}
            />
          )}
        </Paged>
      </Card>
      <Card title="Your credential">
        <Facts
          of={{
            Tenant: <code>{viewer.tenant}</code>,
            Actor: <Actor of={viewer} />,
            Permissions: viewer.permissions.map(words).join(', '),
            Spaces: viewer.spaces?.join(', ') ?? 'All',
            Expires: viewer.expiresAt ? <Time at={viewer.expiresAt} /> : 'Never',
          }}
        />
      </Card>
      {erasing && (
        <ForgetDialog
          title={`Erase the space ${erasing}`}
          target={{ space: erasing }}
          onClose={() => setErasing(undefined)}
        />
      )}
    </div>
  );
}
