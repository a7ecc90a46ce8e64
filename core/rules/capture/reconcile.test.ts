import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { type Claim, type Known, reconcile, rivalRelations } from './reconcile.ts';

const year = (n: number) => new Date(Date.UTC(n, 5)).toISOString();
const base = { negated: false, validFrom: null, validTo: null, confidence: 0.9 };
const claim = (relation: string, object: string, more: Partial<Claim> = {}): Claim => ({
  ...base,
  relation,
  object,
  phase: 'holds',
  at: year(2024),
  ...more,
});
const fact = (relation: string, object: string, more: Partial<Known> = {}): Known => ({
  ...base,
  id: object,
  relation,
  object,
  current: true,
  at: year(2023),
  ...more,
});
const adds = (...closes: string[]) => ({ op: 'add', closes });

describe('a repeated claim', () => {
  test('merges, whether it is older or newer', () => {
    for (const at of [year(2020), year(2024)]) {
      expect(reconcile(claim('lives_in', 'riga', { at }), [fact('lives_in', 'riga')])).toEqual({
        op: 'merge',
        into: 'riga',
      });
    }
  });

  test('is new again once its fact was superseded', () => {
    const known = [
      fact('lives_in', 'riga', { current: false, at: year(2020), validTo: year(2023) }),
      fact('lives_in', 'lima'),
    ];
    expect(reconcile(claim('lives_in', 'riga'), known)).toEqual(adds('lima'));
  });

  test('does not merge into a fact that had ended', () => {
    expect(reconcile(claim('plays', 'go'), [fact('plays', 'go', { validTo: year(2023) })])).toEqual(adds('go'));
  });

  test('merges into a stronger one, and replaces a weaker one', () => {
    expect(reconcile(claim('likes', 'figs', { negated: true }), [fact('dislikes', 'figs')])).toEqual({
      op: 'merge',
      into: 'figs',
    });
    expect(reconcile(claim('dislikes', 'figs'), [fact('likes', 'figs', { negated: true })])).toEqual(adds('figs'));
  });
});

describe('another value', () => {
  test.each(['lives_in', 'works_at', 'has_manager', 'favourite_tree', 'hat_size_is'])(
    'replaces the last for %s',
    (relation) => {
      expect(reconcile(claim(relation, 'b'), [fact(relation, 'a')])).toEqual(adds('a'));
    },
  );

  test.each(['likes', 'allergic_to', 'has_sister', 'whittles', 'has_visited'])(
    'joins the others for %s',
    (relation) => {
      expect(reconcile(claim(relation, 'b'), [fact(relation, 'a')])).toEqual(adds());
    },
  );

  test('is the newer of two said at the same moment', () => {
    expect(reconcile(claim('lives_in', 'lima', { at: year(2023) }), [fact('lives_in', 'riga')])).toEqual(adds('riga'));
  });

  test('leaves the present one alone when it is denied or in the past', () => {
    expect(reconcile(claim('lives_in', 'lima', { negated: true }), [fact('lives_in', 'riga')])).toEqual(adds());
    expect(reconcile(claim('lives_in', 'lima', { phase: 'ended' }), [fact('lives_in', 'riga')])).toEqual(adds());
  });
});

