import { Plus, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction, usePages } from '../data/index.ts';
import { HoldDialog } from '../erasure/index.ts';
import { HoldsDocument, LiftHoldDocument } from '../generated/operations.ts';
import { MemoryLink } from '../memories/text.tsx';
import { useCan, useSpace } from '../session/index.ts';
import { Card, Choice, Empty, FormDialog, Notice, Opens, Paged, Table, Time, useParam } from '../ui/index.ts';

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
              Actions: ({ id, liftedAt }) =>
                liftedAt ? (
                  <span className="muted">
                    Lifted <Time at={liftedAt} />
                  </span>
                ) : (
                  <Opens label="Lift" hidden={!isAdmin}>
                    {(close) => <LiftDialog id={id} onClose={close} />}
                  </Opens>
                ),
            }}
          />
        )}
      </Paged>
    </Card>
  );
}

function LiftDialog({ id, onClose }: { id: string; onClose(): void }): ReactNode {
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
      <Notice tone="warn">The erasures that it put off run at once, and cannot be undone.</Notice>
    </FormDialog>
  );
}
