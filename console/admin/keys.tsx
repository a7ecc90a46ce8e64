import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePages } from '../data/index.ts';
import { KeysDocument } from '../generated/operations.ts';
import { useViewer } from '../session/index.ts';
import { Badge, Card, Opens, Paged, State, Table, Time, words } from '../ui/index.ts';
import { CreateKeyDialog, RevokeKeyDialog, RotateKeyDialog } from './key-dialogs.tsx';

export function Keys(): ReactNode {
  const { actor } = useViewer();
  return (
    <Card
      title="Keys"
      about="Give each application and person a key of their own, so that the ledger can tell them apart."
      actions={
        <Opens label="New key" icon={Plus} tone="primary">
          {(close) => <CreateKeyDialog onClose={close} />}
        </Opens>
      }
      flush
    >
      <Paged pages={usePages(KeysDocument, {})} empty={null}>
        {(keys) => (
          <Table
            label="Keys"
            rows={keys}
            keyOf={({ id }) => id}
            columns={{
              Name: ({ id, name }) => (
                <>
                  <strong>{name}</strong> {id === actor && <Badge tone="accent">You</Badge>}
                </>
              ),
              Permissions: ({ permissions }) => permissions.map(words).join(', '),
              Spaces: ({ spaces }) => spaces?.join(', ') ?? 'All',
              Made: ({ createdAt }) => <Time at={createdAt} day />,
              Expires: ({ revokedAt, expiresAt }) =>
                revokedAt ? (
                  <State value="REVOKED" />
                ) : isPast(expiresAt) ? (
                  <State value="EXPIRED" />
                ) : expiresAt ? (
                  <Time at={expiresAt} />
                ) : (
                  'Never'
                ),
              Actions: ({ id, name, revokedAt, expiresAt }) => {
                const [hidden, key] = [revokedAt !== null || isPast(expiresAt), { id, name, own: id === actor }];
                return (
                  <>
                    <Opens label="Rotate" hidden={hidden}>
                      {(close) => <RotateKeyDialog {...key} onClose={close} />}
                    </Opens>
                    <Opens label="Revoke" tone="caution" hidden={hidden}>
                      {(close) => <RevokeKeyDialog {...key} onClose={close} />}
                    </Opens>
                  </>
                );
              },
            }}
          />
        )}
      </Paged>
    </Card>
  );
}

function isPast(at: string | null): boolean {
  return at !== null && Date.parse(at) <= Date.now();
}
