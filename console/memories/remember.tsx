import type { ReactNode } from 'react';
import { useAction } from '../data/index.ts';
import { RememberDocument } from '../generated/operations.ts';
import { useOneSpace } from '../session/index.ts';
import { Dialog, Field, FormDialog } from '../ui/index.ts';
import { Decisions } from './decisions.tsx';

export function RememberDialog({ onClose }: { onClose(): void }): ReactNode {
  const remember = useAction(RememberDocument);
  const space = useOneSpace();
  if (remember.data) {
    return (
      <Dialog title="What policy decided" onClose={onClose}>
        <Decisions decisions={remember.data.remember.decisions} />
      </Dialog>
    );
  }
  return (
    <FormDialog
      title="Add a memory"
      submit="Remember"
      action={remember}
      onClose={onClose}
      onSubmit={(fields) => remember.mutate({ input: { text: fields.text('text'), space: fields.text('space') } })}
    >
      <Field label="Statement" hint="Policy judges it like anything else that is said.">
        <textarea name="text" rows={3} required placeholder="I prefer aisle seats on long flights." />
      </Field>
      <Field label="Space">
        <input name="space" defaultValue={space} required />
      </Field>
    </FormDialog>
  );
}
