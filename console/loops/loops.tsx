import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi, usePages } from '../data/index.ts';
import { type LoopName, LoopRunsDocument, LoopsDocument } from '../generated/operations.ts';
import {
  Actor,
  Badge,
  Button,
  Card,
  duration,
  Empty,
  Facts,
  Loaded,
  Paged,
  State,
  Table,
  Time,
  useParam,
  words,
} from '../ui/index.ts';
import { Steps } from './steps.tsx';

const bullets = (lines: string[]): ReactNode => (
  <ul className="bullets">
    {lines.map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
);

export function Loops(): ReactNode {
  const [chosen, choose] = useParam('loop');
  return (
    <Loaded query={useApi(LoopsDocument, {})}>
      {({ loops }) => {
        const loop = loops.find(({ name }) => name === chosen) ?? loops[0];
        return (
          loop && (
            <>
              <div className="toolbar">
                {loops.map(({ name }) => (
                  <Button key={name} aria-pressed={name === loop.name} onClick={() => choose(name)}>
                    {words(name)}
                  </Button>
                ))}
              </div>
              <Card title={`The ${words(loop.name).toLowerCase()} loop`} about={loop.purpose}>
                <ol className="flow" aria-label="States">
                  {loop.states.map((state) => (
                    <li key={state}>
                      <Badge tone="accent">{state}</Badge>
                    </li>
                  ))}
                </ol>
                <Facts of={{ Gates: bullets(loop.gates), Fallback: loop.fallback, Evidence: bullets(loop.evidence) }} />
              </Card>
              <Runs loop={loop.name} />
            </>
          )
        );
      }}
    </Loaded>
  );
}

function Runs({ loop }: { loop: LoopName }): ReactNode {
  return (
    <Card title="Runs" about="Newest first." flush>
      <Paged
        pages={usePages(LoopRunsDocument, { loop }, { keep: false })}
        empty={<Empty icon={RefreshCw} title="It has not run yet" />}
      >
        {(runs) => (
          <Table
            label="Runs"
            rows={runs}
            keyOf={({ id }) => id}
            columns={{
              Outcome: ({ outcome }) => <State value={outcome} />,
              Trigger: ({ trigger }) => <code>{trigger}</code>,
              Position: ({ position }) => position,
              Actor: (run) => <Actor of={run} />,
              Began: ({ startedAt }) => <Time at={startedAt} />,
              Took: ({ durationMs }) => duration(durationMs),
              Actions: ({ steps }) => <Steps steps={steps} />,
            }}
          />
        )}
      </Paged>
    </Card>
  );
}
