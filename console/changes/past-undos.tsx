import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { request, usePages } from '../data/index.ts';
import { ForgetDialog } from '../erasure/index.ts';
import { UndoReportDocument, UndosDocument } from '../generated/operations.ts';
import { useCan, useSpace } from '../session/index.ts';
import { Actor, Empty, formatNumber, Link, Opens, Paged, State, Table, Time } from '../ui/index.ts';
import { ReportButton } from './report.tsx';

export function PastUndos(): ReactNode {
  const can = useCan();
  return (
    <div className="card">
      <Paged
        pages={usePages(UndosDocument, { space: useSpace() })}
        empty={<Empty icon={Undo2} title="Nothing has been undone" />}
      >
        {(undos) => (
          <Table
            label="Past undos"
            rows={undos}
            keyOf={({ id }) => id}
            columns={{
              Reason: ({ reason }) => reason,
              Writes: ({ count }) => formatNumber(count),
              State: ({ state, undoneBy }) => <State value={undoneBy ? 'UNDONE' : state} />,
              By: ({ requestedBy }) => <Actor of={{ actor: requestedBy }} />,
              When: ({ requestedAt }) => <Time at={requestedAt} />,
              Actions: ({ id, undoneBy }) => (
                <>
                  <ReportButton read={async () => (await request(UndoReportDocument, { id })).pastUndo?.report ?? ''} />
                  {!undoneBy && can('REVIEW') && (
                    <Link className="button" to="/changes/undo" params={{ what: 'undo', which: id }}>
                      Bring back
                    </Link>
                  )}
                  <Opens label="Erase" tone="caution" hidden={!!undoneBy || !can('FORGET')}>
                    {(close) => <ForgetDialog title="Erase what was undone" target={{ undo: id }} onClose={close} />}
                  </Opens>
                </>
              ),
            }}
          />
        )}
      </Paged>
    </div>
  );
}
