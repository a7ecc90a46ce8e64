import { EXIT } from '../../clients/cli/exit.ts';
import { diagnose } from './doctor-checks.ts';
import type { Frame } from './frame.ts';

export async function run(frame: Frame<object>): Promise<void> {
  const checks = await diagnose(frame);
  const ok = checks.every(({ status }) => status !== 'failed');
  frame.print({ ok, checks }, () =>
    checks
      .map(({ name, status, detail, remedy }) => {
        const text = [detail, remedy].filter(Boolean).join('\n');
        return status.padEnd(9) + name.padEnd(10) + text.replaceAll('\n', `\n${' '.repeat(19)}`);
      })
      .join('\n'),
  );
  if (!ok) process.exitCode = EXIT.failure;
}
