/** Kinds of thing that the dictionary does not mark, and that tell what can take another's place. */
import { wordSet } from './function-words.ts';

/** Of each, people mostly use one at a time for a given purpose. */
const TOOLS = `linux windows mac macos ubuntu debian arch fedora, android ios iphone pixel,
  postgres postgresql mysql mariadb mongodb mongo sqlite dynamodb oracle, redis memcached, kafka rabbitmq sqs,
  docker podman, kubernetes nomad, aws azure gcp heroku vercel netlify hetzner, github gitlab bitbucket,
  jira linear trello asana, slack teams discord, notion obsidian evernote confluence, figma sketch,
  vim neovim emacs vscode cursor intellij zed, python rust go typescript javascript java kotlin ruby,
  react vue svelte angular, django rails flask fastapi express, node deno bun, pnpm npm yarn, jest vitest mocha,
  webpack vite, jenkins circleci, terraform pulumi, firefox chrome safari, gmail outlook fastmail, zoom, spotify,
  stripe paypal adyen, okta auth0, graphql, excel, twitter facebook instagram tiktok reddit linkedin, strava`;
const DRINKS = 'coffee tea matcha decaf espresso latte chai cappuccino';

/** What people "move to" without moving house. */
export const SOFTWARE = wordSet(TOOLS.replaceAll(',', ''));

const KINDS = new Map(
  [...TOOLS.split(','), DRINKS].flatMap((words, kind) => [...wordSet(words)].map((word) => [word, kind] as const)),
);

/** Whether one is an alternative to the other. */
export function areAlternatives(a: string, b: string): boolean {
  return a !== b && KINDS.has(a) && KINDS.get(a) === KINDS.get(b);
}

export function alternativesTo(word: string): string[] {
  return [...KINDS.keys()].filter((other) => areAlternatives(word, other));
}

const OTHER_REGIONS = `uk, us, usa, america, britain, england, scotland, wales, northern ireland, holland, europe, asia, africa,
  scandinavia, alabama, alaska, arizona, arkansas, california, colorado, connecticut, delaware, florida, hawaii, idaho,
  illinois, indiana, iowa, kansas, kentucky, louisiana, maine, maryland, massachusetts, michigan, minnesota, mississippi,
  missouri, montana, nebraska, nevada, new hampshire, new jersey, new mexico, north carolina, north dakota, ohio, oklahoma,
  oregon, pennsylvania, rhode island, south carolina, south dakota, tennessee, texas, utah, vermont, virginia, wisconsin,
  wyoming, ontario, quebec, alberta, british columbia, queensland, bavaria, yorkshire, turkey`;

let regions: Set<string> | undefined;

/** Whether a place is a country or a state, which someone can live in as well as in a town. */
export function isRegion(name: string): boolean {
  if (!regions) {
    const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
    const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
    const countries = letters.flatMap((first) => letters.flatMap((second) => names.of(first + second) ?? []));
    regions = new Set([...countries.map((country) => country.toLowerCase()), ...OTHER_REGIONS.split(/,\s+/)]);
  }
  return regions.has(name.toLowerCase());
}
