import type { ReactNode } from 'react';
import type { DecisionRowFragment } from '../generated/operations.ts';
import { State } from '../ui/index.ts';
import { MemoryLink } from './text.tsx';

/** What policy made of something that was said. */
export function Decisions({ decisions }: { decisions: DecisionRowFragment[] }): ReactNode {
  return (
    <ul className="stack tight">
      {decisions.map(({ action, rule, reason, memory }, index) => (
        <li key={index}>
          <div className="meta">
            <State value={action} />
            {memory && <span>{memory.verbatim ? 'Word for word' : 'Fact'}</span>}
            <code>{rule}</code>
          </div>
          {memory?.text && <MemoryLink memory={memory} />}
          {(action !== 'SAVE' || rule.startsWith('image.')) && <p className="muted small">{reason}</p>}
        </li>
      ))}
    </ul>
  );
}
