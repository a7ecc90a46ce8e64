import type { Head } from '../base/head.ts';
import type { Scope } from '../base/scope.ts';
import type { Instant } from '../base/vocabulary.ts';
import type { Policy } from '../policy/file/index.ts';
import { Journal } from './journal.ts';

/** What a decision may depend on besides the records in its journal. */
export interface RuleContext {
  journal: Journal;
  scope: Scope;
  now: Instant;
  policy: Policy;
  head: Head;
}
