import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { covers } from '../../../base/spans.ts';
import { extractByRules } from '../index.ts';
import type { Turn } from '../types.ts';

/** The facts of the last turn. `||` parts the turns, and one that starts with "A: " is the assistant's. */
function candidatesOf(talk: string) {
  const turns = talk.split(' || ').map((turn): Turn => ({
    text: turn.replace(/^A: /, '').replaceAll('¶', '\n'),
    role: turn.startsWith('A: ') ? 'ASSISTANT' : 'USER',
    speaker: null,
  }));
  const { text } = turns.pop()!;
  return extractByRules({
    text,
    mode: 'speech',
    speaker: null,
    title: null,
    at: '2026-03-10T10:00:00.000Z',
    before: turns,
  }).candidates;
}

const TALK = {
  'a fact is its clause': `
    I drink coffee only before noon on weekdays. => User drinks coffee only before noon on weekdays
    We use Stripe for payments, but only in test mode => User and others use Stripe for payments, but only in test mode
    I'm vegetarian except when I'm travelling => User is vegetarian except when User is travelling
    I keep the freezer at -18 degrees => User keeps the freezer at -18 degrees
    My budget is $1,200/month (max). => User's budget is $1,200/month (max)
    when i m stressed , i overeat. => When User is stressed, User overeats
    i don t walk my dog in the rain lol => User doesn't walk their dog in the rain
    The dev server runs on port 8080 now. => The dev server runs on port 8080 now
    finally fixed the wobbly shelf => User finally fixed the wobbly shelf
    I used to live in Riga and work at Norvane => User used to live in Riga | User used to work at Norvane
    Nell, my sister, works at Shell => User's sister is Nell | Nell works at Shell
    The link between Law and Economics fascinates me => The link between Law and Economics fascinates User
    my smoothie recipe calls for banana, lemon and mango => User's smoothie recipe calls for banana, lemon and mango
    I'm ready to start "The Expanse." => User is ready to start "The Expanse"
    I want to make sure I'm using the debugger correctly =>
    it's fun to compete as long as I am with friends =>
    The owners took notice and started to sell pies => The owners took notice and started to sell pies
    what should I cook tonight since I'm vegan? => User is vegan
    When I ask about deadlines, always give me the date => User's standing instruction is: when User asks about deadlines, always give User the date
    if I ask about prices answer in euros => User's standing instruction is: if User asks about prices answer in euros`,
  'each item of a list is a fact': `
    i drink tea and coffee only before noon => User drinks tea only before noon | User drinks coffee only before noon
    I like tea but not coffee => User likes tea | User does not like coffee
    I have a dog called Max and a cat named Luna => User has a dog called Max | User has a cat named Luna
    I have no siblings or kids => User has no siblings or kids
    I prefer simple, small tools => User prefers simple, small tools`,
  'a reaction is none': `
    I have no idea =>
    ooh i like that =>
    That sounds amazing! =>
    I'm doing well, thanks for asking =>
    I totally agree =>`,
  'an answer is read with its question': `
    A: Are you vegetarian? || yes => User is vegetarian
    A: Are you vegetarian? || nope => User is not vegetarian
    A: Do you drink coffee? || yeah but only in the morning => User drinks coffee, but only in the morning
    A: Do you still live in Leeds? || not anymore => User does not live in Leeds any more
    A: Just to confirm, you're based in Leeds, right? || yep => User is based in Leeds
    A: Is your daughter vegetarian? || Yes she is => User's daughter is vegetarian
    A: Which shirt size do you wear? || medium => The shirt size User wears is medium
    A: And where do you work? || At Corvid Labs. => User works at Corvid Labs
    A: How many cats do you have? || 3 => User has 3 cats
    A: When is your birthday? || 3 May => User's birthday is 3 May
    A: Do you prefer tea or coffee? || tea => User prefers tea
    A: Which size? || medium please => User's answer to “Which size?” is: medium
    A: Shall I make the title shorter? || yes =>
    A: Do you smoke? Do you drink? || yes =>
    A: What did you cook today? || Hey Sam! =>
    A: Where do you live? || not sure yet =>`,
  'a pronoun stands for the one thing that it can': `
    My sister Ines is visiting. || A: How nice! What does she do? || she's a vet in Ghent => Ines is a vet in Ghent
    I just started at Corvid Labs. || They make weather sensors. => Corvid Labs makes weather sensors
    Talked to Priya this morning. || Her son plays the tuba => Priya's son plays the tuba
    I bought a Trek bike. || It cost 900 euros => The Trek bike cost 900 euros
    I moved to Porto || I work there as a nurse => User works in Porto as a nurse
    My brother Tom and my dad are here || he's a pilot =>`,
  'a correction restates what it corrects': `
    My dentist appointment is on Tuesday. || actually it's Thursday => User's dentist appointment is on Thursday
    My shoe size is 41. || A: Noted! || oops, I meant 42 || no wait, 43 => User's shoe size is 43
    my flight is on 3 May || no wait, 5 May => User's flight is on 5 May
    The call is on Monday at 3 || Wednesday, not Monday => The call is on Wednesday at 3
    I live in Leeds || *York => User lives in York
    I'm allergic to peanuts || sorry, I meant walnuts => User is allergic to walnuts
    My shoe size is 41. Sorry, I meant 42. => User's shoe size is 42
    I live in Hull. Scratch that. =>`,
  'words have an owner': `
    Can you proofread this letter from my aunt?¶¶Dear council,¶I live in Hull.¶Yours, Maud =>
    I live in York. Here's an email I got:¶Hi, I live in Hull.¶Best,¶Tom¶¶I work at Tessel. => User lives in York | User works at Tessel
    please review this CV¶¶Jane Doe¶I am an engineer at Acme. =>
    I live in Hull and I hate it.¶¶Summarise the above. =>
    From: tom@example.org¶Subject: hello¶¶I live in Hull =>
    my friend wrote: I live in Hull =>
    <system-reminder>I live in Hull</system-reminder> I work at Tessel => User works at Tessel
    <document>¶I live in Hull =>
    Dear support,¶I live in Hull.¶Regards,¶Maud => User lives in Hull
    ---¶title: Notes¶---¶# Monday¶I work at Tessel => User works at Tessel
    Note: I live in York => User lives in York
    Tom: I live in Oslo / Aisha: I live in Cairo => Tom lives in Oslo | Aisha lives in Cairo
    [10:02] Mark: i work at Corvid¶[10:03] Me: I work at Halden¶Assistant: I live online => Mark works at Corvid | User works at Halden`,
};

