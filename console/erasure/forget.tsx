import type { ReactNode } from 'react';
import { useAction, useApi } from '../data/index.ts';
import {
  ErasureProgressDocument,
  type ErasureRowFragment,
  type ExcerptsFragment,
  ForgetDocument,
  type ForgetTarget,
  PreviewErasureDocument,
} from '../generated/operations.ts';
import { MemoryText } from '../memories/text.tsx';
import { Badge, count, Dialog, Field, FormDialog, Loaded, Notice, words } from '../ui/index.ts';
import { Receipt } from './receipt.tsx';

interface Props {
  title: string;
  target: ForgetTarget;
  onErased?(): void;
  onClose(): void;
}

/** Erases only what it previewed: if anything else would go by now, the server refuses and the preview is read again. */
export function ForgetDialog({ title, target, onErased, onClose }: Props): ReactNode {
  const forget = useAction(ForgetDocument);
  const preview = useApi(PreviewErasureDocument, { target }, { enabled: !forget.data });
  if (forget.data) return <Outcome erasure={forget.data.forget} onClose={onClose} />;
  const expectedDigest = preview.data?.previewErasure.digest;
  return (
    <FormDialog
      title={title}
      submit="Erase for good"
      danger
      disabled={expectedDigest === undefined}
      action={forget}
      onClose={onClose}
      onSubmit={(fields) =>
        forget.mutate(
          {
            input: { target, expectedDigest, reason: fields.text('reason'), requestedBy: fields.text('by') || null },
          },
          { onSuccess: onErased },
        )
      }
    >
      <Loaded query={preview}>
        {({ previewErasure: { count: memories, spaces, going, staying } }) => (
          <>
            <Notice tone="warn">
              This erases <strong>{count(memories, 'memory', 'memories')}</strong>, counting all that was derived, and
              the source words too. {spaces.length > 0 && `All of ${spaces.join(', ')} goes.`} It cannot be undone.
            </Notice>
            <Excerpts label="What will be erased" of={going} />
            {staying.totalCount > 0 && <p className="muted">These say the same, and will stay:</p>}
            <Excerpts label="What will stay" of={staying} />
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

function Excerpts({ label, of: { nodes, totalCount } }: { label: string; of: ExcerptsFragment }): ReactNode {
  if (totalCount === 0) return null;
  return (
    <ul className="list boxed" aria-label={label} tabIndex={0}>
      {nodes.map(({ part, text, echo, memory }, index) => (
        <li key={index} className="row spread nowrap">
          <MemoryText memory={{ ...memory, text }} clamp />
          <Badge>{echo ? 'Echo' : part !== 'TEXT' ? words(part) : memory.verbatim ? 'Verbatim' : 'Fact'}</Badge>
        </li>
      ))}
      {totalCount > nodes.length && <li className="muted">and {count(totalCount - nodes.length, 'other')}</li>}
    </ul>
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
