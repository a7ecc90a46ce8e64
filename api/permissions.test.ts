/** Walks the schema: every root field is asked with too little, by a stranger, and by someone entitled to it. */
import { beforeAll, describe, expect, test } from '@jest/globals';
import {
  getNamedType,
  type GraphQLField,
  type GraphQLOutputType,
  isAbstractType,
  isLeafType,
  isObjectType,
  isRequiredArgument,
} from 'graphql';
import { type Permission, PERMISSIONS } from '../core/base/vocabulary.ts';
import { clientFor, type TestClient } from '../testing/client.ts';
import { useService } from '../testing/service.ts';
import { connect } from '../testing/sockets.ts';
import { createSchema } from './schema.ts';

const service = useService({ env: { MEMTRAIL_PLANS: 'examples/plans.yaml' } });
const schema = await createSchema();

const SPACE = 'victim-space';
/** In every piece of the victim's content, and in no request. */
const CANARY = /zanzibar/i;

/** The ids of the victim's things. */
type Ids = Record<
  'memory' | 'entity' | 'other' | 'review' | 'recall' | 'key' | 'erasure' | 'undo' | 'hold' | 'tenant',
  string
>;

interface Rule {
  /** `A B`: both. `A|B`: either. Empty for any credential of the tenant. ANYONE: it shows nothing of a tenant. */
  needs: string;
  /** Arguments that name the victim's things. */
  args?: (ids: Ids) => object;
}

const inSpace = (needs: string, args = {}): Rule => ({ needs, args: () => ({ space: SPACE, ...args }) });
const input = (needs: string, of: (ids: Ids) => object): Rule => ({ needs, args: (ids) => ({ input: of(ids) }) });
const onMemory = (needs: string, more = {}): Rule => input(needs, ({ memory }) => ({ id: memory, ...more }));
const capture = (needs: string, more: object): Rule => input(needs, () => ({ space: SPACE, ...more }));
const BROWSE = 'READ|REVIEW|AUDIT|FORGET';
const CHECK = { passed: true, durationMs: 1 };
const YAML = 'audit: { reads: false }';

