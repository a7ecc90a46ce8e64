import type { ReactNode } from 'react';
import type { StepFragment } from '../generated/operations.ts';
import { count, Dialog, duration, Opens } from '../ui/index.ts';

export function Steps({ steps }: { steps: StepFragment[] }): ReactNode {
  return (
    <Opens label={count(steps.length, 'step')} tone="quiet" hidden={steps.length === 0}>
      {(close) => (
        <Dialog title="Steps" onClose={close}>
          <ol className="timeline">
            {steps.map(({ name, durationMs, detail }, index) => (
              <li key={index}>
                {name}
                <div className="meta">
                  {durationMs !== null && <span>{duration(durationMs)}</span>}
                  <span>{detail}</span>
                </div>
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </Opens>
  );
}
