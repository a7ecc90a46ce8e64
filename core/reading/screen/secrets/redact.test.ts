import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { redact, redactJson } from './index.ts';

const SEEDED = { seed: 5, numRuns: 300 };
const KEY = ['ghp', 'q7Lm2Xc9Vb4Nz8Rt1Yw6Kd3Hs5Gf0Jp2Ae9U'].join('_');
const CARD = ['4012', '8888', '8888', '1881'].join(' ');
const IBAN = ['GB82', 'WEST', '1234', '5698', '7654', '32'].join(' ');
const PASSWORD = ['Tq7', 'vex!', 'Lm42'].join('');
const PEM = (edge) => `-----${edge} RSA ${'PRIVATE'} KEY-----`;
const BODY = Buffer.from('not a key, only its shape. '.repeat(3)).toString('base64');

describe('redact', () => {
  test.each([
    ['café 👩‍👩‍👧 %, ｏｋ', KEY, 'key'],
    ['pay with % 09/29', CARD, 'card'],
    ['to % by friday', IBAN, 'iban'],
    ['my password is % if you need it', 'blue heron tuesday', 'password'],
    ['the password is "%".', 'it is not here', 'password'],
    ['mysql -u root -p% shop', PASSWORD, 'password'],
    ['Server=db;Password=%;Encrypt=true', PASSWORD, 'password'],
    ['amqp://app:%@mq.example.com/a', 'p@ss/w#rd', 'password'],
    ['https://example.com/?token=%&page=2', 'c81e728d9d4c2f636f06', 'token'],
    ['密码是%，别忘了', PASSWORD, 'password'],
    ['my PIN is %.', '7391', 'pin'],
    ['DNI % caducado', '12345678Z', 'national-id'],
    ['before\n%\nafter', [PEM('BEGIN'), BODY, 'abc=', PEM('END')].join('\n'), 'private-key'],
    ['%\nand the paste stopped there', [PEM('BEGIN'), BODY].join('\n'), 'private-key'],
  ])('cuts the secret, and nothing else, from %j', (template, secret, kind) => {
    const around = (middle) => template.replace('%', () => middle);
    expect(redact(around(secret))).toEqual({ text: around(`[secret:${kind}]`), secrets: [kind] });
  });

  test.each([CARD.replace(/1$/, '2'), IBAN.replace('82', '83'), `order number ${CARD}`])(
    'leaves %j, which fails its checksum or is called something else',
    (text) => expect(redact(text)).toEqual({ text, secrets: [] }),
  );

  test('cuts a secret from a long text wherever it stands, and the same as from a short one', () => {
    const lines = [`pay with ${CARD} now`, 'my password is blue heron tuesday', `order number ${CARD}`];
    const said = `\n${lines.join('\n')}\nmy api key is ${'Xk29fLq0Zr'.repeat(400)}\n`;
    const short = redact(said);
    expect(short.secrets).toEqual(['card', 'password', 'key']);
    for (let lead = 49_880; lead <= 50_000; lead += 12) {
      const filler = 'and so on. '.repeat(5_000).slice(0, lead);
      expect(redact(filler + said + filler)).toEqual({ ...short, text: filler + short.text + filler });
    }
  });

  test('sees through look-alike, full-width and invisible characters', () => {
    const twins = { a: 'а', c: 'с', e: 'е', p: 'р', H: 'Н', K: 'Κ', A: 'Α', X: 'Х' };
    const disguises = [
      (c) => c,
      (c) => twins[c] ?? c,
      (c) => (c === ' ' ? '\u00a0' : String.fromCharCode(c.charCodeAt(0) + 0xfee0)),
      (c) => `\u200b${c}`,
      (c) => `\u{e0041}${c}`,
    ];
    const choices = fc.array(fc.constantFrom(...disguises), { minLength: 40, maxLength: 40 });
    fc.assert(
      fc.property(fc.constantFrom(KEY, CARD, IBAN), choices, (secret, chosen) => {
        const disguised = secret[0] + [...secret.slice(1)].map((c, at) => chosen[at](c)).join('');
        expect(redact(`naïve ${disguised} 好`).text).toMatch(/^naïve \[secret:[a-z]+\] 好$/);
      }),
      SEEDED,
    );
  });

  test('changes nothing the second time, and names one kind for each marker', () => {
    const pieces = [
      'password',
      'token',
      'pin',
      ' is ',
      ': ',
      '=',
      '"',
      ' ',
      '\n',
      'login',
      'otter',
      '4821',
      '\u200b',
      '密码',
    ];
    const piece = fc.oneof(fc.constantFrom(...pieces, KEY, CARD, PASSWORD), fc.string({ maxLength: 3 }));
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 14 }), (parts) => {
        const { text, secrets } = redact(parts.join(''));
        expect(redact(text)).toEqual({ text, secrets: [] });
        expect(text.match(/(?<=\[secret:)[a-z-]+/g) ?? []).toEqual(secrets);
      }),
      { ...SEEDED, numRuns: 2000 },
    );
  });

  test('finds a secret at the end of the longest document', () => {
    const prose = 'The harbour café opens at nine. '.repeat(62_000);
    expect(redact(prose + KEY).text === `${prose}[secret:key]`).toBe(true);
  });
});

describe('redactJson', () => {
  test('cuts secrets from strings, numbers, keys and whatever a key calls a secret', () => {
    const { value, secrets } = redactJson({
      db: { password: 'otter', port: 5432, passwords: ['heron', 1234] },
      note: [`use ${KEY}`, null, true],
      paid: Number(CARD.replaceAll(' ', '')),
      passport_number: 'X1234567',
      env: [{ name: 'DB_PASSWORD', value: 'otter' }],
      [KEY]: 1,
      [`${KEY}x`]: 2,
    });
    expect(value).toEqual({
      db: { password: '[secret:password]', port: 5432, passwords: ['[secret:password]', '[secret:password]'] },
      note: ['use [secret:key]', null, true],
      paid: '[secret:card]',
      passport_number: '[secret:national-id]',
      env: [{ name: 'DB_PASSWORD', value: '[secret:password]' }],
      '[secret:key]': 1,
      '[secret:key] (2)': 2,
    });
    expect(secrets).toHaveLength(9);
    expect(redactJson(value)).toEqual({ value, secrets: [] });
  });

  test('leaves ordinary metadata as it was', () => {
    const value = JSON.parse(
      '{"key":"theme","tokens":812,"session":"session_12","sessionId":"chat-2024-11","at":1718000000000,"hasPassword":true,"__proto__":{"a":1}}',
    );
    const redacted = redactJson(value);
    expect([JSON.stringify(redacted.value), redacted.secrets]).toEqual([JSON.stringify(value), []]);
  });
});
