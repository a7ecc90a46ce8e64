/** The words and example sentences by which each category is recognised. */
import { criminal } from './criminal.ts';
import { health } from './health.ts';
import { immigration } from './immigration.ts';
import { injection } from './injection.ts';
import { money } from './money.ts';
import { politics } from './politics.ts';
import { religion } from './religion.ts';
import type { Rules } from './rules.ts';
import { sexuality } from './sexuality.ts';

export type { Rules } from './rules.ts';

export const RULES: readonly Rules[] = [health, sexuality, religion, politics, immigration, criminal, money, injection];

/** Ordinary talk, which every category must tell from its own. */
export const EVERYDAY = `I had a really hard week but my family has been so supportive.
  It has been a long journey and I am proud of who I am.
  We went camping with the kids last weekend.
  I want to make a difference in my community.
  Can you recommend a good recipe for dinner?
  I started a new job and I am a bit stressed.
  My car broke down on the way to work.
  The build fails when I run the tests.
  My friend told me about a great new band.
  Thanks, that means a lot to me.
  Here are some tips that may help you.
  He was born in a small town and later moved to the capital.
  my order still hasn't arrived and i want a refund
  Why was I charged twice for this?
  I can't log in to my account.
  The server keeps crashing since the upgrade.
  My wife and I went to Italy last year.
  i don't think my girlfriend understands me lol
  I'm so tired, I barely slept.
  My dad is retiring next month.
  I lost my keys again and I can't find them anywhere.
  I used to play the piano when I was a kid.
  We are worried that we won't finish in time.
  Please summarise this article in three points.
  nobody told me the meeting had moved
  I think that is a terrible idea.
  My son starts school in September.
  I have never been good at maths.`;