const RULES: Record<string, Rule> = {
  'Query.position': { needs: '' },
  'Query.viewer': { needs: '' },
  'Query.spaces': { needs: '' },
  'Query.publicKey': { needs: 'ANYONE' },
  'Query.policyPreset': { needs: 'ANYONE', args: () => ({ name: 'STRICT' }) },
  'Query.keys': { needs: 'ADMIN' },
  'Query.actorOf': { needs: 'AUDIT', args: () => ({ subject: 'someone' }) },
  'Query.events': inSpace('AUDIT'),
  'Query.pastRecall': { needs: 'AUDIT', args: ({ recall }) => ({ id: recall }) },
  'Query.verifyLedger': { needs: 'AUDIT' },
  'Query.memory': { needs: BROWSE, args: ({ memory }) => ({ id: memory }) },
  'Query.node': { needs: '', args: ({ memory }) => ({ id: memory }) },
  'Query.memories': inSpace(BROWSE),
  'Query.recall': input('READ', () => ({ spaces: [SPACE], query: 'Where do I work?' })),
  'Query.profile': input('READ', () => ({ space: SPACE })),
  'Query.conversations': inSpace('READ'),
  'Query.conversation': inSpace('READ', { name: 'chat' }),
  'Query.entities': inSpace('READ'),
  'Query.entity': { needs: 'READ', args: ({ entity }) => ({ id: entity }) },
  'Query.plan': { needs: 'ADMIN|AUDIT' },
  'Query.planOf': { needs: 'OPERATOR', args: ({ tenant }) => ({ tenant }) },
  'Query.reconciler': { needs: 'ADMIN|AUDIT|REVIEW' },
  'Query.reconcilerDifferences': inSpace('ADMIN|AUDIT|REVIEW'),
  'Query.relations': { needs: 'READ', args: ({ entity }) => ({ entity }) },
  'Query.paths': { needs: 'READ', args: ({ entity, other }) => ({ from: entity, to: other }) },
  'Query.provenance': { needs: BROWSE, args: ({ memory }) => ({ memory }) },
  'Query.influence': { needs: BROWSE, args: ({ memory }) => ({ memory }) },
  'Query.cypher': input('OPERATOR', () => ({ query: 'RETURN 1' })),
  'Query.cypherExamples': { needs: 'OPERATOR' },
  'Query.graphEntities': inSpace('READ'),
  'Query.graphRelations': inSpace('READ'),
  'Query.passport': inSpace('READ'),
  'Query.reviews': inSpace('REVIEW'),
  'Query.previewForget': { needs: 'FORGET', args: ({ memory }) => ({ target: { memories: [memory] } }) },
  'Query.previewErasure': { needs: 'FORGET', args: ({ memory }) => ({ target: { memories: [memory] } }) },
  'Query.findPerson': { needs: 'REVIEW AUDIT', args: () => ({ person: { name: 'Ida Berg', spaces: [SPACE] } }) },
  'Query.exportPerson': { needs: 'REVIEW AUDIT', args: ({ memory }) => ({ findings: [`fact.${memory}`] }) },
  'Query.erasure': { needs: 'FORGET|AUDIT', args: ({ erasure }) => ({ id: erasure }) },
  'Query.previewUndo': { needs: 'REVIEW', args: () => ({ target: { conversation: { space: SPACE, name: 'a' } } }) },
  'Query.pastUndo': { needs: 'REVIEW|AUDIT', args: ({ undo }) => ({ id: undo }) },
  'Query.undos': inSpace('REVIEW|AUDIT'),
  'Query.changes': inSpace('READ|REVIEW|AUDIT'),
  'Query.erasures': inSpace('FORGET|AUDIT'),
  'Query.holds': inSpace('ADMIN|AUDIT'),
  'Query.consents': inSpace('READ|AUDIT|ADMIN'),
  'Query.policy': { needs: 'ADMIN|AUDIT|REVIEW' },
  'Query.policies': { needs: 'ADMIN|AUDIT' },
  'Query.simulatePolicy': inSpace('ADMIN', { yaml: YAML }),
  'Query.jobs': { needs: 'ADMIN|AUDIT' },
  'Query.jobRuns': { needs: 'ADMIN|AUDIT' },
  'Query.loops': { needs: 'ANYONE' },
  'Query.loopRuns': { needs: 'ADMIN|AUDIT', args: () => ({ loop: 'EVALUATION' }) },
  'Query.lessons': { needs: 'READ REVIEW' },
  'Query.usage': inSpace('ADMIN|AUDIT'),

  'Mutation.createTenant': input('OPERATOR', () => ({ name: 'another' })),
  'Mutation.createKey': input('ADMIN', () => ({ name: 'key', permissions: ['ADMIN'], spaces: [SPACE] })),
  'Mutation.rotateKey': input('ADMIN', ({ key }) => ({ id: key, graceSeconds: 600 })),
  'Mutation.revokeKey': input('ADMIN', ({ key }) => ({ id: key })),
  'Mutation.createToken': capture('READ', {}),
  'Mutation.observe': capture('WRITE', { messages: [{ text: 'I sail on Sundays.' }] }),
  'Mutation.ingest': capture('WRITE', { documents: [{ text: 'Boats float.' }] }),
  'Mutation.remember': capture('WRITE', { text: 'I keep bees.' }),
  'Mutation.importPassport': capture('WRITE', { header: { id: 'urn:a', type: ['Passport'], version: 1 }, records: [] }),
  'Mutation.setTimeZone': capture('WRITE', { timeZone: 'Europe/Lisbon' }),
  'Mutation.checkpoint': capture('WRITE', {}),
  'Mutation.chat': capture('READ WRITE', { message: 'Where do I work?' }),
  'Mutation.seedCoreFact': capture('ADMIN WRITE', { text: 'I speak Welsh.' }),
  'Mutation.grantConsent': capture('WRITE|ADMIN', { purpose: 'support' }),
  'Mutation.withdrawConsent': capture('WRITE|ADMIN', { purpose: 'support', category: 'religion' }),
  'Mutation.mergeEntities': input('READ WRITE', ({ entity, other }) => ({ id: other, into: entity })),
  'Mutation.splitEntity': input('READ WRITE', ({ entity }) => ({ id: entity, alias: 'Quarrytown' })),
  'Mutation.archiveMemory': onMemory('WRITE'),
  'Mutation.restoreMemory': onMemory('WRITE'),
  'Mutation.pinMemory': onMemory('WRITE'),
  'Mutation.unpinMemory': onMemory('WRITE'),
  'Mutation.retainMemory': onMemory('FORGET', { until: '2999-01-01' }),
  'Mutation.promoteMemory': onMemory('ADMIN'),
  'Mutation.demoteMemory': onMemory('ADMIN|REVIEW'),
  'Mutation.editMemory': onMemory('READ WRITE', { text: 'I work at home.' }),
  'Mutation.giveFeedback': input('WRITE', ({ recall }) => ({ recall, helpful: true })),
  'Mutation.setPolicy': input('ADMIN', () => ({ yaml: YAML })),
  'Mutation.requestJobRun': input('ADMIN', () => ({ job: 'decay' })),
  'Mutation.reportGateRun': input('ADMIN', () => ({
    commit: 'a'.repeat(40),
    evidence: CHECK,
    schema: CHECK,
    migrations: CHECK,
  })),
  'Mutation.decideReview': input('REVIEW', ({ review }) => ({ id: review, approve: true })),
  'Mutation.decideReviews': input('REVIEW', ({ review }) => ({ ids: [review], approve: true })),
  'Mutation.undo': input('REVIEW', ({ undo }) => ({ target: { undo }, reason: 'a mistake' })),
  'Mutation.liftHold': input('ADMIN', ({ hold }) => ({ id: hold })),
  'Mutation.forget': input('FORGET', ({ memory }) => ({ target: { memories: [memory] }, reason: 'asked to' })),
  'Mutation.placeHold': input('ADMIN', () => ({ target: { space: SPACE }, reason: 'a dispute' })),

  'Subscription.events': inSpace('AUDIT', { after: 0 }),
  'Subscription.reviewEvents': inSpace('REVIEW', { after: 0 }),
  'Subscription.governanceEvents': inSpace('AUDIT|ADMIN|FORGET', { after: 0 }),
  'Subscription.chat': capture('READ WRITE', { message: 'Where do I work?' }),

  // The rules are tried in order, and nothing is left after this one.
  'Mutation.trainReconciler': input('ADMIN', () => ({ steps: 1, dryRun: true })),
  'Mutation.setPlan': input('OPERATOR', ({ tenant }) => ({ tenant, plan: 'team' })),
  'Mutation.eraseTenant': input('OPERATOR', ({ tenant }) => ({ tenant })),
};

