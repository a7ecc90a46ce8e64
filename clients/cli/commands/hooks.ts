import type { Command } from 'commander';
import { findProject, installHooks, uninstallHooks } from '../../hooks/index.ts';
import { environment } from '../../sdk/settings.ts';
import { action } from '../frame.ts';

export function define(command: Command): void {
  const install = command
    .command('install')
    .description("add the hooks to this project's .claude/settings.local.json")
    .option('-s, --space <name>', "the project's memory (default: one named after the repository)");
  action<{ space?: string }>(install, async ({ client, options, print, note }) => {
    const found = findProject(process.cwd());
    const { space = found.space } = options;
    const file = installHooks({ ...found, space });
    print({ file, space }, () => `Claude Code now remembers this project, in the space ${space}.\nWrote ${file}`);

    // A hook fails in silence, so this is where the user hears of it.
    const trouble = await client.viewer({ retries: 0, timeoutMs: 3000 }).then(
      ({ spaces }) => (spaces?.includes(space) === false ? `The key is not for the space ${space}.` : null),
      (error: Error) => error.message,
    );
    if (trouble) note(`The hooks will do nothing until this is mended: ${trouble}`);
    if (environment('MEMTRAIL_KEY')) note('No key was written. Start Claude Code with MEMTRAIL_KEY set.');
  });

  action(command.command('uninstall').description('take them out again; the memories stay'), async ({ print }) => {
    const file = uninstallHooks(findProject(process.cwd()));
    print({ file }, () =>
      file ? `Took Memtrail's hooks out of ${file}` : "This project has none of Memtrail's hooks.",
    );
  });
}
