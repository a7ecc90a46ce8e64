import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ErasureRowFragment } from '../generated/operations.ts';
import { Badge, Button, count, download, Facts, Hash, Notice, Time, words } from '../ui/index.ts';

interface Stage {
  stage: string;
  gone: boolean;
  detail: string;
}

export function Receipt({ erasure }: { erasure: ErasureRowFragment }): ReactNode {
  const { id, receipt, reason, requestedBy, completedAt } = erasure;
  if (!receipt)
    return (
      <Notice>All of it is hidden already. The receipt follows when the erasure ends, under Admin, Erasures.</Notice>
    );
  const { stages } = JSON.parse(receipt) as { stages: Stage[] };
  return (
    <div className="stack">
      <Notice tone="good">{count(erasure.count, 'memory was', 'memories were')} erased.</Notice>
      <Facts
        of={{
          Erasure: <Hash value={id} />,
          Completed: <Time at={completedAt} />,
          Reason: reason,
          'Requested by': requestedBy,
          'Database files': erasure.storeFiles?.detail,
        }}
      />
      <ul className="list boxed" aria-label="Where it stands" tabIndex={0}>
        {stages.map(({ stage, gone, detail }) => (
          <li key={stage}>
            <div className="row spread">
              <strong>{words(stage)}</strong>
              <Badge tone={gone ? 'good' : 'warn'}>{gone ? 'Gone' : 'Not yet gone'}</Badge>
            </div>
            <p className="muted small">{detail}</p>
          </li>
        ))}
      </ul>
      <p className="muted small">
        The receipt is signed and holds no content. Anyone can check it with <code>memtrail verify</code> and the public
        key.
      </p>
      <footer className="row end">
        <Button tone="primary" icon={Download} onClick={() => download(`receipt-${id}.json`, receipt)}>
          Download the receipt
        </Button>
      </footer>
    </div>
  );
}
