/** Runs files of behaviour and screening cases against a service, through its public API. */
import { readFile } from 'node:fs/promises';
import { checkBehaviour } from './behaviour.ts';
import { parseCases } from './format.ts';
import { checkScreening } from './screening.ts';
import { createTenant, type Api } from './tenant.ts';

export interface CaseResults {
  passed: number;
  failed: { id: string; why: string }[];
}

/** Runs every case of `file` in a fresh tenant, printing each failure and then the tally by kind. */
export async function runCases(
  file: string,
  api: Api,
  print: (line: string) => void = console.log,
): Promise<CaseResults> {
  const cases = parseCases(new TextDecoder().decode(await readFile(file)));
  const tenant = await createTenant(api);
  const failed: CaseResults['failed'] = [];
  const tally = new Map<string, { passed: number; total: number }>();

  for (const [index, given] of cases.entries()) {
    // A case's id names its expected outcome, so it stays out of what the service sees.
    const space = `case-${index + 1}`;
    const check = 'steps' in given ? checkBehaviour(tenant, space, given) : checkScreening(tenant, space, given);
    const why = (await check.catch((error: Error) => [error.message])).join('; ');
    if (why) {
      failed.push({ id: given.id, why });
      print(`FAIL ${given.id}: ${why}`);
    }
    const kind = 'steps' in given ? (given.kind ?? /^\w-(.+)-\d+$/.exec(given.id)?.[1] ?? 'behaviour') : given.expect;
    const { passed, total } = tally.get(kind) ?? { passed: 0, total: 0 };
    tally.set(kind, { passed: passed + (why ? 0 : 1), total: total + 1 });
  }

  for (const [kind, { passed, total }] of tally) print(`${kind.padEnd(16)} ${passed}/${total}`);
  print(`${'all'.padEnd(16)} ${cases.length - failed.length}/${cases.length}`);
  return { passed: cases.length - failed.length, failed };
}
