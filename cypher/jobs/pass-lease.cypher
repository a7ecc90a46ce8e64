// Takes a job's $id, its $tenant, and the $run that holds its lease from now on (null for none). Returns nothing.
// The lease is a node apart from the job, so that a commit never waits for the scheduler.
MERGE (lease:Lease {id: $id})
SET lease.tenant = $tenant, lease.run = $run
