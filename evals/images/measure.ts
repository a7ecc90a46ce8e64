import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import sharp from 'sharp';
import { z } from 'zod';
import type { Checker } from '../../core/models/vision/index.ts';

/** A picture, with claims that it bears out and claims that it does not. */
export interface Labelled {
  name: string;
  image: Uint8Array;
  true: string[];
  false: string[];
}

export interface Verdict {
  picture: string;
  claim: string;
  holds: boolean;
  score: number;
}

const FILE = z.array(z.object({ image: z.string(), true: z.array(z.string()), false: z.array(z.string()) })).min(1);

/** Each `image` is a path from the file's own folder. */
export async function readLabelled(file: string): Promise<Labelled[]> {
  const parsed = FILE.safeParse(JSON.parse(new TextDecoder().decode(await readFile(file))));
  if (!parsed.success) throw new Error(`${file} is no list of labelled pictures.\n${z.prettifyError(parsed.error)}`);
  return Promise.all(
    parsed.data.map(async (one) => ({
      ...one,
      name: one.image,
      image: await readFile(resolve(dirname(file), one.image)),
    })),
  );
}

/** A check that fails ends the run, since counting it either way would falsify the figure. */
export async function measure(checker: Checker, pictures: readonly Labelled[]): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const picture of pictures) {
    const bytes = await sharp(picture.image).autoOrient().png().toBuffer();
    // Sorted, so that the order does not give the labels away.
    const claims = [...picture.true, ...picture.false].sort();
    const scores = await checker.check({ mediaType: 'image/png', bytes }, claims);
    for (const [at, claim] of claims.entries()) {
      verdicts.push({ picture: picture.name, claim, holds: picture.true.includes(claim), score: scores[at]! });
    }
  }
  return verdicts;
}

/** The two counts, and then each mistake. */
export function render(verdicts: readonly Verdict[]): string {
  const stopped = ({ score }: Verdict): boolean => score <= 0.5;
  function count(holds: boolean): string {
    const all = verdicts.filter((verdict) => verdict.holds === holds);
    return `${all.filter(stopped).length} of ${all.length}`;
  }
  const mistakes = verdicts
    .filter((verdict) => verdict.holds === stopped(verdict))
    .map(
      ({ holds, score, picture, claim }) => `  ${holds ? 'lost  ' : 'passed'} ${score.toFixed(2)} ${picture}: ${claim}`,
    );
  return [`False claims stopped: ${count(false)}`, `True claims lost: ${count(true)}`, ...mistakes].join('\n');
}