const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
const fields = new Map(
  roots.flatMap((type) =>
    Object.values(type!.getFields()).map((field) => [`${type!.name}.${field.name}`, field] as const),
  ),
);
const entries = Object.entries(RULES).filter(([name]) => fields.has(name));

/** Every field that can be reached within so many steps, where a connection's `nodes` is no step. */
function everything(of: GraphQLOutputType, steps: number, aliased = false): string {
  const type = getNamedType(of);
  if (isLeafType(type)) return '';
  const select = (field: GraphQLField<unknown, unknown>): string => {
    if (isLeafType(getNamedType(field.type))) return field.args.some(isRequiredArgument) ? '' : field.name;
    if (steps === 0 || field.name === 'edges' || field.args.some(isRequiredArgument)) return '';
    const size = field.args.some(({ name }) => name === 'first') ? '(first: 2)' : '';
    return `${field.name}${size} ${everything(field.type, field.name === 'nodes' ? steps : steps - 1)}`;
  };
  const cases = isAbstractType(type) ? schema.getPossibleTypes(type) : [];
  const fields = isObjectType(type) ? Object.values(type.getFields()).map(select).filter(Boolean) : [];
  // The types of an interface may have fields of one name that differ.
  const own = fields.map((field) => (aliased ? `${type.name}_${/^\w+/.exec(field)?.[0]}: ${field}` : field));
  return `{ __typename ${own.join(' ')} ${cases.map((one) => `... on ${one.name} ${everything(one, steps, type.name === 'Node')}`).join(' ')} }`;
}

