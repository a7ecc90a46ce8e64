import { EXIT } from '../../clients/cli/exit.ts';
import { table } from '../../clients/cli/table.ts';
import { Refusal } from '../../core/base/errors.ts';
import { findRecords } from '../../core/ledger/read.ts';
import { JOB_NAMES, jobNamed } from '../../core/operations/jobs/catalog.ts';
import type { JobRun } from '../../core/operations/jobs/report.ts';
import { spaceFor } from '../../core/queries/spaces.ts';
import { runJob } from '../../workers/index.ts';
import { withCore } from '../operator.ts';
import type { Frame } from './frame.ts';

interface Flags {
  tenant?: string;
  space?: string;
  dryRun?: boolean;
}

export async function run(frame: Frame<Flags>): Promise<void> {
  const {
    flags,
    args: [job = ''],
  } = frame;
  const { dryRun = false } = flags;
  const names = job.trim().toLowerCase() === 'all' ? JOB_NAMES : [jobNamed(job)];
  const report = await withCore(frame, async ({ core, scopeOf }) => {
    const scope = await scopeOf(flags.tenant);
    const { tenant } = scope;
    const space = flags.space === undefined ? null : spaceFor(core, scope, flags.space).id;
    if (space && (await findRecords(core.db, scope, 'space', [space])).length === 0) {
      throw new Refusal('NOT_FOUND', `The tenant has no space "${flags.space}".`);
    }
    const runs: JobRun[] = [];
    for (const name of names) runs.push(await runJob(core, { tenant, name }, { space, dryRun }));
    return { ok: runs.every(({ outcome }) => outcome === 'SUCCEEDED'), tenant, dryRun, runs };
  });
  frame.print(report, ({ runs }) =>
    [
      table(['job', 'outcome', 'ms', dryRun ? 'would do' : 'did'], runs.map(row)),
      ...runs.flatMap(({ job, findings }) => findings.map((finding) => `${job}: ${finding}`)),
    ].join('\n'),
  );
  if (!report.ok) process.exitCode = EXIT.failure;
}

function row({ job, outcome, durationMs, counts, error }: JobRun): (string | number | null)[] {
  const did = counts.map(({ name, count }) => `${name} ${count}`).join(', ') || 'nothing';
  return [job, outcome.toLowerCase(), durationMs, error ? `${did}, then met ${error}` : did];
}
