import type { ReactNode } from 'react';
import type { SimulatePolicyQuery, TreatedFragment } from '../generated/operations.ts';
import { MemoryText } from '../memories/text.tsx';
import { count, formatNumber, Notice, State, Time } from '../ui/index.ts';

export function Simulation({ simulatePolicy: { examined, differences, unblocked } }: SimulatePolicyQuery): ReactNode {
  const { nodes, totalCount } = differences;
  return (
    <>
      <Notice>
        It would treat <strong>{formatNumber(totalCount)}</strong> of {count(examined, 'memory', 'memories')}{' '}
        differently.
        {unblocked.map(({ rule, count: times }) => (
          <p key={rule}>
            It would have let through what <code>{rule}</code> blocked {count(times, 'time')}.
          </p>
        ))}
      </Notice>
      {totalCount > 0 && (
        <ul className="list boxed" aria-label="Differences" tabIndex={0}>
          {nodes.map(({ memory, current, proposed }) => (
            <li key={memory.id}>
              <MemoryText memory={memory} clamp />
              <div className="meta">
                <Treatment {...current} /> → <Treatment {...proposed} /> <code>{proposed.rule}</code>
              </div>
            </li>
          ))}
          {totalCount > nodes.length && <li className="muted">and {count(totalCount - nodes.length, 'other')}</li>}
        </ul>
      )}
    </>
  );
}

function Treatment({ action, expiresAt }: TreatedFragment): ReactNode {
  return (
    <span>
      <State value={action} />{' '}
      {expiresAt && (
        <>
          erased <Time at={expiresAt} day />
        </>
      )}
    </span>
  );
}
