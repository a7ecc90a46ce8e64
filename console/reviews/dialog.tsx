import type { ReactNode } from 'react';
import type { ReviewRowFragment } from '../generated/operations.ts';
import { MemoryText } from '../memories/text.tsx';
import { Facts, Field, FormDialog, Notice } from '../ui/index.ts';
import { WORDING } from './wording.ts';

interface Props {
  review: ReviewRowFragment;
  approve: boolean;
  action: { isPending: boolean; error: Error | null };
  onDecide(extra: { note?: string; text?: string }): void;
  onClose(): void;
}

export function DecideDialog({
  review: { kind, memory, against },
  approve,
  action,
  onDecide,
  onClose,
}: Props): ReactNode {
  const { question, yes, no, ifNo } = WORDING[kind];
  const editable = approve && kind === 'ADMISSION' && !memory.verbatim;
  return (
    <FormDialog
      title={question}
      submit={approve ? yes : no}
      danger={!approve && kind === 'ADMISSION'}
      action={action}
      onClose={onClose}
      onSubmit={(fields) => {
        const reworded = editable && fields.text('text') !== memory.text?.trim();
        onDecide({ note: fields.text('note') || undefined, text: reworded ? fields.text('text') : undefined });
      }}
    >
      {editable ? (
        <Field
          label="Remember it as"
          hint="If you change these words, the original ones are erased from their sources."
        >
          <textarea name="text" rows={3} defaultValue={memory.text ?? ''} required />
        </Field>
      ) : kind === 'CONFLICT' && against ? (
        <Facts
          of={{
            'Is kept': <MemoryText memory={approve ? memory : against} clamp />,
            'Gives way': <MemoryText memory={approve ? against : memory} clamp />,
          }}
        />
      ) : (
        <MemoryText memory={memory} clamp />
      )}
      {!approve && <Notice tone="warn">{ifNo}</Notice>}
      <Field label="Note (optional)">
        <input name="note" />
      </Field>
    </FormDialog>
  );
}