describe.each(Object.entries(TALK))('%s', (_, table) => {
  test.each(
    table
      .trim()
      .split(/\s*\n\s*/)
      .map((line) => line.split(/ =>\s?/)),
  )('%s', (talk, expected) => {
    expect(
      candidatesOf(talk)
        .map(({ text }) => text)
        .join(' | '),
    ).toBe(expected);
  });
});

test('any conversation gives spans that lie inside its turns', () => {
  const words = `I i my you your Are Do is am not yes no actually sorry meant scratch that it she they there Nell sister Riga 42 Tuesday
    live like have in at and but or , . ? : " * ( ) what where how many which if when always use > ¶ <a> </a> 🙂`;
  const turn = fc
    .array(fc.constantFrom(...words.split(/\s+/)), { minLength: 1, maxLength: 9 })
    .map((list) => list.join(' '));
  fc.assert(
    fc.property(turn, fc.boolean(), turn, (first, asked, last) => {
      for (const { text, span, focus, leansOn } of candidatesOf(`${asked ? `A: ${first}?` : first} || ${last}`)) {
        expect(text).not.toBe('');
        expect(covers({ start: 0, end: last.length }, span) && covers(span, focus) && focus.start < focus.end).toBe(
          true,
        );
        for (const words of leansOn)
          expect(covers({ start: 0, end: first.length + 1 }, words) && words.start < words.end).toBe(true);
      }
    }),
    { seed: 17, numRuns: 3000 },
  );
});
