import type { ReactNode } from 'react';
import type { ChangeRowFragment } from '../generated/operations.ts';
import { MemoryLink, MemoryText } from '../memories/text.tsx';
import { State, Table } from '../ui/index.ts';

export function Diff({ changes }: { changes: ChangeRowFragment[] }): ReactNode {
  return (
    <Table
      label="Changes"
      rows={changes}
      keyOf={({ after }) => after.id}
      columns={{
        Change: ({ kind }) => <State value={kind} />,
        Memory: ({ before, after }) => (
          <div className="stack tight">
            {!after.verbatim && before?.text && after.text && before.text !== after.text && (
              <s className="muted">
                <MemoryText memory={before} clamp />
              </s>
            )}
            <MemoryLink memory={after} />
          </div>
        ),
        Form: ({ after }) => (after.verbatim ? 'Verbatim' : 'Fact'),
        Why: ({ why }) => why,
      }}
    />
  );
}
