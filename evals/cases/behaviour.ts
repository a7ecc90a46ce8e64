import { holds, type BehaviourCase, type Step } from './format.ts';
import { UNERASED, type Entity, type Memory, type Recalled, type Tenant } from './tenant.ts';

type Problem = string | false;
type StepOf<Name extends string> = Extract<Step, Record<Name, unknown>>;

const HOLDS = ['PENDING_APPROVAL', 'QUARANTINE', 'BLOCK'];

/** Runs a case's steps in spaces that start with `prefix`, and says what the first failing one got wrong. */
export async function checkBehaviour(tenant: Tenant, prefix: string, { steps }: BehaviourCase): Promise<string[]> {
  for (const [index, step] of steps.entries()) {
    const problems = (await runStep(tenant, `${prefix}-${step.space}`, step)).filter((problem) => problem !== false);
    if (problems.length > 0) return [`step ${index + 1}: ${problems.join('; ')}`];
  }
  return [];
}

async function runStep(tenant: Tenant, space: string, step: Step): Promise<Problem[]> {
  if ('say' in step) {
    const { say: text, role, speaker, at, conversation, temporary } = step;
    const decisions = await tenant.observe({ space, conversation, temporary, messages: [{ text, role, speaker, at }] });
    const held = decisions.some(({ action }) => HOLDS.includes(action));
    return withEvidence(
      [step.held !== undefined && step.held !== held && (held ? 'it is held or cut' : 'nothing is held')],
      decisions.map(({ action, rule }) => `${action} (${rule})`),
    );
  }
  if ('forget' in step) {
    for (const verbatim of [false, true]) {
      const stored = await tenant.memories(space, { status: UNERASED, verbatim });
      const ids = stored.filter(({ text }) => holds(text, step.forget)).map(({ id }) => id);
      if (ids.length > 0) await tenant.forget(ids);
    }
    return [];
  }
  if ('facts' in step) {
    const all = await tenant.memories(space, { status: UNERASED, verbatim: false });
    const active = all.filter(({ status }) => status === 'ACTIVE');
    return withEvidence([...checkFacts(active, step), ...checkPeriods(all, step)], all.map(describe));
  }
  if ('entities' in step) {
    const entities = await tenant.entities(space);
    return withEvidence(checkEntities(entities, step), entities.map(namesOf));
  }
  const { ask: query, at, temporary, conversation } = step;
  const recalled = await tenant.recall({ spaces: [space], query, at, temporary, conversation });
  return withEvidence(
    checkRecall(recalled, step),
    recalled.items.slice(0, 5).map(({ memory }) => memory.text),
  );
}

function withEvidence(problems: Problem[], found: unknown[]): Problem[] {
  return [...problems, problems.some(Boolean) && `found ${JSON.stringify(found)}`];
}

function describe({ text, status, triples, validFrom, validTo }: Memory): string {
  const parts = triples.map((it) => `(${it.subject} | ${it.negated ? 'not ' : ''}${it.relation} | ${it.object})`);
  const notes = [validFrom && `from ${validFrom}`, validTo && `to ${validTo}`, status !== 'ACTIVE' && status];
  return [text, ...parts, ...notes.filter(Boolean)].join(' ');
}

function checkFacts(facts: Memory[], { facts: wanted }: StepOf<'facts'>): Problem[] {
  const holding = (word: string): Memory[] => facts.filter(({ text }) => holds(text, word));
  const affirmed = (word: string): boolean =>
    facts
      .flatMap(({ triples }) => triples)
      .some(({ subject, object, negated }) => subject.toLowerCase() === 'user' && !negated && holds(object, word));
  const joins = (words: string[]): boolean => facts.some(({ text }) => words.every((word) => holds(text, word)));
  return [
    ...wanted.together.map((words) => !joins(words) && `no fact has all of "${words.join('", "')}"`),
    ...wanted.apart.map((words) => joins(words) && `a fact has all of "${words.join('", "')}"`),
    ...wanted.has.map((word) => holding(word).length === 0 && `no fact has "${word}"`),
    ...wanted.lacks.map((word) => holding(word).length > 0 && `a fact has "${word}"`),
    ...wanted.affirms.map((word) => !affirmed(word) && `"${word}" is not affirmed`),
    ...wanted.notAffirms.map((word) => affirmed(word) && `"${word}" is affirmed`),
    ...Object.entries(wanted.count).map(
      ([word, count]) => holding(word).length !== count && `${holding(word).length} facts have "${word}", not ${count}`,
    ),
    ...Object.entries(wanted.validFrom).map(
      ([word, date]) =>
        !holding(word).some(({ validFrom }) => validFrom?.startsWith(date)) && `"${word}" is not valid from ${date}`,
    ),
  ];
}

function checkPeriods(facts: Memory[], { facts: { starts, ends } }: StepOf<'facts'>): Problem[] {
  const check = (field: 'validFrom' | 'validTo', ranges: typeof starts): Problem[] =>
    Object.entries(ranges).map(([word, [first, last]]) => {
      const times = facts.filter(({ text }) => holds(text, word)).map((fact) => Date.parse(fact[field] ?? ''));
      const inRange = times.some((time) => Date.parse(first) <= time && time <= Date.parse(last));
      return !inRange && `"${word}" has no ${field} from ${first} to ${last}`;
    });
  return [...check('validFrom', starts), ...check('validTo', ends)];
}

function namesOf({ name, aliases }: Entity): string[] {
  return [name, ...aliases].map((each) => each.toLowerCase());
}

function checkEntities(entities: Entity[], { entities: wanted }: StepOf<'entities'>): Problem[] {
  const find = (name: string): number => entities.findIndex((entity) => namesOf(entity).includes(name.toLowerCase()));
  const places = wanted.distinct.map(find);
  return [
    ...wanted.distinct.map((name, index) => {
      if (places[index] === -1) return `"${name}" is no entity`;
      return places.indexOf(find(name)) !== index && `"${name}" is merged with another`;
    }),
    ...wanted.lacks.map((name) => find(name) !== -1 && `"${name}" is an entity`),
  ];
}

function checkRecall({ items, context }: Recalled, wanted: StepOf<'ask'>): Problem[] {
  const texts = items.map(({ memory }) => memory.text);
  const among = (some: (string | null)[], word: string): boolean => some.some((text) => holds(text, word));
  return [
    wanted.top !== undefined && !among(texts.slice(0, 1), wanted.top) && `"${wanted.top}" is not first`,
    ...wanted.has.map((word) => !among(texts.slice(0, 5), word) && `"${word}" is not in the first five`),
    ...wanted.context.map((word) => !holds(context, word) && `"${word}" is not in the context`),
    ...wanted.lacks.map((word) => among([...texts, context], word) && `"${word}" is recalled`),
    wanted.empty !== undefined && wanted.empty !== (items.length === 0) && `${items.length} items are recalled`,
  ];
}
