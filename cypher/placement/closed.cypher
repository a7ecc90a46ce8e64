// Takes a $keyring. Returns each `tenant` of it that is being moved, restored or erased here, or was when that stopped.
MATCH (note:ClosedTenant {keyring: $keyring})
RETURN note.id AS tenant