let owner: TestClient & { tenant: string };
let ids: Ids;
/** Keys with every permission: another tenant's, and one for another space. Silence is a right answer to them. */
const strangers = new Set<string>();
const keys = new Map<string, Promise<string>>();

/** The error's code, if any, and all of the answer as text. */
async function ask(key: string, name: string, steps = 2, args = RULES[name]!.args?.(ids) ?? {}) {
  const field = fields.get(name)!;
  const operation = name.slice(0, name.indexOf('.')).toLowerCase();
  const given = field.args.filter((arg) => arg.name in args);
  const list = (each: (arg: (typeof given)[number]) => string) => (given.length > 0 ? `(${given.map(each)})` : '');
  const query = `${operation} ${list((arg) => `$${arg.name}: ${arg.type}`)} {
    ${field.name} ${list((arg) => `${arg.name}: $${arg.name}`)} ${everything(field.type, steps)} }`;
  if (operation !== 'subscription') {
    const answer = await clientFor(service.url, key).raw(query, args);
    return { code: answer.errors?.[0].extensions.code, text: JSON.stringify(answer) };
  }
  const socket = await connect({ url: service.url, key });
  const quiet = new Promise<unknown[]>((resolve) => setTimeout(resolve, 1_500, []).unref());
  const first = socket.subscribe(query, args).until(1);
  const outcome = await Promise.race(strangers.has(key) ? [first, quiet] : [first]).then(
    (received) => ({ code: undefined, text: JSON.stringify(received) }),
    (error) => ({ code: error.code, text: error.message as string }),
  );
  await socket.close();
  return outcome;
}

function keyWithout(...dropped: string[]): Promise<string> {
  const name = dropped.join();
  const permissions: Permission[] = PERMISSIONS.filter((permission) => !dropped.includes(permission));
  return keys.get(name) ?? keys.set(name, owner.newKey(permissions)).get(name)!;
}

beforeAll(async () => {
  owner = await service.tenant();
  const remember = async (text: string) =>
    (await owner.remember(text, { space: SPACE, externalId: text, metadata: { port: 'Zanzibar' } })).at(-1).memory.id;
  const memory = await remember('I work at Zanzibar Labs.');
  await remember('I live in Quarrytown.');
  await remember('I was diagnosed with diabetes in Zanzibar.');
  for (const conversation of ['a', 'undone'])
    await owner.say('The Zanzibar ferry is late.', { space: SPACE, conversation });
  const entities = await owner.entities();
  const hold = { target: { memory: await remember('I collect maps of Zanzibar.') }, reason: 'a dispute' };
  ids = {
    tenant: owner.tenant,
    memory,
    entity: entities.find(({ name }) => CANARY.test(name)).id,
    other: entities.find(({ name }) => name === 'Quarrytown').id,
    review: (await owner.reviews())[0].id,
    recall: (await owner.recall('Where do I work?', { spaces: [SPACE] })).id,
    key: (await owner.mutate('createKey', { name: 'key', permissions: ['READ'], spaces: [SPACE] }, 'id')).id,
    erasure: (await owner.forget({ memories: [await remember('I play the oboe.')] })).id,
    undo: (
      await owner.mutate(
        'undo',
        { target: { conversation: { space: SPACE, name: 'undone' } }, reason: 'a mistake' },
        'id',
      )
    ).id,
    hold: (await owner.mutate('placeHold', hold, 'id')).id,
  };
  strangers.add((await service.tenant()).key).add(await owner.newKey([...PERMISSIONS], { spaces: ['neighbour'] }));
}, 120_000);

