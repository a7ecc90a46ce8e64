import { describe, expect, test } from '@jest/globals';
import seedrandom from 'seedrandom';
import { sha256 } from '../../../base/ids.ts';
import { DEFAULT_POLICY } from '../../../policy/file/index.ts';
import { renderFact } from '../../../reading/extract/index.ts';
import { decideFact } from '../../../rules/capture/decide-fact.ts';
import { spaceStateOf } from '../../../rules/capture/standing.ts';
import { Journal } from '../../../rules/journal.ts';
import { choose } from '../../../rules/reconciler/network.ts';
import { FEATURES } from '../../../rules/reconciler/situation.ts';
import { play } from './episode.ts';
import { generatedEpisode, HELD_OUT, TRAINING } from './generated.ts';
import { advantages, GRPO, lossOn, optimise, untrained } from './grpo.ts';
import { compare, learn } from './index.ts';
import { wordedEpisode } from './worded.ts';

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

function episodes(count, make) {
  const random = seedrandom.alea('test');
  return Array.from({ length: count }, () => make(random));
}

/** Takes every open choice in turn, as no trained network would. */
function erratic(seed) {
  const random = seedrandom.alea(seed);
  const network = untrained(random);
  return { ...network, output: network.output.map((unit) => unit.map(() => 2 * random() - 1)) };
}

describe('the objective', () => {
  const reference = untrained(seedrandom.alea('reference'));
  const situation = { features: Object.keys(FEATURES).map(() => 0.5), options: { ADD: {}, NOOP: {} } };

  /** The loss of one sample of ADD, and its slope along ADD's bias, where ADD has the chance `now` and had `then`. */
  function lossAt(now, then, advantage) {
    const output = reference.output.map((unit, choice) => unit.with(-1, choice === 0 ? Math.log(now / (1 - now)) : 0));
    const samples = [{ situation, choice: 0, sampled: Math.log(then), advantage, weight: 1 }];
    const { loss, slopes } = lossOn({ ...reference, output }, samples, reference);
    return { loss, slope: slopes.output[0].at(-1) };
  }

  test('has the slope along every weight that a small change of it shows', () => {
    const random = seedrandom.alea('slopes');
    const network = erratic('slopes');
    const samples = Array.from({ length: 12 }, (_, index) => ({
      situation: { features: situation.features.map(() => random()), options: { ADD: {}, UPDATE: {}, NOOP: {} } },
      choice: [0, 1, 3][index % 3],
      sampled: Math.log(0.1 + 0.5 * random()),
      advantage: 2 * random() - 1,
      weight: random(),
    }));
    const { loss, slopes } = lossOn(network, samples, reference);
    for (const layer of ['hidden', 'output']) {
      const shown = network[layer].map((unit, row) =>
        unit.map((weight, column) => {
          const nudged = { ...network, [layer]: network[layer].with(row, unit.with(column, weight + 1e-7)) };
          return expect.closeTo((lossOn(nudged, samples, reference).loss - loss) / 1e-7, 5);
        }),
      );
      expect(slopes[layer]).toEqual(shown);
    }
  });

  test('normalises rewards within their group, and learns nothing from a tie', () => {
    expect(advantages([1, 0, 0, 1])).toEqual([1, -1, -1, 1]);
    expect(advantages([0.1, 0.1, 0.1])).toEqual([0, 0, 0]);
  });

  test('follows the advantage until the ratio is clipped, and is never clipped in its own favour', () => {
    expect(lossAt(0.5, 0.5, 1).slope).toBeCloseTo(-0.5);
    expect(lossAt(0.5, 0.25, 1)).toEqual({ loss: expect.closeTo(-1 - GRPO.clip), slope: expect.closeTo(0) });
    expect(lossAt(0.5, 0.25, -1)).toEqual({ loss: expect.closeTo(2), slope: expect.closeTo(1) });
  });

  test('draws the policy back to its reference', () => {
    const { loss, slope } = lossAt(0.9, 0.9, 0);
    expect(loss).toBeCloseTo(GRPO.kl * (0.9 * Math.log(1.8) + 0.1 * Math.log(0.2)), 5);
    expect(slope).toBeGreaterThan(0);
  });
});

