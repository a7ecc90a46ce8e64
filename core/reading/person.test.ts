import { expect, test } from '@jest/globals';
import { personFinder } from './person.ts';

const priya = personFinder({
  name: 'Dr. Priya Anne Sharma',
  aliases: ['Pri', 'psharma84'],
  emails: ['p.s@example.org'],
  phones: ['(415) 555-0134'],
});
const verdict = (match) => match && `${match.certain ? 'certain' : 'possible'} ${match.by}`;

test.each([
  ['PRIYA SHARMA rang', 'certain FULL_NAME'],
  ['Signed: Sharma, Priya', 'certain FULL_NAME'],
  ['Priya A. Sharma’s desk', 'certain FULL_NAME'],
  ['mail P.S+shop@Example.org.', 'certain EMAIL'],
  ['call +1 415.555.0134 now', 'certain PHONE'],
  ['call 555-0134', 'possible PHONE'],
  ['ping @psharma84', 'certain ALIAS'],
  ['pri is late', 'possible ALIAS'],
  ['priya is late', 'possible FIRST_NAME'],
  ['Ms Sharma is late', 'possible LAST_NAME'],
  ['Priyanka paid the price, and wrote to app.s@example.org', null],
  ['order 415 555 0199', null],
])('%s: %s', (text, expected) => expect(verdict(priya.anywhere(text))).toBe(expected));

test.each([
  ['priya_sharma', 'certain FULL_NAME'],
  ['PriyaSharma', 'certain FULL_NAME'],
  ['p.s@example.org', 'certain EMAIL'],
  ['Priya', 'possible FIRST_NAME'],
  ['Priya Sharma’s mother', 'possible FULL_NAME'],
  ['Priyanka', null],
])('as a speaker or a space, %s: %s', (label, expected) => expect(verdict(priya.asName(label))).toBe(expected));
