import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePages } from '../data/index.ts';
import { ChangesDocument, type Moment } from '../generated/operations.ts';
import { useOneSpace } from '../session/index.ts';
import { Choice, dayOf, dayStart, Empty, Field, Paged, useParam } from '../ui/index.ts';
import { Diff } from './diff.tsx';

const WEEK_MS = 7 * 86_400_000;

function momentAt(at: string | null): Moment | null {
  return at === null ? null : { at };
}

export function BetweenDays(): ReactNode {
  const space = useOneSpace();
  const [chosen, setFrom] = useParam('from');
  const [to, setTo] = useParam('to');
  const [all] = useParam('show');
  const from = chosen || dayOf(Date.now() - WEEK_MS);
  const period = { from: momentAt(dayStart(from)), to: momentAt(dayStart(to, 1)) };
  const pages = usePages(
    ChangesDocument,
    { space, ...period, verbatim: all ? null : false },
    { enabled: space !== undefined },
  );
  return (
    <>
      <div className="stats">
        <Field label="From the start of">
          <input type="date" value={from} onChange={({ target }) => setFrom(target.value)} />
        </Field>
        <Field label="To the end of">
          <input type="date" value={to || dayOf(Date.now())} onChange={({ target }) => setTo(target.value)} />
        </Field>
        <Field label="Show">
          <Choice param="show" label="Show" unset="Facts" options={[['all', 'Facts and messages']]} />
        </Field>
      </div>
      <div className="card">
        <Paged pages={pages} empty={<Empty icon={History} title="Nothing changed in these days" />}>
          {(changes) => <Diff changes={changes} />}
        </Paged>
      </div>
    </>
  );
}
