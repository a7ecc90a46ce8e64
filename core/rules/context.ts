import type { Head } from '../base/head.ts';
import type { AnyRecord } from '../base/records.ts';
import type { Scope } from '../base/scope.ts';
import type { Instant } from '../base/vocabulary.ts';
import type { Policy } from '../policy/file/schema.ts';
import { Journal } from './journal.ts';
import { Records } from './records.ts';

/** All that a rule may depend on besides its input. */
export interface Given {
  scope: Scope;
  now: Instant;
  policy: Policy;
  head: Head;
  /** The id for the next new record. */
  newId: () => string;
}

/** While a command loads. Records can be read and added, and nothing can be decided. */
export interface LoadContext extends Given {
  journal: Records;
}

export interface RuleContext extends Given {
  journal: Journal;
}

/** Runs a rule on a copy of `records`. The same records and `given` always lead to the same events. */
export function decide<Result>(
  records: Iterable<AnyRecord>,
  given: Given,
  rule: (context: RuleContext) => Result,
): { result: Result; journal: Journal } {
  const journal = new Journal(records);
  return { result: rule({ ...given, journal }), journal };
}
