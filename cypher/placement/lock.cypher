// Takes $tenant. Holds a lock on its placement until the transaction ends, and stores nothing. Returns nothing.
MERGE (lease:Lease {id: $tenant + ':placement'})
DELETE lease