describe('training', () => {
  const heldOut = episodes(80, (random) => generatedEpisode(HELD_OUT, random));

  test.each([1, 2, 3])('raises the reward from seed %i, and the score on held-out episodes', async (seed) => {
    const random = seedrandom.alea(String(seed));
    const lessons = Array.from({ length: 12 }, () => generatedEpisode(TRAINING, random));
    const { network, rewards } = await optimise(12, random, () => lessons);
    expect(mean(rewards.slice(-3))).toBeGreaterThan(mean(rewards.slice(0, 3)) + 0.08);
    const before = compare('GENERATED', untrained(seedrandom.alea('any')), heldOut);
    expect(compare('GENERATED', network, heldOut).learned).toBeGreaterThan(1.2 * before.learned);
  });

  test('repeats from its seed', async () => {
    expect(await learn(7, 1, [])).toEqual(await learn(7, 1, []));
  });

  test('learns what a tenant’s reviewers decide, whichever way they go', async () => {
    const born = { relation: 'born_on', negated: false, validFrom: null, validTo: null, confidence: 1 };
    const review = (winner, loser) => ({
      known: [{ ...born, id: 'old', object: 'old', at: '2024-01-01T00:00:00.000Z', current: true, statements: 1 }],
      steps: [
        { claim: { ...born, object: 'new', at: '2024-02-01T00:00:00.000Z', phase: 'holds' } },
        {
          question: [
            { relation: 'born_on', object: winner, truth: 'holds' },
            { relation: 'born_on', object: loser, truth: 'lacks' },
          ],
        },
      ],
    });
    for (const lesson of [review('old', 'new'), review('new', 'old')]) {
      const { network } = await learn(1, 2, Array(16).fill(lesson));
      expect(compare('REVIEWS', network, [lesson])).toMatchObject({ questions: 1, rules: 0, learned: 1 });
    }
  });
});

describe('episodes', () => {
  test('that are held out share no relation with those of training', () => {
    const relations = (list) =>
      new Set(list.flatMap(({ steps }) => steps.flatMap((s) => s.question?.[0].relation ?? [])));
    const trained = relations(episodes(100, (random) => generatedEpisode(TRAINING, random)));
    const held = relations([
      ...episodes(100, (random) => generatedEpisode(HELD_OUT, random)),
      ...episodes(10, wordedEpisode),
    ]);
    expect(held.size).toBe(HELD_OUT.topics.length);
    expect([...held].filter((relation) => trained.has(relation))).toEqual([]);
  });

  test('give features that do not depend on what the values are called', () => {
    const featuresOf = (episode) => {
      const seen = [];
      play(episode, ({ features }) => (seen.push(features), null));
      return seen;
    };
    const all = episodes(50, (random) => generatedEpisode(TRAINING, random));
    const renamed = all.map(({ known, steps }) => ({
      known,
      steps: steps.flatMap(({ claim }) => (claim ? [{ claim: { ...claim, object: sha256(claim.object) } }] : [])),
    }));
    expect(all.flatMap(featuresOf).length).toBeGreaterThan(50);
    expect(renamed.map(featuresOf)).toEqual(all.map(featuresOf));
  });

  /** The facts that the product's own `decideFact` leaves. */
  function decided({ steps }, network) {
    const scope = { tenant: 'tenant', actor: 'key' };
    const id = sha256('weights', scope.tenant).slice(0, 32);
    const journal = new Journal([{ kind: 'weights', id, state: { hash: 'hash', network } }]);
    const policy = { ...DEFAULT_POLICY, reconciler: { use: network ? 'learned' : 'rules' } };
    let ids = 0;
    const newId = () => String(ids++).padStart(32, '0');
    const spaceState = spaceStateOf({ journal, scope, policy, now: '2100-01-01T00:00:00.000Z', newId }, 'space');
    for (const { relation, object, negated, phase, at, ...rest } of steps.flatMap(({ claim }) => claim ?? [])) {
      const triple = { subject: 'user', relation, object: `Zor${object}`, negated };
      const proposal = { ...rest, text: renderFact(triple, phase), claims: [{ triple, phase }], atomic: true };
      const source = { state: { type: 'message', role: 'USER', trusted: true, at } };
      const event = journal.emit({ type: 'source.received', space: 'space' });
      decideFact(
        spaceState,
        { ...proposal, kind: 'SEMANTIC', categories: [], extractor: {}, leansOn: [], cue: null },
        { source, event, passage: null, labelCategories: [] },
      );
    }
    return journal
      .all('memory')
      .map(({ state, content }) => [content.triples[0].object, state.status === 'ACTIVE', state.statements, state.at]);
  }

  test.each([
    ['the rules', null],
    ['one network', erratic('a')],
    ['another network', erratic('b')],
  ])('leave the facts that capture would, under %s', (_, network) => {
    for (const episode of episodes(60, (random) => generatedEpisode(HELD_OUT, random))) {
      const { store } = play(episode, (s) => (network && s.rules !== 'CONFLICT' ? choose(network, s) : null));
      expect(store.map((fact) => [`Zor${fact.object}`, fact.active, fact.statements, fact.at])).toEqual(
        decided(episode, network),
      );
    }
  });
});
