import { progressLine } from '../../../clients/cli/progress.ts';
import { table } from '../../../clients/cli/table.ts';
import { plural } from '../../../clients/cli/terminal.ts';
import { Refusal } from '../../../core/base/errors.ts';
import { regenerate, type Regenerated, undoRegeneration } from '../../../core/operations/regenerate/index.ts';
import { withCore } from '../../operator.ts';
import type { Frame } from '../frame.ts';

interface Flags {
  model?: string;
  space?: string;
  tenant?: string;
  dryRun?: boolean;
  yes?: boolean;
  undo?: string;
}

export async function run(frame: Frame<Flags>): Promise<void> {
  const { model, space, tenant, dryRun, yes, undo } = frame.flags;
  if (undo !== undefined) return takeBack(frame, undo.trim().toLowerCase());
  const env = withModel(frame.env, model?.trim() ?? '');
  // A preview costs model calls, which are not spent where nobody could then agree.
  if (!dryRun && !yes && !process.stdin.isTTY) {
    throw new Refusal(
      'BAD_USER_INPUT',
      'There is no terminal to ask on. Pass --dry-run to see the changes, or --yes to apply them.',
    );
  }
  const progress = progressLine();
  async function approve(preview: Regenerated): Promise<boolean> {
    progress.end();
    if (dryRun || preview.differences.length === 0) return !dryRun;
    frame.progress(`${listed(preview)}${counted(preview)}`);
    await frame.confirm('Apply these changes?');
    return true;
  }
  const result = await withCore({ ...frame, env }, async ({ core, scopeOf }) =>
    regenerate(core, await scopeOf(tenant), {
      space,
      approve: yes && !dryRun ? undefined : approve,
      onProgress: (sources) => progress.show(() => `Read ${plural(sources, 'source')}`),
    }),
  ).finally(() => progress.end());
  frame.print(result, () => {
    const ending = result.run ? `To take it back: memtrail regenerate --undo ${result.run}` : 'Nothing was changed.';
    return `${dryRun || yes ? listed(result) : ''}${counted(result)}\n${ending}`;
  });
}

/** The configured endpoint and its key are one provider's, and are not used for another's model. */
function withModel(env: NodeJS.ProcessEnv, model: string): NodeJS.ProcessEnv {
  if (model.toLowerCase() === 'rules') return { ...env, MEMTRAIL_MODEL: '' };
  const providerOf = (name = ''): string | undefined =>
    /^\s*(openai|anthropic|google):\s*\S/i.exec(name)?.[1]?.toLowerCase();
  const [wanted, configured] = [providerOf(model), providerOf(env.MEMTRAIL_MODEL)];
  if (!wanted)
    throw new Refusal(
      'BAD_USER_INPUT',
      'Give --model openai:NAME, anthropic:NAME, google:NAME or rules, or --undo RUN.',
    );
  const elsewhere = configured && configured !== wanted && { MEMTRAIL_MODEL_URL: '', MEMTRAIL_MODEL_KEY: '' };
  return { ...env, ...elsewhere, MEMTRAIL_MODEL: model };
}

function listed({ differences }: Regenerated): string {
  const rows = differences.map(({ change, space, before, after }) => [change, space, before, after]);
  return rows.length > 0 ? `${table(['change', 'space', 'before', 'after'], rows)}\n` : '';
}

function counted({ differences, sources, skipped, held, resumed, extractor }: Regenerated): string {
  const counts = ['added', 'changed', 'dropped'].map(
    (kind) => `${differences.filter(({ change }) => change === kind).length} ${kind}`,
  );
  return [
    resumed && 'This goes on from a run that had stopped.',
    `Read ${plural(sources, 'source')} with ${extractor}: ${counts.join(', ')}.`,
    held > 0 && `Policy holds ${plural(held, 'new fact')} for review.`,
    skipped > 0 && `Left ${plural(skipped, 'source')} alone, for want of a usable answer or for changing meanwhile.`,
  ]
    .filter(Boolean)
    .join(' ');
}

async function takeBack(frame: Frame<Flags>, id: string): Promise<void> {
  await frame.confirm(`Take back run ${id}?`);
  const undone = await withCore(frame, async ({ core, scopeOf }) =>
    undoRegeneration(core, await scopeOf(frame.flags.tenant), id),
  );
  frame.print(undone, ({ withdrawn, restored, kept }) => {
    const staying = kept > 0 ? ` Kept ${plural(kept, 'fact')} that changed since.` : '';
    return `Withdrew ${plural(withdrawn, 'fact')} and restored ${restored}.${staying}`;
  });
}
