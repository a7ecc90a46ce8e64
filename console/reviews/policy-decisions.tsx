import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Tail } from '../audit/tail.tsx';
import { type Action, PolicyDecisionsDocument } from '../generated/operations.ts';
import { MemoryLink } from '../memories/text.tsx';
import { useSpace } from '../session/index.ts';
import { Loading, State, Table, Time } from '../ui/index.ts';

const ACTIONS: Record<string, Action> = {
  'memory.saved': 'SAVE',
  'memory.held': 'PENDING_APPROVAL',
  'memory.quarantined': 'QUARANTINE',
  'memory.restated': 'MERGE_WITH_EXISTING',
  'text.blocked': 'BLOCK',
  'source.dropped': 'DROP_LOW_UTILITY',
};

export function PolicyDecisions(): ReactNode {
  const space = useSpace();
  // An erasure resets what was shown, and so starts the list anew without the erased words.
  const began = useQuery({ queryKey: ['shown', 'since'], queryFn: Date.now, staleTime: Infinity }).data;
  if (!began) return <Loading />;
  return (
    <Tail
      key={`${began} ${space}`}
      document={PolicyDecisionsDocument}
      variables={{ space, types: Object.keys(ACTIONS) }}
      reach={200}
    >
      {(events) => (
        <Table
          label="Policy decisions"
          rows={events}
          keyOf={({ position }) => position}
          columns={{
            Decision: ({ type }) => <State value={ACTIONS[type] ?? type} />,
            Memory: ({
              memories: {
                nodes: [memory],
              },
            }) => (memory ? <MemoryLink memory={memory} /> : <span className="muted absent">Never stored</span>),
            Rule: ({ data }) => <code>{(data as { rule?: string }).rule}</code>,
            Space: (event) => event.space,
            When: ({ at }) => <Time at={at} />,
          }}
        />
      )}
    </Tail>
  );
}
