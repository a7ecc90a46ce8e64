import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { request, signIn } from '../data/index.ts';
import { ViewerDocument } from '../generated/operations.ts';
import logo from '../shell/logo.svg';
import { Button, Check, Failure, Field, Form } from '../ui/index.ts';

export function SignIn({ refusal, onAccepted }: { refusal?: Error; onAccepted?: () => void }): ReactNode {
  const attempt = useMutation({
    async mutationFn({ key, stay }: { key: string; stay: boolean }) {
      await request(ViewerDocument, {}, { key });
      signIn(key, { stay });
      onAccepted?.();
    },
  });
  return (
    <main className="gate">
      <title>Sign in · Memtrail</title>
      <Form
        className="card padded stack"
        onSubmit={(fields) => attempt.mutate({ key: fields.text('key'), stay: fields.has('stay') })}
      >
        <img src={logo} alt="" width={40} height={40} />
        <div>
          <h1>Sign in to Memtrail</h1>
          <p className="muted">
            Open the link that <code>memtrail serve</code> printed, or paste a key. On the server’s machine, one is kept
            in <code>~/.memtrail/client.json</code>.
          </p>
        </div>
        <Field label="Key or token">
          <input name="key" type="password" autoComplete="current-password" required autoFocus />
        </Field>
        <Check name="stay">Stay signed in on this device</Check>
        <Failure error={attempt.error ?? refusal} />
        <Button type="submit" tone="primary" busy={attempt.isPending}>
          Sign in
        </Button>
      </Form>
    </main>
  );
}
