import { Download, Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../data/index.ts';
import { LessonsDocument } from '../generated/operations.ts';
import { MemoryLink } from '../memories/text.tsx';
import { useCan } from '../session/index.ts';
import { Button, Card, download, Empty, Link, Loaded, Table } from '../ui/index.ts';

export function Lessons(): ReactNode {
  const can = useCan();
  return (
    <Loaded query={useApi(LessonsDocument, {})}>
      {({ lessons: { policyChanges, cases } }) => (
        <>
          <Card
            title="Proposed policy changes"
            about="Settings that reviewers keep going against. None is applied on its own."
            flush
          >
            {policyChanges.length === 0 ? (
              <Empty icon={Lightbulb} title="Nothing to propose" />
            ) : (
              <Table
                label="Proposed policy changes"
                rows={policyChanges}
                keyOf={({ setting }) => setting}
                columns={{
                  Setting: ({ setting }) => <code>{setting}</code>,
                  Change: ({ from, to }) => `${from} → ${to}`,
                  Reviews: ({ approved, rejected }) => `${approved} approved, ${rejected} rejected`,
                  Actions: ({ yaml }) =>
                    can('ADMIN') && (
                      <Link className="button" to="/admin/policy" state={{ yaml }}>
                        Open in the editor
                      </Link>
                    ),
                }}
              />
            )}
          </Card>
          <Card
            title="Proposed eval cases"
            about="Drawn from reviews and feedback. They quote what people said."
            actions={
              cases.length > 0 && (
                <Button
                  icon={Download}
                  onClick={() => download('cases.jsonl', cases.map((one) => `${JSON.stringify(one.case)}\n`).join(''))}
                >
                  Download
                </Button>
              )
            }
            flush
          >
            {cases.length === 0 ? (
              <Empty icon={Lightbulb} title="No cases yet" />
            ) : (
              <Table
                label="Proposed eval cases"
                rows={cases}
                keyOf={(_, index) => index}
                columns={{ Memory: ({ memory }) => <MemoryLink memory={memory} />, Why: ({ reason }) => reason }}
              />
            )}
          </Card>
        </>
      )}
    </Loaded>
  );
}
