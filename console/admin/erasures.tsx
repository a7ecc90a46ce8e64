import { Eraser } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { usePages } from '../data/index.ts';
import { ForgetDialog, Receipt } from '../erasure/index.ts';
import { ErasuresDocument, type ForgetTarget } from '../generated/operations.ts';
import { useCan, useOneSpace, useSpace } from '../session/index.ts';
import {
  Card,
  Choice,
  Dialog,
  Empty,
  Field,
  formatNumber,
  FormDialog,
  Opens,
  Paged,
  State,
  Table,
  Time,
  useParam,
  words,
} from '../ui/index.ts';

export function Erasures(): ReactNode {
  const [unfinished] = useParam('show');
  const pages = usePages(ErasuresDocument, { space: useSpace(), unfinished: !!unfinished });
  return (
    <Card
      title="Erasures"
      about="Each one that is complete has a signed receipt."
      actions={
        <>
          <Choice param="show" label="Show" unset="All" options={['unfinished']} />
          <Opens label="New erasure" icon={Eraser} hidden={!useCan()('FORGET')}>
            {(close) => <RequestDialog onClose={close} />}
          </Opens>
        </>
      }
      flush
    >
      <Paged pages={pages} empty={<Empty icon={Eraser} title="No erasures" />}>
        {(erasures) => (
          <Table
            label="Erasures"
            rows={erasures}
            keyOf={({ id }) => id}
            columns={{
              Reason: ({ reason }) => reason,
              Covers: ({ kind, space }) => [kind && words(kind), space && `in ${space}`].filter(Boolean).join(' '),
              'Requested by': ({ requestedBy }) => requestedBy,
              Memories: ({ count }) => formatNumber(count),
              State: ({ state }) => <State value={state} />,
              Files: ({ storeFiles }) => storeFiles && <State value={storeFiles.state} />,
              Requested: ({ requestedAt }) => <Time at={requestedAt} />,
              Actions: (erasure) =>
                erasure.receipt && (
                  <Opens label="Receipt">
                    {(close) => (
                      <Dialog title="Receipt" onClose={close}>
                        <Receipt erasure={erasure} />
                      </Dialog>
                    )}
                  </Opens>
                ),
            }}
          />
        )}
      </Paged>
    </Card>
  );
}

function RequestDialog({ onClose }: { onClose(): void }): ReactNode {
  const space = useOneSpace();
  const [target, setTarget] = useState<ForgetTarget>();
  if (target) return <ForgetDialog title="New erasure" target={target} onClose={onClose} />;
  return (
    <FormDialog
      title="New erasure"
      submit="Preview"
      onClose={onClose}
      onSubmit={(fields) => {
        const named = { space: fields.text('space'), name: fields.text('name') };
        setTarget(fields.text('what') === 'speaker' ? { speaker: named } : { conversation: named });
      }}
    >
      <Field label="Erase" hint="A memory, an entity or a space is erased from its own page.">
        <select name="what">
          <option value="speaker">Everything that a speaker said</option>
          <option value="conversation">A whole conversation</option>
        </select>
      </Field>
      <Field label="Name">
        <input name="name" required />
      </Field>
      <Field label="Space">
        <input name="space" defaultValue={space} required />
      </Field>
    </FormDialog>
  );
}
