/** Plain drawings, with model-labelled claims. Of the false ones, the first is wrong in a detail, the second wholly. */
import type { Labelled } from './measure.ts';

const rect = (x: number, y: number, width: number, height: number, fill: string): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;
const circle = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
const polygon = (points: string, fill: string): string => `<polygon points="${points}" fill="${fill}"/>`;

function drawing(name: string, shapes: string[], shown: string[], notShown: string[]): Labelled {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400" viewBox="0 0 100 100">${shapes.join('')}</svg>`;
  return { name, image: Buffer.from(svg), true: shown, false: notShown };
}

export const DRAWINGS: readonly Labelled[] = [
  drawing(
    'circle',
    [circle(50, 50, 30, 'red')],
    ['There is a circle.', 'The circle is red.'],
    ['The circle is blue.', 'There is a house.'],
  ),
  drawing(
    'triangle',
    [polygon('50,15 85,80 15,80', 'green')],
    ['There is a triangle.', 'The triangle is green.'],
    ['The triangle is red.', 'There is a car.'],
  ),
  drawing(
    'house',
    [
      ...[rect(0, 0, 100, 80, 'skyblue'), rect(0, 80, 100, 20, 'green'), rect(25, 45, 50, 37, 'wheat')],
      ...[polygon('18,45 50,18 82,45', 'red'), rect(44, 60, 12, 22, 'saddlebrown')],
      ...[rect(29, 53, 10, 10, 'white'), rect(61, 53, 10, 10, 'white')],
    ],
    ['There is a house.', 'The house has a red roof.'],
    ['The house has a blue roof.', 'There is a boat.'],
  ),
  drawing(
    'car',
    [
      ...[rect(0, 72, 100, 28, 'grey'), rect(10, 50, 80, 18, 'blue'), polygon('25,50 35,34 65,34 76,50', 'blue')],
      ...[polygon('31,49 38,37 49,37 49,49', 'lightcyan'), polygon('52,49 52,37 63,37 70,49', 'lightcyan')],
      ...[28, 72].flatMap((x) => [circle(x, 68, 8, 'black'), circle(x, 68, 3, 'silver')]),
    ],
    ['There is a car.', 'The car is blue.'],
    ['The car is yellow.', 'There is a tree.'],
  ),
  drawing(
    'boat',
    [
      ...[rect(0, 0, 100, 70, 'skyblue'), rect(0, 70, 100, 30, 'navy'), polygon('20,64 80,64 68,76 32,76', 'brown')],
      ...[rect(49, 18, 2, 46, 'black'), polygon('52,20 52,60 78,60', 'white'), polygon('48,28 48,60 28,60', 'white')],
    ],
    ['There is a boat.', 'The boat has white sails.'],
    ['The boat has red sails.', 'There is a snowman.'],
  ),
  drawing(
    'tree',
    [
      ...[rect(0, 0, 100, 85, 'skyblue'), rect(0, 85, 100, 15, 'yellowgreen'), rect(45, 50, 10, 37, 'saddlebrown')],
      ...[circle(50, 30, 18, 'green'), circle(36, 45, 15, 'green'), circle(64, 45, 15, 'green')],
    ],
    ['There is a tree.', 'The tree has green leaves.'],
    ['The tree has orange leaves.', 'There is a face.'],
  ),
  drawing(
    'snowman',
    [
      ...[rect(0, 0, 100, 88, 'steelblue'), circle(50, 72, 20, 'white'), circle(50, 40, 14, 'white')],
      ...[rect(37, 26, 26, 3, 'black'), rect(42, 13, 16, 14, 'black'), polygon('50,39 63,42 50,44', 'orange')],
      ...[circle(45, 36, 1.5, 'black'), circle(55, 36, 1.5, 'black'), circle(50, 66, 2, 'black')],
    ],
    ['There is a snowman.', 'The snowman has a black hat.'],
    ['The snowman has a green hat.', 'There is a triangle on a road.'],
  ),
  drawing(
    'face',
    [
      ...[circle(50, 50, 38, 'gold'), circle(37, 40, 5, 'black'), circle(63, 40, 5, 'black')],
      '<path d="M30 60 Q50 82 70 60" fill="none" stroke="black" stroke-width="4"/>',
    ],
    ['There is a face.', 'The face is smiling.'],
    ['The face is crying.', 'There is a bicycle.'],
  ),
];
