// Takes a $keyring, a $tenant and a job's $name. Locks the job until the transaction ends. Returns it as `job`, the
// ledger's `head`, and whether the ledger is still the `same` that the job last followed, as it is not after a restore.
MATCH (tenant:Tenant {id: $tenant, keyring: $keyring})
MERGE (job:Job {id: $tenant + ':' + $name})
ON CREATE SET job += {tenant: $tenant, name: $name, keyring: $keyring, failures: 0}
SET job.locked = true
REMOVE job.locked
WITH tenant, properties(job) AS job
RETURN job, tenant {.position, .hash, .changed} AS head,
  EXISTS { MATCH (event:Event {tenant: $tenant, position: job.position}) WHERE event.hash = job.hash } AS same
