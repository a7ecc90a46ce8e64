import { describe, expect, test } from '@jest/globals';
import { factsAfter } from '../../../testing/talk.ts';

const pairs = (table: string): string[][] =>
  table
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => line.split(' || '));
const statuses = async (turns: string[]) => (await factsAfter(turns)).map(({ state }) => state.status);
const current = async (...turns: string[]) =>
  (await factsAfter(turns)).filter(({ state }) => state.status === 'ACTIVE').map(({ content }) => content?.text);

const MERGED = `
    i work at Brindlewood || I’m working at Brindlewood these days
    i work at Brindlewood || My employer is Brindlewood.
    I love hiking || i really like hiking 🥾
    I work at Halden Bank in the fraud team. || I work at Halden Bank.
    We use Stripe for payments, but only in test mode. || We use Stripe for payments.
    I'm based in Trieste || i live in trieste
    i adore bouldering || Bouldering is my thing, I really enjoy bouldering
    I work for Quillbeck || still working at Quillbeck lol
    I'm vegan || like i said i'm vegan
    We deploy on Fridays || we deploy on fridays
    The dev server runs on port 3000 in Docker || The dev server runs on port 3000
    I have two cats || I have 2 cats
    I have a dog called Max || my dog's name is Max
    I'm 34 || I am 34 years old
    I hate olives || I don't like olives
    I have a peanut allergy || I'm allergic to peanuts
    I keep the freezer at -18 || i still keep the freezer at -18`;

const BOTH_HOLD = `
    We use Stripe for payments. || We use Stripe for payments, but only in test mode.
    We use Postgres for orders. || We don't use Postgres for analytics.
    We don't use Postgres for analytics. || We use Postgres for orders.
    We use Postgres. || We don't use Postgres for analytics.
    I drink wine at dinner. || I never drink wine at lunch.
    I eat meat || I don't eat meat on Fridays
    I drive to work on Mondays || I don't drive on weekends
    I run in the mornings || I don't run in winter
    I like coffee || I don't like coffee with sugar
    We write tests in Python || We don't write scripts in Python
    I work from home on Mondays || I don't work from home on Fridays
    I take the bus to work || I never take the bus at night
    we use Slack for chat || we stopped using Slack for alerts
    I speak French at home || I don't speak French at work
    I live in Leeds. || I live at 14 Park Row in Leeds.
    I live in Leeds. || I live at 14 Park Row.
    I live at 14 Park Row in Leeds. || I live at 14 Park Row in Leeds with my sister.
    I live in London || I live in Camden, London
    I live in London || I live in Camden in north London
    I live in London || I live in north London
    I live in Leeds || I live in England
    I live in Spain || I live in Valencia
    I work at Halden Bank || I work at Halden Bank in the fraud team
    I work at Halden Bank || I work in the fraud team at Halden Bank
    I work at Google || I work at Google Cloud
    I'm a nurse || I'm a paediatric nurse
    I drive a Fiesta || I drive a blue Ford Fiesta
    I drive a Fiesta || I drive a van at work
    I have a dog || I have a dog called Rex
    I live in Leeds during the week || I live in York at weekends
    I live in Leeds || I'm staying in Lisbon until Friday
    I work at Tessel || I work at Corvid this month only
    I write C++ at work. || I write C# at home.
    I write C++ at work. || I write C# at work too.
    I keep the freezer at -18 degrees || I keep the fridge at 4 degrees
    I have 2 cats || I have 3 dogs
    I have a 5 year old || I have a 7 year old
    I have a cat || I have a dog now
    I like jazz || I like opera now
    I swim on Mondays || I swim on Fridays
    I ran 5k yesterday || I ran 10k today
    The dev server runs on port 3000 || The staging server runs on port 8080 now
    The server runs on port 3000 in dev || The server runs on port 8080 in production now
    Standup is at 9 on Mondays || Standup is at 10 on Fridays
    We use Postgres for orders || We use Postgres for analytics now
    We use Postgres for orders || We use Redis for caching now
    My flight is at 9 || My flight is on Tuesday
    I work at a coffee shop || I quit coffee
    I collect paintings || I sold a painting
    I work at Netflix || I cancelled Netflix
    I have a phone || I dropped my phone
    I drink water || I switched to tea
    I'm allergic to nuts || I'm allergic to kiwi now
    I run a bakery || I don't run
    I bought a Fiesta in 2019 || I sold the Fiesta
    The office is in Leeds || The office is closed now`;

