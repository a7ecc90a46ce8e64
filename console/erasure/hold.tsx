import { type ReactNode, useState } from 'react';
import { useAction, usePages } from '../data/index.ts';
import { HoldsDocument, PlaceHoldDocument } from '../generated/operations.ts';
import { useOneSpace } from '../session/index.ts';
import { Dialog, Field, FormDialog, Link, Notice } from '../ui/index.ts';

interface Props {
  memory?: string;
  /** The memory's. */
  space?: string | null;
  onClose(): void;
}

/** Holds one memory or, without one, a space. */
export function HoldDialog({ memory, space: own, onClose }: Props): ReactNode {
  const place = useAction(PlaceHoldDocument);
  const usual = useOneSpace();
  const [typed, setTyped] = useState<string>();
  const space = typed ?? own ?? usual ?? '';
  const holds = usePages(HoldsDocument, { space: null, includeLifted: false }).data?.nodes ?? [];
  const standing = holds.filter((hold) => (hold.memory ? hold.memory.id === memory : hold.space === space.trim()));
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
      <p className="muted">
        It covers{' '}
        {memory
          ? 'this memory and its source words, and nothing else in its space'
          : 'all that is in the space, and all that comes later'}
        . Until it is lifted, an erasure only hides what it covers, and retention passes it over.
      </p>
      {standing.length > 0 && (
        <Notice tone="warn">Already on hold: {standing.map(({ reason }) => reason).join('; ')}.</Notice>
      )}
      {!memory && (
        <Field label="Space">
          <input name="space" value={space} onChange={({ target }) => setTyped(target.value)} required />
        </Field>
      )}
      <Field label="Reason">
        <input name="reason" required />
      </Field>
    </FormDialog>
  );
}
