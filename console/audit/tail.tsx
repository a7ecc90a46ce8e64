import { ScrollText } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { type Document, useFollow } from '../data/index.ts';
import { Button, Empty, Failure, formatNumber, LiveBadge } from '../ui/index.ts';

const ROWS = 50;
const GATHER_MS = 100;
/** How many entries are kept besides those that were asked for, so that a page left open does not grow without end. */
const SPARE = 1_000;

interface Props<Entry, Variables> {
  document: Document<{ entry: Entry }, Variables>;
  variables: NoInfer<Variables>;
  /** How many of the ledger's last events to look through at first. */
  reach: number;
  children(entries: Entry[]): ReactNode;
}

/** The end of the ledger, newest first and live. Give it a `key` that changes with its variables. */
export function Tail<Entry extends { position: number }, Variables>({
  document,
  variables,
  reach,
  children,
}: Props<Entry, Variables>): ReactNode {
  const [back, setBack] = useState(reach);
  const [rows, setRows] = useState(ROWS);
  const [start, setStart] = useState(0);
  const [entries, setEntries] = useState<Entry[]>([]);
  const arrived = useRef<Entry[]>([]);

  function show(): void {
    const batch = arrived.current.splice(0);
    setEntries((earlier) => {
      const all = new Map([...earlier, ...batch].map((entry) => [entry.position, entry]));
      return [...all.values()].sort((a, b) => b.position - a.position).slice(0, back + SPARE);
    });
  }

  const state = useFollow(document, variables, {
    back,
    onStart: setStart,
    onEntry: (entry) => void (arrived.current.push(entry) === 1 && setTimeout(show, GATHER_MS)),
  });

  return (
    <div className="card">
      <div className="caption">
        {start > 0 ? `Newest first, back to position ${formatNumber(start + 1)}` : 'Newest first'}
        <LiveBadge state={state} />
      </div>
      <Failure error={state instanceof Error ? state : null} />
      {entries.length > 0 ? (
        children(entries.slice(0, rows))
      ) : (
        <Empty icon={ScrollText} title="Watching the ledger">
          What matches appears here as it happens.
        </Empty>
      )}
      {(entries.length > rows || start > 0) && (
        <div className="more">
          <Button
            onClick={() => {
              if (entries.length < rows + ROWS && start > 0) setBack(back * 3);
              if (entries.length >= rows) setRows(rows + ROWS);
            }}
          >
            Look further back
          </Button>
        </div>
      )}
    </div>
  );
}
