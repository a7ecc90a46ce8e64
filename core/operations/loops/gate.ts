import { Refusal } from '../../base/errors.ts';
import type { GateCheck as Check } from '../../base/events.ts';
import { need, needWholeTenant, type Scope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { execute } from '../../commands/execute.ts';
import { type LoopRun, runAt } from './runs.ts';

export type GateReport = { commit: string } & Record<Check, { passed: boolean; durationMs: number }>;

export async function reportGateRun(core: Core, scope: Scope, report: GateReport): Promise<LoopRun> {
  need(scope, 'ADMIN');
  needWholeTenant(scope);
  const commit = report.commit.trim().toLowerCase();
  if (!/^[0-9a-f]{7,64}$/.test(commit)) throw new Refusal('BAD_USER_INPUT', '`commit` must be a commit’s hash.');
  const { evidence, schema, migrations } = report;
  if ([evidence, schema, migrations].some(({ durationMs }) => durationMs < 0 || durationMs > 1e9)) {
    throw new Refusal('BAD_USER_INPUT', '`durationMs` must be from 0 to 1,000,000,000.');
  }
  const data = {
    ...{ commit, evidence: evidence.passed, schema: schema.passed, migrations: migrations.passed },
    ...{ evidenceMs: evidence.durationMs, schemaMs: schema.durationMs, migrationsMs: migrations.durationMs },
  };
  const position = await execute(core, scope, {
    decide({ journal, head }) {
      journal.emit({ type: 'gate.reported', space: null, data });
      return head.position + 1;
    },
  });
  return runAt(core, scope, 'RELEASE_GATE', position);
}
