import { Check, Pencil } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { ReviewedFragment, ReviewRowFragment } from '../generated/operations.ts';
import { Evidence } from '../memories/evidence.tsx';
import { MemoryText } from '../memories/text.tsx';
import { Badge, Button, Link, percent, State, Time } from '../ui/index.ts';
import { WORDING } from './wording.ts';

interface Props {
  review: ReviewRowFragment;
  /** Whether the keys act on it. */
  current: boolean;
  selected: boolean;
  onEnter(): void;
  onSelect(): void;
  onApprove(): void;
  onAsk(approve: boolean): void;
}

export function ReviewCard({ review, current, selected, onEnter, onSelect, onApprove, onAsk }: Props): ReactNode {
  const { kind, reason, memory, against, openedAt } = review;
  const { question, yes, no } = WORDING[kind];
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    if (current && !element.current?.contains(document.activeElement)) element.current?.focus();
  }, [current]);
  return (
    <article
      ref={element}
      tabIndex={-1}
      onFocus={onEnter}
      aria-current={current}
      aria-label={question}
      className="card padded stack review"
    >
      <header className="row spread">
        <div className="row nowrap">
          <input type="checkbox" aria-label="Select this review" checked={selected} onChange={onSelect} />
          <h2>{question}</h2>
        </div>
        <div className="meta">
          <bdi>{memory.space}</bdi>
          <Time at={openedAt} />
        </div>
      </header>
      <div className={against ? 'sides' : undefined}>
        <Side memory={memory} name={against ? 'First' : undefined} />
        {against && <Side memory={against} name="Second" />}
      </div>
      <footer className="row spread">
        <p className="muted small">{reason}</p>
        <div className="row">
          <Button tone="quiet" icon={Pencil} onClick={() => onAsk(true)}>
            {kind === 'ADMISSION' && !memory.verbatim ? 'Edit' : 'Add a note'}
          </Button>
          {against && <Button onClick={onApprove}>{yes}</Button>}
          <Button onClick={() => onAsk(false)}>{no}</Button>
          {!against && (
            <Button tone="primary" icon={Check} onClick={onApprove}>
              {yes}
            </Button>
          )}
        </div>
      </footer>
    </article>
  );
}

function Side({ memory, name }: { memory: ReviewedFragment; name?: string }): ReactNode {
  return (
    <div className="stack tight">
      <div className="meta">
        {name && <strong>{name}</strong>}
        <State value={memory.status} />
        {memory.categories.map((category) => (
          <Badge key={category} tone="info">
            {category}
          </Badge>
        ))}
        <code>{memory.rule}</code>
        {!memory.verbatim && <span>{percent(memory.confidence)} sure</span>}
        <Link to={`/memories/${memory.id}`}>Open</Link>
      </div>
      {!memory.verbatim && (
        <p className="lead">
          <MemoryText memory={memory} />
        </p>
      )}
      <Evidence memory={memory} />
    </div>
  );
}
