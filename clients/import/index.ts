/** Brings in what people already have: reads a file as a stream, and sends it through the API like any other input. */
import { disk } from './disk.ts';
import { importFiles, type ImportOptions } from './run.ts';
import type { ImportTotals } from './totals.ts';

export { ENDINGS, FORMATS, type Format } from './formats/index.ts';
export type { ImportOptions } from './run.ts';
export { emptyTotals, whoAndWhen, type ImportTotals, type Skip } from './totals.ts';

/** Imports the files, folders and zips at some paths. All are checked before any is sent. */
export async function importPath(
  paths: string | string[],
  options: ImportOptions,
  totals?: ImportTotals,
): Promise<ImportTotals> {
  const { given, close } = disk();
  try {
    return await importFiles(await Promise.all([paths].flat().map(given)), options, totals);
  } finally {
    close();
  }
}
