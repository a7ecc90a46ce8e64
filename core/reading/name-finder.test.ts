import { expect, test } from '@jest/globals';
import { nameFinder } from './name-finder.ts';

const verdicts = (name: string, text: string) => nameFinder(name)(text).map(({ sure }) => (sure ? 'sure' : 'doubtful'));

test.each([
  ['Priya', 'lunch with priya on friday'],
  ['Priya', 'PRIYA’S laptop is here'],
  ['Priya Sharma', 'Write to Priya\nSharma, or not.'],
  ['Priya Sharma', 'It came from priya.sharma@example.org'],
  ['José Núñez', 'jose nunez rang'],
  ['Jean-Luc', 'Jean Luc is late'],
  ['J. R. Hartley', 'A book by J.R. Hartley'],
  ['王伟', '我和王伟去了北京'],
  ['Priya', '我和Priya去了北京'],
  ['C++', 'I write C++ and C#'],
  ['rowing', 'Rowing is good exercise'],
  ['Will', 'My brother Will lives in Leeds'],
  ['Will', 'Will is late.'],
  ['Will', 'Will works at Norvik.'],
  ['Will', 'Will lives in Leeds.'],
  ['Will', 'Will will be late.'],
  ['Will', 'Will’s car broke down'],
  ['Will', 'Will and I went out.'],
  ['Will', 'Will, are you there?'],
  ['Will', 'Will Okafor signed it.'],
  ['Will', 'Will Will come?'],
  ['Will', 'Will'],
  ['Will', 'Notes From The Meeting With Will'],
  ['Mark', 'Mark said no.'],
  ['May', 'I spoke to May about it'],
  ['Mark Price', 'Ask Mark Price.'],
])('%s is named in: %s', (name, text) => expect(verdicts(name, text)).toEqual(['sure']));

test.each([
  ['Priya', 'Priyanka and Supriya came'],
  ['Priya Sharma', 'I met Priya. Sharma was away.'],
  ['C', 'I write C++'],
  ['Will', 'The rent will be late'],
  ['Will', 'Will you come?'],
  ['Will', 'Will Priya come to the party?'],
  ['Will', 'Will do.'],
  ['Will', 'Her will was read out'],
  ['Will', 'What Will Change In The New Office'],
  ['Will', 'THE RENT WILL BE LATE'],
  ['Hope', 'Hey there! Hope you’re doing well.'],
  ['will', 'The rent will be late'],
  ['Mark', 'Mark the date, and mark it well.'],
  ['Bill', 'The bill came to forty pounds'],
  ['Rose', 'Prices rose again'],
  ['May', 'May I ask? We moved in May, and may move again on 3 May.'],
])('%s is not named in: %s', (name, text) => expect(verdicts(name, text)).toEqual([]));

test.each([
  ['Will', 'had lunch with will yesterday'],
  ['Will', 'will is off sick'],
  ['Will', 'Last Will and Testament'],
  ['Will', 'tell will i said hi'],
  ['Mark Price', 'what is the mark price'],
])('%s may be named in: %s', (name, text) => expect(verdicts(name, text)).toEqual(['doubtful']));
