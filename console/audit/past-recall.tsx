import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useApi } from '../data/index.ts';
import { PastRecallDocument } from '../generated/operations.ts';
import { MemoryLink } from '../memories/text.tsx';
import { Actor, Card, Empty, Facts, Hash, Loaded, Page, State, Table, Time } from '../ui/index.ts';

export function PastRecallPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Page title="What a recall showed" parent={['/audit', 'Audit']}>
      <Loaded query={useApi(PastRecallDocument, { id })}>
        {({ pastRecall: recall }) =>
          recall ? (
            <div className="columns">
              <Card title="As it was shown" about="What has been erased or held since stays so." flush>
                {recall.shown.length === 0 ? (
                  <Empty icon={SearchX} title="It showed nothing" />
                ) : (
                  <Table
                    label="Shown memories"
                    rows={recall.shown}
                    keyOf={(_, index) => index}
                    columns={{
                      Memory: ({ memory }) => <MemoryLink memory={memory} />,
                      Version: ({ version, current }) =>
                        version === current.version ? version : `${version}, now ${current.version}`,
                      Now: ({ current }) => <State value={current.status} />,
                    }}
                  />
                )}
              </Card>
              <Card title="The recall" about="The question’s words are not kept.">
                <Facts
                  of={{
                    'Asked by': <Actor of={recall} />,
                    When: <Time at={recall.at} />,
                    Spaces: recall.events.map(({ space }) => space ?? 'erased').join(', '),
                    Mode: <State value={recall.mode} />,
                    'Question’s hash': <Hash value={recall.queryHash} />,
                    Position: recall.events.map(({ position }) => position).join(', '),
                  }}
                />
              </Card>
            </div>
          ) : (
            <Empty icon={SearchX} title="There is no such recall">
              It may have read a space that your key does not open.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
