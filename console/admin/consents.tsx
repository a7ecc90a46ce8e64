import { Handshake, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction, usePages } from '../data/index.ts';
import { ConsentsDocument, GrantConsentDocument, WithdrawConsentDocument } from '../generated/operations.ts';
import { useCan, useOneSpace } from '../session/index.ts';
import {
  Card,
  dayOf,
  dayStart,
  Empty,
  Field,
  FormDialog,
  Notice,
  Opens,
  Paged,
  State,
  Table,
  Time,
} from '../ui/index.ts';

interface Props {
  space?: string;
  purpose?: string;
  category?: string | null;
  onClose(): void;
}

export function Consents(): ReactNode {
  const space = useOneSpace();
  const hidden = !useCan()('WRITE', 'ADMIN');
  const pages = usePages(ConsentsDocument, { space }, { enabled: space !== undefined, keep: false });
  return (
    <Card
      title={`Consent in ${space ?? '…'}`}
      about="What this space’s memory may be used for."
      actions={
        <>
          <Opens label="Record a withdrawal" hidden={hidden}>
            {(close) => <WithdrawDialog space={space} onClose={close} />}
          </Opens>
          <Opens label="Record a consent" icon={Plus} tone="primary" hidden={hidden}>
            {(close) => <GrantDialog space={space} onClose={close} />}
          </Opens>
        </>
      }
      flush
    >
      <Paged pages={pages} empty={<Empty icon={Handshake} title="No consent is on record" />}>
        {(consents) => (
          <Table
            label="Consents"
            rows={consents}
            keyOf={({ id }) => id}
            columns={{
              Purpose: ({ purpose }) => purpose,
              Category: ({ category }) => category ?? 'All memory',
              State: ({ state }) => <State value={state} />,
              Changed: ({ changedAt }) => <Time at={changedAt} />,
              Expires: ({ state, expiresAt }) => (expiresAt ? <Time at={expiresAt} /> : state === 'GRANTED' && 'Never'),
              Actions: ({ state, purpose, category }) => {
                const [label, Change] =
                  state === 'GRANTED' ? ['Withdraw', WithdrawDialog] : ['Grant again', GrantDialog];
                return (
                  <Opens key={state} label={label} hidden={hidden}>
                    {(close) => <Change {...{ space, purpose, category }} onClose={close} />}
                  </Opens>
                );
              },
            }}
          />
        )}
      </Paged>
    </Card>
  );
}

function Subject({ purpose, category }: Omit<Props, 'onClose'>): ReactNode {
  return (
    <>
      <Field label="Purpose" hint="What a recall states as its purpose.">
        <input name="purpose" defaultValue={purpose} required />
      </Field>
      <Field
        label="Category (optional)"
        hint="One of the policy’s, such as health. Without it, all of the space’s memory."
      >
        <input name="category" defaultValue={category ?? ''} />
      </Field>
    </>
  );
}

function GrantDialog({ space, onClose, ...subject }: Props): ReactNode {
  const grant = useAction(GrantConsentDocument);
  return (
    <FormDialog
      title="Record a consent"
      submit="Grant"
      action={grant}
      onClose={onClose}
      onSubmit={({ text }) =>
        grant.mutate(
          {
            input: {
              space,
              purpose: text('purpose'),
              category: text('category') || null,
              expiresAt: dayStart(text('expires'), 1),
            },
          },
          { onSuccess: onClose },
        )
      }
    >
      <Subject {...subject} />
      <Field label="Last day (optional)">
        <input name="expires" type="date" min={dayOf(Date.now())} />
      </Field>
    </FormDialog>
  );
}

function WithdrawDialog({ space, onClose, ...subject }: Props): ReactNode {
  const withdraw = useAction(WithdrawConsentDocument);
  return (
    <FormDialog
      title="Record a withdrawal"
      submit="Withdraw"
      danger
      action={withdraw}
      onClose={onClose}
      onSubmit={({ text }) =>
        withdraw.mutate(
          { input: { space, purpose: text('purpose'), category: text('category') || null } },
          { onSuccess: onClose },
        )
      }
    >
      <Subject {...subject} />
      <Notice tone="warn">
        What it covers is kept out of recalls for this purpose, and out of those that state none. Where a category has
        no consent left, its memories are withheld from everyone and new ones are blocked, until one is granted again.
      </Notice>
    </FormDialog>
  );
}