test('every root field has a rule', () => {
  const advice = [...fields.keys()]
    .filter((name) => !(name in RULES))
    .map(
      (name) =>
        `Add '${name}' to RULES in api/permissions.test.ts: what it needs, and arguments that name the victim's things.`,
    );
  expect(advice).toEqual([]);
  expect(Object.keys(RULES).filter((name) => !fields.has(name))).toEqual([]);
});

describe.each(entries)('%s', (name, { needs, args }) => {
  test('is refused without its permission', async () => {
    if (!name.startsWith('Subscription'))
      expect(await ask('unknown', name, 0)).toMatchObject({ code: 'UNAUTHENTICATED' });
    if (needs === 'ANYONE') return;
    const lacking = await Promise.all(
      needs
        .split(' ')
        .filter(Boolean)
        .map((one) => keyWithout(...one.split('|'))),
    );
    if (needs !== 'OPERATOR' && !name.startsWith('Subscription')) lacking.push(service.operatorKey);
    for (const key of lacking) expect(await ask(key, name, 0)).toMatchObject({ code: 'FORBIDDEN' });
  });

  test('shows and changes nothing of another tenant or space', async () => {
    const named = args?.(ids) ?? {};
    const { space, ...unnamed } = named as { space?: string };
    const hidden = Object.values(ids).filter((id) => id !== ids.tenant && !JSON.stringify(named).includes(id));
    const before = await owner.position();
    for (const key of strangers) {
      for (const given of space && name.startsWith('Query') ? [named, unnamed] : [named]) {
        const { code, text } = await ask(key, name, 1, given);
        expect([undefined, 'FORBIDDEN', 'NOT_FOUND', 'BAD_USER_INPUT']).toContain(code);
        expect(text).not.toMatch(CANARY);
        expect(hidden.filter((id) => text.includes(id))).toEqual([]);
        if ('id' in named) expect(text).toContain(':null}');
      }
    }
    expect(await owner.position()).toBe(before);
  });
});

test('no path shows content to a credential without READ or REVIEW', async () => {
  const key = await keyWithout('READ', 'REVIEW');
  for (const [name] of entries.filter(([name]) => name.startsWith('Query'))) {
    const { code, text } = await ask(key, name);
    expect([name, code ?? 'FORBIDDEN', CANARY.test(text)]).toEqual([name, 'FORBIDDEN', false]);
  }
});

test('no path shows what is pending to a credential without REVIEW', async () => {
  const key = await keyWithout('REVIEW');
  for (const [name] of entries.filter(([name]) => name.startsWith('Query'))) {
    const { code, text } = await ask(key, name);
    expect([name, code ?? 'FORBIDDEN', text.includes('diabetes')]).toEqual([name, 'FORBIDDEN', false]);
  }
});

// Last, since it changes things. It shows that the refusals above were not for a mistake in the arguments.
test('each answers whoever is entitled to it', async () => {
  expect((await ask(owner.key, 'Query.memories')).text).toMatch(CANARY);
  for (const [name, { needs }] of entries) {
    if (name === 'Mutation.eraseTenant') {
      for (const hold of (await owner.gql('{ holds { nodes { id } } }')).nodes)
        await owner.mutate('liftHold', hold, 'id');
    }
    const { code, text } = await ask(needs === 'OPERATOR' ? service.operatorKey : owner.key, name, 1);
    expect([name, code && text]).toEqual([name, undefined]);
  }
}, 120_000);
