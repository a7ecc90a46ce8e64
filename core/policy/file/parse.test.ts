import { describe, expect, test } from '@jest/globals';
import { DEFAULT_POLICY, parsePolicy, policyHash, PRESETS, presetYaml } from './index.ts';

describe('a policy file', () => {
  test.each(PRESETS)('written out for the %s preset means that preset', (preset) => {
    expect(parsePolicy(presetYaml(preset))).toEqual(parsePolicy(`preset: ${preset}`));
  });

  test('holds sensitive statements by default, and only planted instructions when personal', () => {
    expect(DEFAULT_POLICY.categories).toMatchObject({ health: 'hold', injection: 'hold', email: 'keep' });
    expect(parsePolicy('preset: personal').categories).toMatchObject({ health: 'keep', injection: 'hold' });
    expect(parsePolicy('preset: strict').admission.newFacts).toBe('quarantine');
  });

  test('gives only what differs from its preset', () => {
    const policy = parsePolicy(
      'preset: strict\ncategories:\n  phone: block\ndecay:\n  EPISODIC: { afterDays: 10 }\naudit:\n',
    );
    expect(policy.categories).toMatchObject({ phone: 'block', health: 'hold' });
    expect(policy.decay.EPISODIC).toEqual({ afterDays: 10, archiveAfterDays: null });
    expect(policy.audit).toEqual({ reads: false });
  });

  test("replaces the preset's audiences, so that one can be removed", () => {
    expect(parsePolicy('audiences: { support: normal }').audiences).toEqual({ support: 'NORMAL' });
  });

  test('hashes alike however it was saved, and differently once a setting changes', () => {
    const hash = policyHash(parsePolicy('preset: strict\ncategories:\n  money: block\n'));
    expect(hash).toMatch(/^[0-9a-f]{64}$/);
    const saved = '\ufeff# ours\r\ncategories:\r\n  money:\u00a0BLOCK\r\n\r\npreset: Strict';
    expect(policyHash(parsePolicy(saved))).toBe(hash);
    expect(policyHash(parsePolicy('preset: strict'))).not.toBe(hash);
  });

  const laughs = [
    'a: &a [x, x, x, x, x, x, x, x]',
    ...[...'bcdefg'].map((name, at) => `${name}: &${name} [${`*${'abcdef'[at]}, `.repeat(9)}]`),
  ];

  test.each([
    ['categories:\n  helth: hold', /line 2: "categories.helth" is not a setting .*health/],
    ['\nadmission:\n  minConfidence: 70', /line 3: "admission.minConfidence" must be a number from 0 to 1/],
    ['retention:\n  - days: 30\n  - kind: EPISODIC', /line 3: "retention\[1\].days" must be a whole number/],
    ['decay:\n  PROJECT: { afterDays: 400, archiveAfterDays: 180 }', /line 2: "decay.PROJECT" would archive/],
    ['preset: lax', /line 1: "preset" must be one of default, personal, strict/],
    ['version: 2', /line 1: "version" must be 1/],
    ['preset: strict\npreset: personal', /line 2: Map keys must be unique/],
    ['audit:\n\treads: true', /line 2: Tabs/],
    ['preset: strict\n---\npreset: personal', /line 2: a second document/],
    ['constructor: 1', /"constructor" is not a setting/],
    ['```yaml\npreset: strict\n```', /Markdown fence/],
    ['# nothing', /empty/],
    ['- preset', /must be settings/],
    [laughs.join('\n'), /alias/],
    ['['.repeat(20_000), /not valid/],
    ['#'.repeat(70_000), /longer than 65536/],
  ])('is refused with its line and cause (%#)', (yaml, message) => {
    const refusal = { code: 'BAD_USER_INPUT', message: expect.stringMatching(message) };
    expect(() => parsePolicy(yaml)).toThrow(expect.objectContaining(refusal));
  });
});
