import { useMutation } from '@tanstack/react-query';
import { Download, ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { request, useApi } from '../data/index.ts';
import { PublicKeyDocument, VerifyLedgerDocument } from '../generated/operations.ts';
import { Button, Card, count, download, Failure, Field, Loaded, Notice } from '../ui/index.ts';

export function Verify(): ReactNode {
  const [kept, setKept] = useState<File>();
  const check = useMutation({
    mutationFn: async () => (await request(VerifyLedgerDocument, { checkpoint: await kept?.text() })).verifyLedger,
  });
  const { ok, size = 0, problems = [], checkpoint } = check.data ?? {};
  return (
    <div className="columns">
      <Card
        title="Verify the ledger"
        about="Checks every event’s hash and payload, and that the graph is what the ledger says it is."
      >
        <Field
          label="An earlier checkpoint (optional)"
          hint="With one that you kept elsewhere, this also proves that nothing before it was rewritten."
        >
          <input type="file" onChange={({ target }) => setKept(target.files?.[0])} />
        </Field>
        <div className="row">
          <Button tone="primary" icon={ShieldCheck} busy={check.isPending} onClick={() => check.mutate()}>
            {check.isPending ? 'Verifying…' : 'Verify'}
          </Button>
          {checkpoint && (
            <Button icon={Download} onClick={() => download(`checkpoint-${size}.json`, checkpoint)}>
              Download a signed checkpoint
            </Button>
          )}
        </div>
        <Failure error={check.error} />
        {ok && <Notice tone="good">The ledger is intact: {count(size, 'event')} checked.</Notice>}
        {ok === false && (
          <Notice tone="bad">
            <strong>The ledger failed verification.</strong>
            <ul className="bullets">
              {problems.map((problem, index) => (
                <li key={index}>{problem}</li>
              ))}
            </ul>
          </Notice>
        )}
      </Card>
      <Card title="Public key" about="It checks this server’s receipts and checkpoints, without the server.">
        <Loaded query={useApi(PublicKeyDocument, {})}>
          {({ publicKey: { pem } }) => (
            <>
              <pre className="block">{pem}</pre>
              <Button icon={Download} onClick={() => download('memtrail-public-key.pem', pem)}>
                Download
              </Button>
            </>
          )}
        </Loaded>
      </Card>
    </div>
  );
}
