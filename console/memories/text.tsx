import type { ReactNode } from 'react';
import type { MemoryLineFragment } from '../generated/operations.ts';
import { Link } from '../ui/index.ts';

const MARKS = /(\[(?:held|erased|secret:[^[\]]+|outdated: [^[\]]+)\])/;
const OUTDATED = '[outdated: ';

/** Stored text, with the places where words are held, erased, cut out or outdated set apart. */
export function Words({ text }: { text: string }): ReactNode {
  return text.split(MARKS).map((part, index) => {
    if (index % 2 === 0) return part;
    if (!part.startsWith(OUTDATED))
      return (
        <span key={index} className="gap">
          {part}
        </span>
      );
    return (
      <span key={index} className="muted">
        <span className="gap">outdated</span> <s>{part.slice(OUTDATED.length, -1)}</s>
      </span>
    );
  });
}

interface Props {
  memory: Pick<MemoryLineFragment, 'id' | 'text' | 'status'>;
  /** At most two lines. */
  clamp?: boolean;
}

export function MemoryText({ memory: { text, status }, clamp }: Props): ReactNode {
  if (!text) return <span className="muted absent">{absence(status)}</span>;
  return (
    <span dir="auto" className={clamp ? 'words clamp' : 'words'}>
      <Words text={clamp ? text.slice(0, 600) : text} />
    </span>
  );
}

export function MemoryLink({ memory }: Props): ReactNode {
  return (
    <Link className="plain" to={`/memories/${memory.id}`}>
      <MemoryText memory={memory} clamp />
    </Link>
  );
}

export function absence(status: MemoryLineFragment['status']): string {
  if (status === 'FORGOTTEN' || status === 'REJECTED') return 'Erased';
  return status === 'WITHHELD' ? 'Withheld from everyone' : 'Your key may not read this';
}
