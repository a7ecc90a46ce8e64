/** Where a tenant's ledger stands. */
export interface Head {
  position: number;
  hash: string;
  frontier: string[];
  /** The last serial given to a record. */
  serial: number;
  /** The position of the last event that changed a record. */
  changed: number;
  /** The hash of the policy in force. */
  policy: string;
}
