import type { ReactNode } from 'react';
import { useAction, useApi } from '../data/index.ts';
import {
  ErasureProgressDocument,
  type ErasureRowFragment,
  ForgetDocument,
  type ForgetTarget,
  PreviewForgetDocument,
} from '../generated/operations.ts';
import { MemoryText } from '../memories/text.tsx';
import { Badge, count, Dialog, Field, FormDialog, Loaded, Notice } from '../ui/index.ts';
import { Receipt } from './receipt.tsx';

interface Props {
  title: string;
  target: ForgetTarget;
  onErased?(): void;
  onClose(): void;
}

/** Erases only as many as it previewed: if more have come since, the server refuses and the preview is read again. */
export function ForgetDialog({ title, target, onErased, onClose }: Props): ReactNode {
  const forget = useAction(ForgetDocument);
  const preview = useApi(PreviewForgetDocument, { target }, { enabled: !forget.data });
  if (forget.data) return <Outcome erasure={forget.data.forget} onClose={onClose} />;
  const expectedCount = preview.data?.previewForget.totalCount;
  return (
    <FormDialog
      title={title}
      submit="Erase for good"
      danger
      disabled={expectedCount === undefined}
      action={forget}
      onClose={onClose}
      onSubmit={(fields) =>
        forget.mutate({
          input: { target, expectedCount, reason: fields.text('reason'), requestedBy: fields.text('by') || null },
        }, { onSuccess: onErased })
      }
    >
      <Loaded query={preview}>
        {({ previewForget: { totalCount, nodes } }) => (
          <>
            <Notice tone="warn">
              This erases <strong>{count(totalCount, 'memory', 'memories')}</strong>, counting all that was derived, and
              the source words too. It cannot be undone.
            </Notice>
            <ul className="list boxed" aria-label="What will be erased" tabIndex={0}>
              {nodes.map((memory) => (
                <li key={memory.id} className="row spread nowrap">
                  <MemoryText memory={memory} clamp />
                  <Badge>{memory.verbatim ? 'Verbatim' : 'Fact'}</Badge>
                </li>
              ))}
              {totalCount > nodes.length && <li className="muted">and {count(totalCount - nodes.length, 'other')}</li>}
            </ul>
          </>
        )}
      </Loaded>
      <Field label="Reason" hint="It is kept, so it should not repeat what is erased.">
        <input name="reason" required />
      </Field>
      <Field label="Requested by (optional)">
        <input name="by" />
      </Field>
    </FormDialog>
  );
}

function Outcome({ erasure, onClose }: { erasure: ErasureRowFragment; onClose(): void }): ReactNode {
  const progress = useApi(
    ErasureProgressDocument,
    { id: erasure.id },
    { enabled: !erasure.receipt, refetchInterval: 2000 },
  );
  const latest = progress.data?.erasure ?? erasure;
  return (
    <Dialog title={latest.state === 'COMPLETED' ? 'Erased' : 'Erasing'} onClose={onClose}>
      <Receipt erasure={latest} />
    </Dialog>
  );
}
