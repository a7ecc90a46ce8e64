import type { ReactNode } from 'react';
import type { MemoryLineFragment } from '../generated/operations.ts';
import { Link } from '../ui/index.ts';

const GAPS = /(\[(?:held|erased|redacted[^\]]{0,40})\])/i;

/** Stored text, with the places where words are held or were erased set apart. */
export function Words({ text }: { text: string }): ReactNode {
  return text.split(GAPS).map((part, index) =>
    index % 2 ? (
      <span key={index} className="gap">
        {part}
      </span>
    ) : (
      part
    ),
  );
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
