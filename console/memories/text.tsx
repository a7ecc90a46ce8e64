import { Fragment, type ReactNode } from 'react';
import type { MemoryLineFragment } from '../generated/operations.ts';
import { Link } from '../ui/index.ts';

const GAP = /(\[(?:held|erased|(?:secret|blocked):[^[\]]+)\])/;
const OUTDATED = '[outdated: ';

interface Stretch {
  text: string;
  outdated: boolean;
}

/** Outdated words may hold brackets of their own. Where those don't pair up, the first that closes ends the mark. */
function stretchesOf(text: string): Stretch[] {
  const [current = '', ...marked] = text.split(OUTDATED);
  return [
    { text: current, outdated: false },
    ...marked.flatMap((rest) => {
      let depth = 1;
      const brackets = [...rest.matchAll(/[[\]]/g)];
      const closing = brackets.find(([bracket]) => (depth += bracket === '[' ? 1 : -1) === 0);
      const end = (closing ?? brackets.find(([bracket]) => bracket === ']'))?.index ?? rest.length;
      return [
        { text: rest.slice(0, end), outdated: true },
        { text: rest.slice(end + 1), outdated: false },
      ];
    }),
  ];
}

/** The first `length` characters, or for a negative one the last. */
function shortened(stretches: Stretch[], length: number): Stretch[] {
  let left = Math.abs(length);
  const kept = (length < 0 ? stretches.toReversed() : stretches).flatMap(({ text, outdated }) => {
    const room = left;
    left -= text.length;
    if (room < 0) return [];
    if (left >= 0) return [{ text, outdated }];
    return [
      {
        text: (length < 0 ? `…${text.slice(text.length - room)}` : `${text.slice(0, room)}…`).toWellFormed(),
        outdated,
      },
    ];
  });
  return length < 0 ? kept.reverse() : kept;
}

function withGaps(text: string): ReactNode {
  return text.split(GAP).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} className="gap">
        {part}
      </span>
    ),
  );
}

/** Stored text, with the places where words are held, erased, cut out or outdated set apart. */
export function Words({ text, length = Infinity }: { text: string; length?: number }): ReactNode {
  return shortened(stretchesOf(text), length).map((stretch, index) =>
    stretch.outdated && stretch.text.trim() ? (
      <span key={index} className="muted">
        <span className="gap">outdated</span> <s>{withGaps(stretch.text)}</s>
      </span>
    ) : (
      <Fragment key={index}>{withGaps(stretch.text)}</Fragment>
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
      <Words text={text} length={clamp ? 600 : undefined} />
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
