/** A fact takes part in one reflection at most, so one that was rejected or erased is never proposed again. */
import { z } from 'zod';
import type { Memory } from '../core/base/records.ts';
import { type Derivation, readOrigins } from '../core/commands/derive.ts';
import * as candidates from '../core/operations/jobs/candidates.ts';
import { describeRelation, renderFact } from '../core/reading/extract/index.ts';
import { ask, store } from './deriving.ts';
import type { Job, Run } from './run.ts';

const LEAST_FACTS = 3;
const MOST_FACTS = 50;

const INSTRUCTIONS = `You are given numbered facts about one subject. Write up to three higher-level facts, each one plain \
sentence that stands alone and follows from at least ${LEAST_FACTS} of them, and give the numbers of those as "from". \
Guess nothing about health, beliefs, sexuality or money. Where nothing follows, write none.`;
const schema = z.object({ reflections: z.array(z.object({ text: z.string(), from: z.array(z.number()) })) });

export const reflection: Job = async (run) => {
  if (!run.policy.reflection.enabled) return;
  const { core, scope } = run;
  const seen = new Set<string>();
  for await (const stretch of run.follow('facts')) {
    const sizes = { least: LEAST_FACTS, most: MOST_FACTS };
    for (const { ids } of await run.step('find', () => candidates.unreflected(core.db, { ...stretch, ...sizes }))) {
      if (ids.some((id) => seen.has(id))) continue;
      for (const id of ids) seen.add(id);
      const facts = await readOrigins(core, scope, ids);
      if (facts.length < LEAST_FACTS) continue;
      for (const derivation of (await byModel(run, facts)) ?? byRules(facts)) await store(run, 'proposed', derivation);
    }
  }
};

async function byModel(run: Run, facts: Memory[]): Promise<Derivation[] | null> {
  const data = facts.map(({ content }, number) => ({ number, fact: content?.text }));
  const answer = await ask(run, facts[0]!.space, { instructions: INSTRUCTIONS, data, schema });
  if (!answer) return null;
  // It saw them all, and may have drawn on one that it does not cite: so erasing any of them must erase what it wrote.
  const grounded = answer.value.reflections.filter(
    ({ from }) => new Set(from.filter((n) => facts[n])).size >= LEAST_FACTS,
  );
  const text = grounded
    .slice(0, 3)
    .map((each) => each.text.trim())
    .join(' ');
  return text ? [{ form: 'reflection', text, origins: facts, author: answer.author }] : [];
}

/** Without a model nothing is inferred: facts of one relation are gathered into one, as "User likes tea, jazz and chess". */
function byRules(facts: Memory[]): Derivation[] {
  const groups = new Map<string, Memory[]>();
  for (const fact of facts) {
    const [triple] = fact.content?.triples ?? [];
    if (!triple || triple.negated || fact.content?.validTo || describeRelation(triple.relation).values !== 'many')
      continue;
    groups.set(triple.relation, [...(groups.get(triple.relation) ?? []), fact]);
  }
  return [...groups.values()]
    .filter((origins) => origins.length >= LEAST_FACTS)
    .map((origins) => {
      const triples = origins.map(({ content }) => content!.triples[0]!);
      const object = new Intl.ListFormat('en-GB').format(triples.map((triple) => triple.object));
      return { form: 'reflection', text: renderFact({ ...triples[0]!, object }), origins, author: 'rules' };
    });
}
