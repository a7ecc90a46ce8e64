import type { ReactNode } from 'react';
import { LiveEvents } from '../audit/live-events.tsx';
import { type Action, PolicyDecisionsDocument } from '../generated/operations.ts';
import { MemoryLink } from '../memories/text.tsx';
import { State, Table, Time } from '../ui/index.ts';

const ACTIONS: Record<string, Action> = {
  'memory.saved': 'SAVE',
  'memory.held': 'PENDING_APPROVAL',
  'memory.quarantined': 'QUARANTINE',
  'memory.restated': 'MERGE_WITH_EXISTING',
  'text.blocked': 'BLOCK',
  'source.dropped': 'DROP_LOW_UTILITY',
};

export function PolicyDecisions(): ReactNode {
  return (
    <LiveEvents document={PolicyDecisionsDocument} filter={{ types: Object.keys(ACTIONS) }}>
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
    </LiveEvents>
  );
}
