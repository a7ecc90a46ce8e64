import type { ReactNode } from 'react';
import { replaceKey, useAction } from '../data/index.ts';
import { CreateKeyDocument, type Permission, RevokeKeyDocument, RotateKeyDocument } from '../generated/operations.ts';
import { useSpaceNames, useViewer } from '../session/index.ts';
import {
  Button,
  Check,
  CopyButton,
  dayOf,
  dayStart,
  Dialog,
  Field,
  FormDialog,
  Notice,
  Time,
  words,
} from '../ui/index.ts';

const MEANINGS: Record<Permission, string> = {
  READ: 'recall, and read content',
  WRITE: 'send messages, documents and statements',
  FORGET: 'erase',
  REVIEW: 'see and decide what is held',
  AUDIT: 'read and verify the ledger',
  ADMIN: 'manage keys and policy',
};

const HOUR = 3600;
const GRACES = { 'For an hour': HOUR, 'For a day': 24 * HOUR, 'For a week': 168 * HOUR, 'Not at all': 0 };

interface Props {
  id: string;
  name: string;
  /** Whether the console is signed in with it. */
  own: boolean;
  onClose(): void;
}

/** A comma parts two names, unless the line is the name of a space that exists. */
function spacesIn(typed: string, known: readonly string[]): string[] {
  return typed
    .split('\n')
    .flatMap((line) => (known.includes(line.trim()) ? line : line.split(',')))
    .flatMap((name) => name.trim() || []);
}

export function CreateKeyDialog({ onClose }: Pick<Props, 'onClose'>): ReactNode {
  const create = useAction(CreateKeyDocument);
  const viewer = useViewer();
  const known = useSpaceNames() ?? [];
  if (create.data) return <Secret secret={create.data.issued.secret} onClose={onClose} />;
  return (
    <FormDialog
      title="New key"
      submit="Make the key"
      action={create}
      onClose={onClose}
      onSubmit={(fields) => {
        const spaces = spacesIn(fields.text('spaces'), known);
        const permissions = fields.all('permission') as Permission[];
        const expiresAt = dayStart(fields.text('expires'), 1) ?? viewer.expiresAt;
        create.mutate({
          input: {
            name: fields.text('name'),
            permissions,
            spaces: spaces.length > 0 ? spaces : viewer.spaces,
            expiresAt,
          },
        });
      }}
    >
      <Field label="Name">
        <input name="name" required />
      </Field>
      <fieldset className="grants">
        <legend>Permissions</legend>
        {viewer.permissions.map((permission) => (
          <Check key={permission} name="permission" value={permission} defaultChecked={permission === 'READ'}>
            {words(permission)} <span className="muted">to {MEANINGS[permission]}</span>
          </Check>
        ))}
      </fieldset>
      <Field
        label="Spaces (optional)"
        hint="One on each line, or with commas between. Without any, it opens all that yours does."
      >
        <textarea name="spaces" rows={2} />
      </Field>
      <Field
        label="Last day (optional)"
        hint={
          viewer.expiresAt && (
            <>
              It cannot outlast the key that you are signed in with, which ends <Time at={viewer.expiresAt} />.
            </>
          )
        }
      >
        <input name="expires" type="date" min={dayOf(Date.now())} />
      </Field>
    </FormDialog>
  );
}

export function RotateKeyDialog({ id, name, own, onClose }: Props): ReactNode {
  const rotate = useAction(RotateKeyDocument);
  const secret = rotate.data?.issued.secret;
  // The old key is about to end, and no key can outlast its maker.
  if (secret) return <Secret secret={secret} onClose={own ? () => replaceKey(secret) : onClose} />;
  // Ending one's own key at once would sign one out before the new one could be copied.
  const graces = Object.entries(GRACES).filter(([, seconds]) => seconds > 0 || !own);
  return (
    <FormDialog
      title={`Rotate ${name}`}
      submit="Rotate"
      action={rotate}
      onClose={onClose}
      onSubmit={(fields) => rotate.mutate({ input: { id, graceSeconds: Number(fields.text('grace')) } })}
    >
      <p className="muted">
        A new key with the same name and permissions takes its place. {own && 'You will be signed in with it.'}
      </p>
      <Field label="The old key goes on working">
        <select name="grace">
          {graces.map(([text, seconds]) => (
            <option key={text} value={seconds}>
              {text}
            </option>
          ))}
        </select>
      </Field>
    </FormDialog>
  );
}

export function RevokeKeyDialog({ id, name, own, onClose }: Props): ReactNode {
  const revoke = useAction(RevokeKeyDocument);
  return (
    <FormDialog
      title={`Revoke ${name}`}
      submit="Revoke"
      danger
      action={revoke}
      onClose={onClose}
      onSubmit={() => revoke.mutate({ id }, { onSuccess: onClose })}
    >
      <Notice tone="warn">
        It stops working at once, and so do its tokens. {own && 'You are signed in with it, and will be signed out.'}
      </Notice>
    </FormDialog>
  );
}

function Secret({ secret, onClose }: { secret: string; onClose(): void }): ReactNode {
  return (
    <Dialog title="Copy the key now" onClose={onClose}>
      <div className="stack">
        <p className="muted">It is shown only this once.</p>
        <pre className="block">{secret}</pre>
        <footer className="row end">
          <CopyButton text={secret} />
          <Button tone="primary" onClick={onClose}>
            Done
          </Button>
        </footer>
      </div>
    </Dialog>
  );
}
