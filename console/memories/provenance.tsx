import { type ReactNode, useState } from 'react';
import { useApi } from '../data/index.ts';
import { InfluenceDocument, type MemoryDetailFragment, ProvenanceDocument } from '../generated/operations.ts';
import { Button, Card, Choice, Loaded, useParam } from '../ui/index.ts';
import { Lineage } from './lineage.tsx';

const FIRST_NODES = 16;
const MOST_NODES = 256;

export function Provenance({ memory: { id, why, space } }: { memory: MemoryDetailFragment }): ReactNode {
  const [direction] = useParam('trace');
  const [limit, setLimit] = useState(FIRST_NODES);
  const query = useApi(direction ? InfluenceDocument : ProvenanceDocument, { id, limit }, { keep: true });
  return (
    <Card
      title="Provenance"
      actions={
        <Choice
          param="trace"
          label="Direction"
          unset="Where it came from"
          options={[['onward', 'What grew from it']]}
        />
      }
    >
      <Loaded query={query}>
        {({ graph }) =>
          graph && (
            <>
              <Lineage graph={graph} space={space} />
              {graph.truncated && (
                <div className="row spread muted small">
                  The nearest are shown.
                  {limit < MOST_NODES && <Button onClick={() => setLimit(limit * 4)}>Show more</Button>}
                </div>
              )}
            </>
          )
        }
      </Loaded>
      <details>
        <summary>In words</summary>
        <pre className="block" tabIndex={0}>
          {why}
        </pre>
      </details>
    </Card>
  );
}
