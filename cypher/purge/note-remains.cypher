// Takes a $keyring, a $tenant whose nodes were all deleted $at some time, and when its bytes are to be gone, $dueBy.
// Returns nothing.
CREATE (:Remains {id: randomUUID(), keyring: $keyring, of: $tenant, at: $at, dueBy: $dueBy})
