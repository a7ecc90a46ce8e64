/** The memory passport: a space written out as JSON-LD or Markdown, and taken in again through policy. */
export { exportPassport } from './export.ts';
export { importPassport } from './import.ts';