const REPLACED = `
    The dev server runs on port 3000. || The dev server runs on port 8080 now.
    The dev server runs on port 3000. || the dev server runs on port 8080
    The dev server runs on port 3000. || We moved the dev server to port 8080
    We deploy on Fridays. || From now on we deploy on Tuesdays instead.
    We deploy on Fridays. || we now deploy on tuesdays
    We deploy on Fridays. || We moved deploys to Tuesdays
    We deploy on Fridays. || We don't deploy on Fridays anymore
    We use Jest for testing || We use Vitest for testing now
    We use Jest || We switched to Vitest
    We use Jest for tests || we're using Vitest instead of Jest
    We use npm || we use pnpm now
    We use MySQL || We've migrated from MySQL to Postgres
    We use Mailchimp for newsletters || We replaced Mailchimp with Buttondown
    We use Mailchimp for newsletters || We switched to Buttondown for newsletters
    We host on Heroku || We host on Fly now
    The app is hosted on Heroku || The app is hosted on Render now
    Standup is at 9:30 || Standup is at 10 now
    Standup is at 9:30 || standup moved to 10:15
    Our standup is at 9am every day || Our standup is now at 10am
    The API timeout is 30 seconds || The API timeout is 60 seconds now
    The API timeout is 30 seconds || We changed the API timeout to 60 seconds
    The deadline is March 14 || The deadline has been pushed to March 28
    The default branch is master || The default branch is main now
    We indent with tabs || We indent with spaces now
    Logs go to Datadog || Logs now go to Grafana
    The rate limit is 100 requests per minute || The rate limit is now 500 requests per minute
    We're on the Team plan || We're on the Enterprise plan now
    We are on the Team plan || We upgraded to the Enterprise plan
    The meeting is in room 4 || The meeting is in room 7 instead
    I have 2 cats. || I have 3 cats now.
    I have two kids || we have three kids now
    I have 2 cats. || I now have three cats
    I'm 34. || I turned 35 today.
    I'm 34 years old || I'm 35 now
    My son is 7 || my son just turned 8
    I weigh 82 kg || I weigh 79 kg now
    My rent is 900 || My rent went up to 950
    My team has 5 people || My team has 8 people now
    We have 12 employees || We have 15 employees now
    I run 5k a day || I run 8k a day now
    I work 40 hours a week || I work 32 hours a week now
    I earn 50k || I earn 60k now
    I drive a Fiesta. || I sold the Fiesta last week.
    I drive a Fiesta. || sold the Fiesta
    I drive a Fiesta. || I sold my car
    I drive a blue Ford Fiesta to work || got rid of the Fiesta
    I have a Trek bike || I gave away my bike
    I own a flat in Leeds || we sold the flat
    I ride a Vespa || I've sold my Vespa
    I drink coffee every morning. || I've switched from coffee to tea.
    I drink coffee || switched to tea
    I drink coffee every morning || I drink tea instead now
    I drink coffee every morning || I gave up coffee
    I smoke || I quit smoking
    I smoke a pack a day || I quit smoking last month
    I play tennis on Sundays || I stopped playing tennis
    I play tennis on Sundays || I don't play tennis any more
    I go to the gym on Mondays || I stopped going to the gym
    I have a Netflix subscription || I cancelled Netflix
    I subscribe to the Economist || I cancelled my Economist subscription
    I use an iPhone || I've switched to Android
    I take the bus to work || I take the train to work now
    I'm vegetarian || I'm not vegetarian anymore
    I'm learning Spanish || I gave up Spanish
    I work at Halden Bank in the fraud team || I work at Corvane now
    I live at 14 Park Row in Leeds || I moved to Porto for work
    I live in Leeds with my sister || I live in York
    I live in Leeds || I moved from Leeds to Porto
    I love camping || ugh i hate camping now
    We use Postgres for orders || We no longer use Postgres
    I never drink wine || I drink wine at dinner
    The meeting is on Friday || The meeting was cancelled
    Vivo en Madrid. || Me mudé a Sevilla
    Ich arbeite bei Tessel. || Ich arbeite seit Mai bei Brandt Marine.
    J'habite à Lyon. || J'ai déménagé à Nantes.
    Moro em Lisboa. || Agora moro no Porto.
    Lavoro alla Fiat. || Adesso lavoro da Barilla.
    My dentist appointment is on Tuesday. || actually it's Thursday
    My birthday is 3 May || oops, I meant 5 May
    I have 3 cats || sorry, I meant I have 3 dogs
    I work at Tessel || scratch that, I work at Brandt`;

describe('what adds nothing is merged', () => {
  test.each(pairs(MERGED))('%s; then %s', async (first, then) => {
    expect(await statuses([first, then])).toEqual(['ACTIVE']);
  });
});

describe('what says more, or is of another scope, holds beside it', () => {
  test.each(pairs(BOTH_HOLD))('%s; then %s', async (first, then) => {
    expect(await statuses([first, then])).toEqual(['ACTIVE', 'ACTIVE']);
  });
});

describe('the same thing in the same scope is replaced', () => {
  test.each(pairs(REPLACED))('%s; then %s', async (first, then) => {
    expect(await statuses([first, then])).toEqual(['SUPERSEDED', 'ACTIVE']);
  });
});

test('what is taken back becomes history, and what it had replaced holds again', async () => {
  expect(await current('I live in York', 'I moved to Hull', 'A: Noted.', 'scratch that')).toEqual([
    'User lives in York',
  ]);
  expect(await current('I live in York', 'A: York is in France.', "that's wrong")).toEqual(['User lives in York']);
});

test('a change that could be of either of two things ends neither', async () => {
  expect(await current('We use npm', 'We use yarn', 'We switched to pnpm')).toHaveLength(3);
});

test('of a thousand values in one request, each replaces the last', async () => {
  const facts = await factsAfter(Array.from({ length: 1_000 }, (_, index) => `I work at Firm${index}.`));
  expect(facts.map(({ state }) => state.supersededBy)).toEqual([...facts.slice(1).map(({ id }) => id), null]);
});
