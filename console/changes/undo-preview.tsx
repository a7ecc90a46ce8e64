import type { ReactNode } from 'react';
import { request, useAction, useApi } from '../data/index.ts';
import {
  type ExposureRowFragment,
  PreviewReportDocument,
  PreviewUndoDocument,
  type PreviewUndoQueryVariables,
  UndoDocument,
} from '../generated/operations.ts';
import { MemoryLink } from '../memories/text.tsx';
import { Actor, Card, count, Field, FormDialog, Link, Loaded, Notice, Opens, Table, Time, words } from '../ui/index.ts';
import { Diff } from './diff.tsx';
import { ReportButton } from './report.tsx';

/** Undoes only as many writes as it previewed: if more have come since, the server refuses. */
export function UndoPreview({ asked }: { asked: PreviewUndoQueryVariables }): ReactNode {
  const undo = useAction(UndoDocument);
  const preview = useApi(PreviewUndoDocument, asked, { enabled: !undo.data });
  if (undo.data) {
    return (
      <Notice tone="good">
        {count(undo.data.undo.count, 'write is', 'writes are')} undone. <Link to="/changes/undone">Past undos</Link> has
        the report.
      </Notice>
    );
  }
  return (
    <Loaded query={preview}>
      {({ previewUndo: { count: writes, changes, dependents, exposure } }) => (
        <>
          <Card
            title="What would change"
            about={`It takes back ${count(writes, 'write')}.`}
            flush
            actions={
              <>
                <ReportButton read={async () => (await request(PreviewReportDocument, asked)).previewUndo.report} />
                <Opens label="Undo" tone="primary" hidden={writes === 0}>
                  {(close) => (
                    <FormDialog
                      title={`Undo ${count(writes, 'write')}`}
                      submit="Undo"
                      action={undo}
                      onClose={close}
                      onSubmit={(fields) =>
                        undo.mutate({ input: { ...asked, expectedCount: writes, reason: fields.text('reason') } })
                      }
                    >
                      <p className="muted">Nothing is erased, and this can itself be undone.</p>
                      <Field label="Reason">
                        <input name="reason" required />
                      </Field>
                    </FormDialog>
                  )}
                </Opens>
              </>
            }
          >
            <Some of={changes} none="Nothing would change.">
              <Diff changes={changes.nodes} />
            </Some>
          </Card>
          {dependents.totalCount > 0 && (
            <Card title="What rests on it" about="A review opens for each." flush>
              <Some of={dependents}>
                <Table
                  label="What rests on it"
                  rows={dependents.nodes}
                  keyOf={(_, index) => index}
                  columns={{
                    Act: ({ act }) => words(act),
                    Memory: ({ memory }) => <MemoryLink memory={memory} />,
                    By: (dependent) => <Actor of={dependent} />,
                    When: ({ at }) => <Time at={at} />,
                  }}
                />
              </Some>
            </Card>
          )}
          <Card title="Exposure" about="Each recall that showed any of it, and the replies that it informed." flush>
            <Some of={exposure} none="No recall has shown any of it.">
              <Exposure recalls={exposure.nodes} />
            </Some>
          </Card>
        </>
      )}
    </Loaded>
  );
}

function Some({
  of: { nodes, totalCount },
  none,
  children,
}: {
  of: { nodes: unknown[]; totalCount: number };
  none?: string;
  children: ReactNode;
}): ReactNode {
  if (totalCount === 0) return <p className="more">{none}</p>;
  return (
    <>
      {children}
      {totalCount > nodes.length && (
        <p className="more">The report has {count(totalCount - nodes.length, 'other')} too.</p>
      )}
    </>
  );
}

function Exposure({ recalls }: { recalls: ExposureRowFragment[] }): ReactNode {
  const listed = (memories: ExposureRowFragment['showed']): ReactNode => (
    <div className="stack tight">
      {memories.map((memory) => (
        <MemoryLink key={memory.id} memory={memory} />
      ))}
    </div>
  );
  return (
    <Table
      label="Exposure"
      rows={recalls}
      keyOf={({ recall }) => recall}
      columns={{
        When: ({ at }) => <Time at={at} />,
        To: (recall) => <Actor of={recall} />,
        Showed: ({ showed }) => listed(showed),
        Replies: ({ replies }) => listed(replies),
      }}
    />
  );
}
