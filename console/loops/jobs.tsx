import { Play, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction, useApi, usePages } from '../data/index.ts';
import { JobRunsDocument, JobsDocument, RequestJobRunDocument } from '../generated/operations.ts';
import { useCan } from '../session/index.ts';
import {
  Button,
  Card,
  Choice,
  duration,
  Empty,
  Failure,
  formatNumber,
  Loaded,
  Paged,
  State,
  Table,
  Time,
  useParam,
} from '../ui/index.ts';
import { Steps } from './steps.tsx';

/** A job's state is not in the ledger, so there is nothing to subscribe to. */
const POLLING = { refetchInterval: 5_000 };

export function Jobs(): ReactNode {
  const can = useCan();
  const run = useAction(RequestJobRunDocument);
  return (
    <Loaded query={useApi(JobsDocument, {}, POLLING)}>
      {({ jobs }) => (
        <>
          <Failure error={run.error} />
          <div className="card">
            <Table
              label="Jobs"
              rows={jobs}
              keyOf={({ name }) => name}
              columns={{
                Job: ({ name, description }) => (
                  <>
                    <strong>{name}</strong>
                    <p className="muted small">{description}</p>
                  </>
                ),
                State: ({ state }) => <State value={state} />,
                'Last run': ({ lastRun, lastStartedAt }) =>
                  lastRun && lastRun.outcome !== 'SUCCEEDED' ? (
                    <State value={lastRun.outcome} />
                  ) : (
                    lastStartedAt && <Time at={lastStartedAt} />
                  ),
                Next: ({ dueAt }) => dueAt && <Time at={dueAt} />,
                Actions: ({ name }) =>
                  can('ADMIN') && (
                    <Button icon={Play} aria-label={`Run ${name} now`} onClick={() => run.mutate({ job: name })}>
                      Run
                    </Button>
                  ),
              }}
            />
          </div>
          <Runs jobs={jobs.map(({ name }) => name)} />
        </>
      )}
    </Loaded>
  );
}

function Runs({ jobs }: { jobs: string[] }): ReactNode {
  const [job] = useParam('job');
  return (
    <Card
      title="Runs and findings"
      about="Newest first. A scheduled run that found nothing to do is not kept."
      actions={<Choice param="job" label="Job" unset="Every job" options={jobs.map((name) => [name, name])} />}
      flush
    >
      <Paged
        pages={usePages(JobRunsDocument, { job: job || null }, POLLING)}
        empty={<Empty icon={RefreshCw} title="No run is on record" />}
      >
        {(runs) => (
          <Table
            label="Runs"
            rows={runs}
            keyOf={({ id }) => id}
            columns={{
              Job: (run) => (
                <>
                  {run.job} {run.requested && <span className="muted">(asked for)</span>}
                </>
              ),
              Outcome: ({ outcome }) => <State value={outcome} />,
              Result: ({ counts, findings, error }) => (
                <>
                  {counts.map(({ name, count }) => `${name}: ${formatNumber(count)}`).join(', ')}
                  {findings.map((finding, index) => (
                    <p key={index}>{finding}</p>
                  ))}
                  {error && <code>{error}</code>}
                </>
              ),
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
