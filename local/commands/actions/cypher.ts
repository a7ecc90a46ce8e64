import { textFrom } from '../../../clients/cli/arguments.ts';
import { table } from '../../../clients/cli/table.ts';
import { plural } from '../../../clients/cli/terminal.ts';
import { Refusal } from '../../../core/base/errors.ts';
import { runCypher } from '../../../core/operations/graph/cypher.ts';
import { cookbook } from '../../../core/queries/graph/cookbook.ts';
import { withCore } from '../../operator.ts';
import type { Frame } from '../frame.ts';

interface Flags {
  example?: string;
  examples?: boolean;
  tenant?: string;
  parameters?: Record<string, unknown>;
  maxRows: number;
  timeout: number;
}

export async function run(frame: Frame<Flags>): Promise<void> {
  const { args, flags, print, progress } = frame;
  if (flags.examples) {
    return print(cookbook(), (all) =>
      table(
        ['name', 'question'],
        all.map(({ name, description }) => [name, description]),
      ),
    );
  }
  const query = flags.example === undefined ? await textFrom(args) : exampleNamed(flags.example, args);
  const takesTenant = /\$tenant\b/.test(query);
  if (flags.tenant !== undefined && !takesTenant) {
    throw new Refusal(
      'BAD_USER_INPUT',
      '--tenant only sets $tenant, which this query lacks. It would see every tenant.',
    );
  }
  const result = await withCore(frame, async ({ core, scopeOf }) => {
    const parameters = { ...flags.parameters };
    if (takesTenant && (flags.tenant !== undefined || !('tenant' in parameters))) {
      parameters.tenant = (await scopeOf(flags.tenant)).tenant;
    }
    return runCypher(core, { query, parameters, maxRows: flags.maxRows, timeoutSeconds: flags.timeout });
  });
  print(result, ({ columns, rows, milliseconds }) => {
    const cells = rows.map((row) => row.map((value) => (typeof value === 'string' ? value : JSON.stringify(value))));
    return `${table(columns, cells)}\n\n${plural(rows.length, 'row')} in ${milliseconds} ms`;
  });
  if (result.truncated) progress('There are more rows. Raise --max-rows, or return less in each.');
}

function exampleNamed(name: string, args: string[]): string {
  if (args.length > 0) throw new Refusal('BAD_USER_INPUT', 'Give a query or --example, not both.');
  const example = cookbook().find((one) => one.name === name.toLowerCase());
  if (!example) throw new Refusal('NOT_FOUND', `There is no example "${name}". --examples lists them.`);
  return example.query;
}
