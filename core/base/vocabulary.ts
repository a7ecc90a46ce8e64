/** The closed vocabularies that the ledger, the policy and the API share. */

export const MEMORY_KINDS = ['EPISODIC', 'SEMANTIC', 'PROCEDURAL', 'PROJECT', 'KNOWLEDGE', 'SYSTEM'] as const;
export type MemoryKind = (typeof MEMORY_KINDS)[number];

export type MemoryStatus =
  | 'PENDING'
  | 'QUARANTINED'
  | 'ACTIVE'
  | 'SUPERSEDED'
  | 'ARCHIVED'
  | 'UNDONE'
  | 'WITHHELD'
  | 'REJECTED'
  | 'FORGOTTEN';

/** From least to most sensitive. */
export const SENSITIVITIES = ['NORMAL', 'PERSONAL', 'SENSITIVE'] as const;
export type Sensitivity = (typeof SENSITIVITIES)[number];

export const PERMISSIONS = ['READ', 'WRITE', 'FORGET', 'REVIEW', 'AUDIT', 'ADMIN'] as const;
export type Permission = (typeof PERMISSIONS)[number];

export type Role = 'USER' | 'ASSISTANT' | 'TOOL';

export type Action =
  | 'SAVE'
  | 'QUARANTINE'
  | 'PENDING_APPROVAL'
  | 'BLOCK'
  | 'DROP_LOW_UTILITY'
  | 'UPDATE_EXISTING'
  | 'MERGE_WITH_EXISTING'
  | 'CONFIRM_FORGET';

/** A moment as `Date.toISOString()` writes it, so that text order is time order. */
export type Instant = string;
