/** What a space's memories would be, had only some of its statements and acts come. */
import type { Entity, Memory } from '../../base/records.ts';
import type { RuleContext } from '../context.ts';
import type { History, Step } from './history.ts';
import { type Act, Replay } from './replay.ts';
import { keyOf, type Statement } from './statements.ts';

/** Its memories go by the ids of the stored ones that they stand for. */
export interface World extends Pick<Replay, 'landed' | 'corrected' | 'adrift' | 'reproduced'> {
  memories: Map<string, Memory>;
  entities: Map<string, Entity['state']>;
}

export interface Script {
  space: string;
  history: History;
  statements: readonly Statement[];
  acts: readonly Act[];
  /** The id for a fact that no stored one stands for, by the statement that makes it. */
  idFor: (statement: Statement) => string;
}

export interface Cast {
  says: (statement: Statement) => boolean;
  does: (step: Step) => boolean;
  /** Supersessions that are left to the rules. */
  byRules: ReadonlySet<Act>;
}

export function worldOf(context: RuleContext, script: Script, { says, does, byRules }: Cast): World {
  const { space, history, statements, acts } = script;
  const entities = context.journal
    .all('entity')
    .map((entity) =>
      history.steps.has(entity.state.sameAsBecause ?? '')
        ? { ...entity, state: { sameAs: null, sameAsBecause: null } }
        : entity,
    );
  const replay = new Replay(context, space, entities);
  const replacedBy = groupBy(
    acts.filter(({ type }) => type === 'memory.superseded'),
    ({ memory }) => memory.state.supersededBy,
  );
  const said = statements.filter(says);
  const lastStated = new Map<string, number>();

  const turns = [
    ...[...groupBy(statements, ({ source }) => source.id).values()].map((own) => ({
      position: own[0]!.arrived.position,
      run(): void {
        for (const { first, arrived } of own) lastStated.set(first, arrived.position);
        const standing = own.filter(says);
        if (standing.length > 0) replay.say(standing);
      },
    })),
    ...acts
      .filter((act) => act.type === 'memory.superseded' || does(act))
      .map((act) => ({
        position: act.position,
        run(): void {
          if (act.type !== 'memory.superseded') return replay.act(act);
          // It came of the successor's last statement, and goes with that.
          const successor = act.memory.state.supersededBy ?? '';
          if (replay.lastSaid(successor) === lastStated.get(successor))
            replay.supersede(act, byRules.has(act), replacedBy.get(act.memory.id) ?? []);
        },
      })),
  ];
  for (const { run } of turns.sort((a, b) => a.position - b.position)) run();
  return named(replay, said, script.idFor);
}

/** A fact takes the id of the first stored one that its statements cite, and a live one's before an undone one's. */
function named(replay: Replay, said: readonly Statement[], idFor: Script['idFor']): World {
  const { journal, corrected, adrift, reproduced } = replay;
  const names = new Map<string, string>();
  const taken = new Set<string>();
  for (const [id, own] of groupBy(said, (statement) => replay.landed.get(keyOf(statement)))) {
    if (id === undefined) continue;
    const free = own.map(({ cited }) => cited).filter((cited) => !taken.has(cited.id));
    const live = free.find(({ state }) => (state.withheldFrom ?? state.status) !== 'UNDONE');
    const name = (live ?? free[0])?.id ?? idFor(own[0]!);
    names.set(id, name);
    taken.add(name);
  }
  const nameOf = (id: string | null): string | null => (id && names.get(id)) ?? null;

  const memories = [...names].map(([id, name]): [string, Memory] => {
    const { state, ...rest } = journal.get('memory', id);
    const links = { supersededBy: nameOf(state.supersededBy), conflictsWith: nameOf(state.conflictsWith) };
    return [name, { ...rest, id: name, state: { ...state, ...links } }];
  });
  return {
    ...{ corrected, adrift, reproduced },
    memories: new Map(memories),
    landed: new Map([...replay.landed].map(([key, id]) => [key, names.get(id) ?? id])),
    entities: new Map(
      journal
        .all('entity')
        .map(({ id, state }) => [id, { ...state, sameAsBecause: nameOf(state.sameAsBecause) ?? state.sameAsBecause }]),
    ),
  };
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyFor: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyFor(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
