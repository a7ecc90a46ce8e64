import type { ReactNode } from 'react';
import { useAction } from '../data/index.ts';
import { DecideReviewsDocument } from '../generated/operations.ts';
import { count, Dialog, Field, FormDialog, Notice, Opens } from '../ui/index.ts';

export function Bulk({ ids }: { ids: string[] }): ReactNode {
  return [true, false].map((approve) => (
    <Opens key={String(approve)} label={approve ? 'Approve selected' : 'Reject selected'} hidden={ids.length === 0}>
      {(close) => <BulkDialog ids={ids} approve={approve} onClose={close} />}
    </Opens>
  ));
}

function BulkDialog({ ids, approve, onClose }: { ids: string[]; approve: boolean; onClose(): void }): ReactNode {
  const decide = useAction(DecideReviewsDocument);
  const verb = approve ? 'Approve' : 'Reject';
  const refusals = decide.data?.decideReviews.flatMap(({ refusal }) => refusal?.message ?? []) ?? [];
  if (refusals.length > 0) {
    return (
      <Dialog title={`${count(refusals.length, 'review was', 'reviews were')} not decided`} onClose={onClose}>
        <div className="stack tight">
          {[...new Set(refusals)].map((message) => (
            <Notice key={message} tone="warn">
              {message}
            </Notice>
          ))}
        </div>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={`${verb} ${count(ids.length, 'review')}`}
      submit={verb}
      danger={!approve}
      disabled={ids.length === 0}
      action={decide}
      onClose={onClose}
      onSubmit={(fields) =>
        decide.mutate(
          { input: { ids, approve, note: fields.text('note') || null } },
          { onSuccess: ({ decideReviews }) => decideReviews.some(({ refusal }) => refusal) || onClose() },
        )
      }
    >
      <Notice tone={approve ? 'info' : 'warn'}>
        {approve
          ? 'What is held becomes recallable. In a conflict, the first is kept.'
          : 'What is held is erased, with its source words. In a conflict, the second is kept.'}
      </Notice>
      <Field label="Note (optional)">
        <input name="note" />
      </Field>
    </FormDialog>
  );
}
