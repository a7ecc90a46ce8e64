import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from '@jest/globals';
import { scratchFolders } from '../../testing/scratch.ts';
import { DRAWINGS } from './drawings.ts';
import { measure, readLabelled, render } from './measure.ts';

const scratch = scratchFolders();

it('counts the false claims stopped and the true ones lost, and an undecided one is stopped', async () => {
  const folder = scratch();
  const file = join(folder, 'labels.json');
  writeFileSync(join(folder, 'dot.svg'), DRAWINGS[0].image);
  writeFileSync(file, '\ufeff' + JSON.stringify([{ image: 'dot.svg', true: ['d', 'b'], false: ['a', 'c', 'e'] }]));
  const checker = { name: 'by position', check: async () => [0.9, 0.8, 0.1, 0.5, 0] };
  expect(render(await measure(checker, await readLabelled(file))).split('\n')).toEqual([
    'False claims stopped: 2 of 3',
    'True claims lost: 1 of 2',
    '  passed 0.90 dot.svg: a',
    '  lost   0.50 dot.svg: d',
  ]);
});
