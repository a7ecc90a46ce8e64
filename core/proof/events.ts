declare module '../ledger/events.ts' {
  interface EventData {
    /** `lost` is the hash of an event that the ledger no longer has, and whose erasure is made again. */
    'erasure.reapplied': { lost: string };
    /** What is left to erase once an erasure's memories have gone again. */
    'records.erased': Record<never, never>;
    /** The operator accepts a ledger that lacks what the last checkpoint, of this size and root, had. */
    'ledger.rewound': { lostSize: number; lostRoot: string };
    'ledger.exported': { payloads: boolean };
    'backup.made': Record<never, never>;
    'backup.restored': { size: number };
    /** No file of the store holds what was erased up to this position. */
    'store.purged': { upTo: number };
    /** Its `erasure` is the tenant's id. */
    'tenant.erased': { erasure: string; count: number };
  }
}

export {};
