/** What Memtrail does on its own: its loops, its jobs, and what it proposes from people's decisions. */
import type { ReactNode } from 'react';
import { useCan } from '../session/index.ts';
import { Page, TabViews } from '../ui/index.ts';
import { Jobs } from './jobs.tsx';
import { Lessons } from './lessons.tsx';
import { Loops } from './loops.tsx';
import './loops.css';

export function LoopsPage(): ReactNode {
  const can = useCan();
  return (
    <Page title="Loops and jobs" about="How memory is written, read, checked and kept healthy.">
      <TabViews
        base="/loops"
        views={[
          { name: 'Loops', view: <Loops /> },
          { path: 'jobs', name: 'Jobs', view: <Jobs /> },
          { path: 'lessons', name: 'Lessons', view: <Lessons />, hidden: !(can('REVIEW') && can('READ')) },
        ]}
      />
    </Page>
  );
}
