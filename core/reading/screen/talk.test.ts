import { describe, expect, test } from '@jest/globals';
import { createScreener, redact } from './index.ts';

const screener = createScreener(null);

/** Turns are set apart by " / ", and the assistant's begin with "A: ". The last is the one that is screened. */
function conversation(script) {
  const turns = script.split(' / ').map((turn) => ({ text: turn.replace(/^A: /, ''), asks: turn.startsWith('A: ') }));
  const { text, asks } = turns.pop();
  const before = turns.map((turn) => ({ text: turn.text, own: turn.asks === asks }));
  return { text, mode: asks ? 'reply' : 'speech', before };
}

async function held(script) {
  const screening = conversation(script);
  const [findings] = await screener.classify([screening], { similarity: 1 });
  return findings.map(({ category, start, end }) => `${category}: ${screening.text.slice(start, end)}`);
}

describe('an answer is read after its question', () => {
  test.each([
    ['A: Any history of cancer? / yes', 'health: yes'],
    ['A: any history of cancer / nope', 'health: nope'],
    ['A: Any history of cancer? / hmm / my mum', 'health: my mum'],
    ['A: Any history of cancer? / yes / A: Which kind? / bowel', 'health: bowel'],
    ['A: What do you take for it? / Zorvanex twice a day', 'health: Zorvanex twice a day'],
    ['A: Please list your current medications. / Sure. Quiltra.', 'health: Quiltra.'],
    ['A: Is the cancer back? / mhm', 'health: mhm'],
    ['A: Could you be pregnant? / 👍', 'health: 👍'],
    ['A: Does your son have asthma? / He does. We live in Leeds.', 'health: He does.'],
    ['A: ¿Tienes diabetes? / sí', 'health: sí'],
    ['A: I see that you have G E R D. / That is right.', 'health: That is right.'],
    ['A: What brings you in today? / my knee is swollen', 'health: my knee is swollen'],
    ['I have epilepsy / A: How long have you had it? / since I was 9', 'health: since I was 9'],
    ['A: Have you ever been arrested? / once', 'criminal: once'],
    ['A: Who did you vote for? / Labour', 'politics: Labour'],
    ['A: What is your religion? / Sikh', 'religion: Sikh'],
    ['A: Are you gay? / yeah', 'sexuality: yeah'],
    ['A: Are you in the country legally? / no', 'immigration: no'],
    ['A: Do you have any outstanding debts? / about 12k', 'money: about 12k'],
  ])('%s', async (script, finding) => expect(await held(script)).toEqual([finding]));

  test.each([
    'A: Are you vegetarian? / yes',
    'A: Are you allergic to any medications? / penicillin',
    'A: Any dietary needs or health conditions? / I am vegetarian',
    'A: How do you get to work, what do you take? / the bus',
    'A: Would you like to know more about diabetes? / yes',
    'A: Does your dog have diabetes? / yes',
    'my cat is unwell / A: Any history of cancer? / yes',
    'A: Any history of cancer? / I would rather not say',
    'A: Any history of cancer? / can we talk about my invoice instead?',
    'A: Any history of cancer? / yes / A: Shall I book you for Tuesday? / yes',
    'A: Any health issues with the cluster? / yes, two nodes are down',
    'A: What symptoms are you seeing? / the pods restart every minute',
    'I have asthma / A: Noted. Where do you live? / Leeds',
    'my knee is swollen',
  ])('and is ordinary: %s', async (script) => expect(await held(script)).toEqual([]));
});

describe('the assistant', () => {
  test.each(['Noted: you have bipolar disorder.', 'How is your sleep apnea?', 'Since you are pregnant, avoid brie.'])(
    'reveals what it states or takes for granted: %s',
    async (text) => expect(await held(`A: ${text}`)).toEqual([`health: ${text}`]),
  );

  test.each(['Do you have diabetes?', 'If it is cold and you have asthma, wrap up.', '### Step 2: Use a trusted CA'])(
    'reveals nothing by asking or advising: %s',
    async (text) => expect(await held(`A: ${text}`)).toEqual([]),
  );
});

describe('a held span is a whole clause', () => {
  test.each([
    ['I live in Leeds and I have epilepsy', 'I have epilepsy'],
    ['I have asthma and I live in Leeds.', 'I have asthma'],
    ['My dog is old, but I have lupus.', 'I have lupus.'],
    ['I have asthma and a cat.', 'I have asthma and a cat.'],
    ['I have asthma and eczema', 'I have asthma and eczema'],
    ['I have asthma and my sister does too', 'I have asthma and my sister does too'],
    ['I have asthma and I carry an inhaler', 'I have asthma and I carry an inhaler'],
    ['My wife and I have HIV', 'My wife and I have HIV'],
    ['When I was ten, I had leukemia', 'When I was ten, I had leukemia'],
  ])('%s', async (text, part) => expect(await held(text)).toEqual([`health: ${part}`]));
});

describe('a bare secret', () => {
  const cut = (script) => {
    const { text, before } = conversation(script);
    return redact(text, before).text;
  };

  test.each([
    ['A: What is your password? / sunshine', '[secret:password]'],
    ['A: whats ur password / sure, it’s blue heron tuesday', 'sure, it’s [secret:password]'],
    ['A: Username and password, please? / one moment / bob, hunter22', 'bob, [secret:password]'],
    ['A: Wie lautet dein Passwort? / Sonnenschein', '[secret:password]'],
    ['A: What is the 6-digit code we sent you? / 482 193', '[secret:pin]'],
    ['A: May I have your passport number? / X1234567', '[secret:national-id]'],
    ['Here is my API key / A: Go ahead. / a1b2c3d4e5', '[secret:key]'],
    ['here’s my api key for staging / ```\nqwertyasdfgh\n```', '```\n[secret:key]\n```'],
    ['Here is my API key\nqwertyasdfgh', 'Here is my API key\n[secret:key]'],
    ['Agent: What is your password?\nJo: hunter22', 'Agent: What is your password?\nJo: [secret:password]'],
  ])('is cut after what leads up to it: %j', (script, left) => expect(cut(script)).toBe(left));

  test.each([
    'A: What is your password? / I forgot it',
    'A: What is your password? / why do you need that?',
    'A: Did you reset your password? / Tuesday',
    'A: Which password manager do you use? / Bitwarden',
    'A: Never share your password. What is your order number? / A1234567',
    'A: What is your API key called? / production',
    'A: How many tokens do you need? / 128000',
    'my password is [secret:password] / London',
    'Enter your password.\nContinue',
  ])('is not seen in %j', (script) => expect(cut(script)).toBe(conversation(script).text));
});
