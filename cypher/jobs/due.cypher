// Takes a $keyring, the $names of the jobs that this release has, $now and a $limit. Returns the `tenant` and `name` of the jobs that have been due longest.
MATCH (job:Job {keyring: $keyring})
WHERE job.dueAt <= $now AND job.name IN $names AND EXISTS { MATCH (:Tenant {id: job.tenant, keyring: $keyring}) }
RETURN job.tenant AS tenant, job.name AS name ORDER BY job.dueAt LIMIT $limit
