import type { ReactNode } from 'react';
import { useAction } from '../data/index.ts';
import { PlaceHoldDocument } from '../generated/operations.ts';
import { useOneSpace } from '../session/index.ts';
import { Dialog, Field, FormDialog, Link, Notice } from '../ui/index.ts';

/** Holds one memory or, without one, a space. */
export function HoldDialog({ memory, onClose }: { memory?: string; onClose(): void }): ReactNode {
  const place = useAction(PlaceHoldDocument);
  const space = useOneSpace();
  if (place.data && memory) {
    return (
      <Dialog title="The hold is placed" onClose={onClose}>
        <Notice tone="good">
          It can be lifted under <Link to="/admin/holds">Holds</Link>.
        </Notice>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title="Place a legal hold"
      submit="Place the hold"
      action={place}
      onClose={onClose}
      onSubmit={(fields) => {
        const target = memory ? { memory } : { space: fields.text('space') };
        place.mutate({ input: { target, reason: fields.text('reason') } }, { onSuccess: memory ? undefined : onClose });
      }}
    >
      <p className="muted">Nothing under a hold is erased, by request or by retention, until the hold is lifted.</p>
      {!memory && (
        <Field label="Space">
          <input name="space" defaultValue={space} required />
        </Field>
      )}
      <Field label="Reason">
        <input name="reason" required />
      </Field>
    </FormDialog>
  );
}
