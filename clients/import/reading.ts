/** What a format's reader is given. */
import type { DateOrder } from './dates.ts';
import type { Entry } from './entry.ts';
import type { InputFile } from './files.ts';
import type { Evidence, Survey } from './survey.ts';

/** The columns or fields that hold each part of a record, where their names are unusual. "none" names none. */
export interface Columns {
  textColumn?: string;
  speakerColumn?: string;
  roleColumn?: string;
  dateColumn?: string;
  conversationColumn?: string;
}

export interface ReadOptions extends Columns {
  /** A WHATWG encoding label, for files that name none of their own. Defaults to UTF-8. */
  encoding?: string;
  /** How to read a date such as 03/04/2024. */
  dateOrder?: DateOrder;
}

export interface Reading {
  file: InputFile;
  options: ReadOptions;
  survey: Survey;
  folder: Folder;
}

/** What the files of one folder or zip have in common. */
export interface Folder {
  files: Map<string, InputFile>;
  /** How its documents' dates are written. */
  evidence: Evidence;
  /** The date of the first document with each text. */
  firstDates: Map<string, string | undefined>;
}

export type Reader = (reading: Reading) => AsyncIterable<Entry>;
