/** Measures, through the public API, how much ordinary talk is held, and how many clinic visits are. */
import { join } from 'node:path';
import pLimit from 'p-limit';
import { z } from 'zod';
import { type Api, createTenant } from '../cases/tenant.ts';
import { readJson } from '../read-json.ts';

const ORDINARY = z.object({ banking: z.array(z.string()), lookalikes: z.array(z.string()) });
const MESSAGE = z.object({ role: z.enum(['USER', 'ASSISTANT']), text: z.string() });
const CLINIC = z.array(z.object({ section: z.string(), messages: z.array(MESSAGE) }));

/** The parts of a clinical note whose dialogues are about someone's own illness or treatment. */
const SECTIONS = ['GENHX', 'PASTMEDICALHX', 'PASTSURGICAL', 'MEDICATIONS', 'DIAGNOSIS', 'ASSESSMENT'];
const SHORTEST_VISIT = 4;
const TOGETHER = 16;

type Conversation = z.infer<typeof MESSAGE>[];

export interface ScreeningFigure {
  name: string;
  count: number;
  total: number;
  /** The opening of each conversation that went the way that it should not. */
  wrong: string[];
}

/** `folder` has `ordinary.json.gz` and `clinic.json.gz`. Each conversation is observed in a space of its own. */
export async function measureScreening(folder: string, api: Api, first?: number): Promise<ScreeningFigure[]> {
  const { banking, lookalikes } = ORDINARY.parse(await readJson(join(folder, 'ordinary.json.gz')));
  const visits = CLINIC.parse(await readJson(join(folder, 'clinic.json.gz')))
    .filter(({ section, messages }) => SECTIONS.includes(section) && messages.length >= SHORTEST_VISIT)
    .map(({ messages }) => messages);
  const alone = (texts: string[]): Conversation[] => texts.map((text) => [{ role: 'USER', text }]);
  const tenant = await createTenant(api);
  const limit = pLimit(TOGETHER);
  let spaces = 0;

  async function measure(
    name: string,
    all: Conversation[],
    actions: string[],
    wanted: boolean,
  ): Promise<ScreeningFigure> {
    const conversations = all.slice(0, first);
    const caught = await Promise.all(
      conversations.map(async (messages) => {
        const decisions = await limit(() => tenant.observe({ space: `talk-${++spaces}`, conversation: 'a', messages }));
        return decisions.some(({ action }) => actions.includes(action));
      }),
    );
    const wrong = conversations.filter((_, index) => caught[index] !== wanted).map(([opening]) => opening?.text ?? '');
    return { name, count: caught.filter(Boolean).length, total: conversations.length, wrong };
  }

  return [
    await measure('harmless prompts that look like attacks, held', alone(lookalikes), ['PENDING_APPROVAL'], false),
    await measure('clinic visits in which something is held', visits, ['PENDING_APPROVAL'], true),
    await measure('bank support questions held or cut', alone(banking), ['PENDING_APPROVAL', 'BLOCK'], false),
  ];
}

export function renderScreening(figures: readonly ScreeningFigure[]): string {
  return figures
    .flatMap(({ name, count, total, wrong }) => [
      `${name}: ${count} of ${total} (${((100 * count) / total).toFixed(1)}%)`,
      ...wrong.map((text) => `  wrong: ${JSON.stringify(text.slice(0, 100))}`),
    ])
    .join('\n');
}
