import { Plus, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction, usePages } from '../data/index.ts';
import { HoldDialog } from '../erasure/index.ts';
import { HoldsDocument, type HoldsQuery, LiftHoldDocument } from '../generated/operations.ts';
import { MemoryLink, MemoryText } from '../memories/text.tsx';
import { useCan, useSpace } from '../session/index.ts';
import { Card, Choice, Empty, Facts, FormDialog, Notice, Opens, Paged, Table, Time, useParam } from '../ui/index.ts';

export function Holds(): ReactNode {
  const isAdmin = useCan()('ADMIN');
  const [lifted] = useParam('show');
  const pages = usePages(HoldsDocument, { space: useSpace(), includeLifted: !!lifted });
  return (
    <Card
      title="Legal holds"
      about="A hold puts off every erasure of a space or a memory."
      actions={
        <>
          <Choice param="show" label="Show" unset="In force" options={[['all', 'Lifted ones too']]} />
          <Opens label="Hold a space" icon={Plus} tone="primary" hidden={!isAdmin}>
            {(close) => <HoldDialog onClose={close} />}
          </Opens>
        </>
      }
      flush
    >
      <Paged
        pages={pages}
        empty={
          <Empty icon={Scale} title="Nothing is on hold">
            To hold a single memory, open its page.
          </Empty>
        }
      >
        {(holds) => (
          <Table
            label="Legal holds"
            rows={holds}
            keyOf={({ id }) => id}
            columns={{
              Space: ({ space }) => space,
              Covers: ({ memory }) => (memory ? <MemoryLink memory={memory} /> : 'The whole space'),
              Reason: ({ reason }) => reason,
              Placed: ({ placedAt }) => <Time at={placedAt} />,
              Actions: (hold) =>
                hold.liftedAt ? (
                  <span className="muted">
                    Lifted <Time at={hold.liftedAt} />
                  </span>
                ) : (
                  <Opens label="Lift" hidden={!isAdmin}>
                    {(close) => <LiftDialog hold={hold} onClose={close} />}
                  </Opens>
                ),
            }}
          />
        )}
      </Paged>
    </Card>
  );
}

function LiftDialog({ hold, onClose }: { hold: HoldsQuery['page']['nodes'][number]; onClose(): void }): ReactNode {
  const { id, space, memory, reason } = hold;
  const lift = useAction(LiftHoldDocument);
  return (
    <FormDialog
      title="Lift this hold"
      submit="Lift the hold"
      danger
      action={lift}
      onClose={onClose}
      onSubmit={() => lift.mutate({ id }, { onSuccess: onClose })}
    >
      <Facts
        of={{ Reason: reason, Space: space, Covers: memory ? <MemoryText memory={memory} clamp /> : 'The whole space' }}
      />
      <Notice tone="warn">
        If an erasure waits for this hold and for no other, it runs at once, and cannot be undone.
      </Notice>
    </FormDialog>
  );
}