describe('a denial', () => {
  test('retracts only its own object', () => {
    expect(
      reconcile(claim('likes', 'figs', { negated: true }), [fact('likes', 'figs'), fact('likes', 'plums')]),
    ).toEqual(adds('figs'));
  });

  test.each([
    ['dislikes', false, 'likes'],
    ['likes', false, 'dislikes'],
    ['does', true, 'drinks'],
    ['works_at', true, 'also_works_at'],
    ['in_relationship_with', true, 'has_boyfriend'],
  ])('by %s (negated: %s) retracts %s', (relation, negated, other) => {
    expect(rivalRelations(relation)).toContain(other);
    expect(reconcile(claim(relation, 'x', { negated }), [fact(other, 'x')])).toEqual(adds('x'));
  });

  test('of the narrower relation leaves the broader', () => {
    expect(reconcile(claim('drives', 'van', { negated: true }), [fact('has', 'van')])).toEqual(adds());
  });

  test('adds nothing where the fact is already history', () => {
    expect(reconcile(claim('works_at', 'a', { phase: 'ended' }), [fact('works_at', 'a', { current: false })])).toEqual({
      op: 'ignore',
    });
  });

  test('of an earlier spell leaves the present one', () => {
    const earlier = claim('lives_in', 'riga', { phase: 'ended', validFrom: year(2005), validTo: year(2008) });
    expect(reconcile(earlier, [fact('lives_in', 'riga', { validFrom: year(2020) })])).toEqual(adds());
  });
});

describe('history', () => {
  test('takes a late message, under the statement that came next', () => {
    const known = [fact('lives_in', 'lima'), fact('lives_in', 'riga', { at: year(2021), current: false })];
    expect(reconcile(claim('lives_in', 'oslo', { at: year(2019) }), known)).toEqual({
      op: 'history',
      supersededBy: 'riga',
    });
  });

  test('takes a move that is dated before the present home', () => {
    const move = claim('lives_in', 'oslo', { phase: 'began', validFrom: year(2010) });
    for (const validFrom of [year(2015), null]) {
      expect(reconcile(move, [fact('lives_in', 'lima', { validFrom })])).toEqual({
        op: 'history',
        supersededBy: 'lima',
      });
    }
  });

  test('does not take a recent move', () => {
    const move = claim('lives_in', 'oslo', { phase: 'began', validFrom: '2024-05-01T00:00:00.000Z' });
    expect(reconcile(move, [fact('lives_in', 'lima', { at: year(2024) })])).toEqual(adds('lima'));
  });
});

describe('a conflict opens', () => {
  test('over what cannot change, unless it is said as a correction', () => {
    expect(reconcile(claim('born_on', 'b'), [fact('born_on', 'a')])).toEqual({ op: 'conflict', against: 'a' });
    expect(reconcile(claim('born_on', 'b', { phase: 'began' }), [fact('born_on', 'a')])).toEqual(adds('a'));
  });

  test('where both claim the same years', () => {
    const known = [fact('lives_in', 'lima', { validFrom: year(2020) })];
    expect(reconcile(claim('lives_in', 'oslo', { validFrom: year(2012) }), known)).toEqual({
      op: 'conflict',
      against: 'lima',
    });
  });

  test('where the claim is far less sure', () => {
    expect(reconcile(claim('lives_in', 'oslo', { confidence: 0.5 }), [fact('lives_in', 'lima')])).toEqual({
      op: 'conflict',
      against: 'lima',
    });
  });
});

test('in whatever order statements arrive, the last one said is the only one current', () => {
  const said = fc.uniqueArray(fc.tuple(fc.integer({ min: 2000, max: 2024 }), fc.constantFrom('a', 'b', 'c')), {
    minLength: 1,
    selector: ([when]) => when,
  });
  fc.assert(
    fc.property(said, (statements) => {
      const known: Known[] = [];
      for (const [when, object] of statements) {
        const at = year(when);
        const ruling = reconcile(claim('lives_in', object, { at }), known);
        for (const other of known) {
          if (ruling.op === 'merge' && ruling.into === other.id && other.at < at) other.at = at;
          if (ruling.op === 'add' && ruling.closes.includes(other.id)) other.current = false;
        }
        if (ruling.op !== 'merge') known.push(fact('lives_in', object, { id: at, at, current: ruling.op === 'add' }));
      }
      const last = statements.toSorted(([a], [b]) => a - b).at(-1);
      expect(known.filter(({ current }) => current).map(({ object }) => object)).toEqual([last?.[1]]);
    }),
    { seed: 4 },
  );
});
