/** Held-out episodes that are told in sentences, whose claims are whatever the product's own extractor makes of them. */
import { extractByRules } from '../../../reading/extract/index.ts';
import type { Episode, Step } from './episode.ts';
import { HELD_OUT } from './generated.ts';
import { pick, type Random, storyOf, type Telling, type Topic } from './story.ts';

/** `X` stands for the value. A second wording, after the bar, has `D` for the date. */
type Wordings = Partial<Record<Telling['form'], string>>;

const TOPICS: (Topic & { wordings: Wordings })[] = [
  {
    relation: 'lives_in',
    values: 'one',
    objects: ['Bremen', 'Porto', 'Leeds', 'Osaka', 'Quito'],
    wordings: {
      holds: 'I live in X | I have lived in X since D',
      began: 'I moved to X | I moved to X on D',
      stopped: 'I no longer live in X | I moved out of X on D',
      past: 'I used to live in X | I lived in X until D',
      denied: "I don't live in X",
    },
  },
  {
    relation: 'works_at',
    values: 'mostly one',
    objects: ['Norvik', 'Halcyra', 'Corvane', 'Telmar', 'Ostrel'],
    wordings: {
      holds: 'I work at X | I have worked at X since D',
      began: 'I got a job at X | I joined X on D',
      stopped: 'I quit X | I left X on D',
      past: 'I used to work at X | I worked at X until D',
      denied: "I don't work at X",
    },
  },
  {
    relation: 'drives',
    values: 'one',
    objects: ['Volvo', 'Skoda', 'Fiat', 'Honda', 'Mazda'],
    wordings: {
      holds: 'I drive a X | I have driven a X since D',
      began: 'I now drive a X | I started driving a X on D',
      stopped: 'I no longer drive a X | I stopped driving a X on D',
      past: 'I used to drive a X | I drove a X until D',
      denied: "I don't drive a X",
    },
  },
  {
    relation: 'likes',
    values: 'many',
    objects: ['olives', 'jazz', 'sushi', 'opera', 'coffee'],
    wordings: {
      holds: 'I love X | I have liked X since D',
      began: 'I like X now',
      stopped: 'I no longer like X',
      past: 'I used to like X | I liked X until D',
      denied: "I don't like X",
      opposed: 'I hate X',
    },
  },
  {
    relation: 'plays',
    values: 'many',
    objects: ['chess', 'tennis', 'golf', 'poker', 'squash'],
    wordings: {
      holds: 'I play X | I have played X since D',
      began: 'I started playing X | I started playing X on D',
      stopped: 'I stopped playing X | I stopped playing X on D',
      past: 'I used to play X | I played X until D',
      denied: "I don't play X",
    },
  },
];

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export function wordedEpisode(random: Random): Episode {
  const topic = pick(random, TOPICS);
  const steps = storyOf(topic, HELD_OUT.habits, random).flatMap((beat): Step[] => {
    if ('question' in beat) return [beat];
    const { form, object, date } = beat.telling;
    const [plain = '', dated = plain] = topic.wordings[form]?.split(' | ') ?? [];
    const sentence = date === null ? plain : dated.replace('D', DAY.format(date));
    const text = `${sentence.replace('X', object)}.`;
    const at = new Date(beat.telling.at).toISOString();
    const { candidates } = extractByRules({ text, mode: 'speech', speaker: null, title: null, at });
    return candidates.flatMap(({ claims, validFrom, validTo, confidence }) =>
      claims.map(({ triple: { relation, object, negated }, phase }) => ({
        claim: { relation, object, negated, phase, at, validFrom, validTo, confidence },
      })),
    );
  });
  return { known: [], steps };
}
