import { type Database, query, type Runner, type Update, update } from '../../cypher/index.ts';

type Item = { name: string; createStatement: string };

const PARTS = [
  { list: query<object, Item>('purge/constraints'), drop: update<{ name: string }>('purge/drop-constraint') },
  { list: query<object, Item>('purge/indexes'), drop: update<{ name: string }>('purge/drop-index') },
];

/** Gives the copy the constraints and indexes of the source, whoever made them, and no others. */
export async function copySchema(source: Runner, copy: Database): Promise<void> {
  const drops: [Update<{ name: string }, never>, string][] = [];
  const creations: Item[] = [];
  for (const { list, drop } of PARTS) {
    const [wanted, had] = await Promise.all([source.run(list, {}), copy.run(list, {})]);
    for (const { name } of without(had, wanted)) drops.push([drop, name]);
    creations.push(...without(wanted, had));
  }
  for (const [drop, name] of drops) await copy.runAlone(drop, { name });
  if (creations.length === 0) return;
  await copy.transact(async (tx) => {
    for (const { name, createStatement: text } of creations) await tx.run({ name, text }, {});
  });
}

function without(items: Item[], others: Item[]): Item[] {
  return items.filter((item) => !others.some((other) => other.createStatement === item.createStatement));
}
