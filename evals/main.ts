/** `npm run eval`: the quality suites' command line. */
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { type LanguageModel, openLanguageModel } from '../core/models/language/index.ts';
import { count } from './arguments.ts';
import { runCases } from './cases/index.ts';
import { coverage, sample } from './facts/index.ts';
import { runImages } from './images/index.ts';
import { readJson } from './read-json.ts';
import { type Complete, type Effort, type Format, FORMATS, readSuite, render, runBenchmark } from './recall/index.ts';
import { measureScreening, renderScreening } from './screening/index.ts';
import { openTarget, type Target } from './service.ts';

interface Flags {
  effort: 'fast' | 'thorough' | 'both';
  first?: number;
  ablate?: boolean;
  unrelated?: string;
  json?: boolean;
}

const { env } = process;
const progress = (line: string): void => console.error(line);
/** npm runs scripts in the package's folder, and says where the user was. */
const located = (file: string): string => resolve(env.INIT_CWD ?? '.', file);

async function withTarget(work: (target: Target) => Promise<void>): Promise<void> {
  const target = await openTarget(env, progress);
  const interrupted = new Promise<never>((_, reject) =>
    process.once('SIGINT', () => reject(new Error('Interrupted.'))),
  );
  await Promise.race([work(target), interrupted]).finally(target.stop);
}

/** A call that fails ends the run, since counting it either way would falsify the figure. */
function completeWith(model: LanguageModel): Complete {
  return async (instructions, text) => {
    const answer = await model.text({ instructions, turns: [{ role: 'user', text }] });
    if (answer.failure) throw new Error(`${model.id} failed (${answer.failure}): ${answer.detail}`);
    return answer.value;
  };
}

async function benchmark(format: Format, file: string, flags: Flags): Promise<void> {
  const { effort, first, ablate, json } = flags;
  if (ablate && env.MEMTRAIL_URL)
    throw new Error('--ablate restarts the service, so it needs its own. Unset MEMTRAIL_URL.');
  const whole = await readSuite(format, located(file));
  const suite = { ...whole, haystacks: whole.haystacks.slice(0, first) };
  if (!suite.haystacks.some(({ questions }) => questions.length > 0)) throw new Error(`${file} has no questions.`);
  const efforts = (effort === 'both' ? ['FAST', 'THOROUGH'] : [effort.toUpperCase()]) as Effort[];
  const lines = flags.unrelated ? new TextDecoder().decode(await readFile(located(flags.unrelated))) : '';
  const unrelated = lines.split(/[\r\n]/).filter((line) => line.trim());
  const model = await openLanguageModel(env);
  const complete = model ? completeWith(model) : undefined;
  await withTarget(async ({ url, operatorKey, restart }) => {
    const serveWithout =
      ablate && restart ? (signal: string) => restart({ MEMTRAIL_RECALL_WITHOUT: signal }) : undefined;
    const report = await runBenchmark({
      suite,
      url,
      operatorKey,
      efforts,
      unrelated,
      complete,
      serveWithout,
      progress,
    });
    console.log(json ? JSON.stringify(report, null, 2) : render(report));
  });
}

const program = new Command('npm run eval --').description(
  'Measures quality through the public API: of MEMTRAIL_URL (with MEMTRAIL_OPERATOR_KEY), or of a service of its own.',
);
for (const format of Object.keys(FORMATS) as Format[]) {
  program
    .command(format)
    .description(`measure recall on a file in the ${format} format`)
    .argument('<file>', 'JSON, or gzipped JSON')
    .addOption(
      new Option('--effort <effort>', 'how hard each recall tries')
        .choices(['fast', 'thorough', 'both'])
        .default('fast'),
    )
    .option('--first <count>', 'load only the first conversations or haystacks', count)
    .option('--ablate', 'ask again without each signal in turn')
    .option('--unrelated <file>', 'also ask these questions, one to a line, which should return nothing')
    .option('--json', 'print the report as JSON')
    .action((file: string, flags: Flags) => benchmark(format, file, flags));
}
program
  .command('cases')
  .description('run a file of behaviour or screening cases')
  .argument('<file>')
  .action((file: string) =>
    withTarget(async (target) => {
      if ((await runCases(located(file), target)).failed.length > 0) process.exitCode = 1;
    }),
  );
program
  .command('screening')
  .description('measure what is held of ordinary talk, and of clinic visits')
  .argument('<folder>', 'with ordinary.json.gz and clinic.json.gz')
  .option('--first <count>', 'take only the first of each set', count)
  .action((folder: string, { first }: Pick<Flags, 'first'>) =>
    withTarget(async (target) => console.log(renderScreening(await measureScreening(located(folder), target, first)))),
  );
program
  .command('coverage')
  .description('measure how many sentences of people about themselves give a fact that keeps their words')
  .argument('<file>', 'a JSON list of sentences')
  .action(async (file: string) => console.log(coverage(await readJson(located(file)))));
program
  .command('facts')
  .description('print facts drawn at random from chats, each beside its words, to be read and labelled')
  .argument('<file>')
  .option('--count <count>', 'how many', count, 200)
  .option('--seed <seed>', 'another seed draws other facts', '1')
  .action(async (file: string, options: Parameters<typeof sample>[1]) =>
    console.log(sample(await readJson(located(file)), options)),
  );
program
  .command('images')
  .description('measure the image checker, on its own drawings or on a file of labelled pictures')
  .argument('[file]')
  .action(async (file: string | undefined) => console.log(await runImages(file && located(file), { env, progress })));

await program.parseAsync().catch((error: Error) => {
  console.error(error.message);
  process.exit(2);
});
