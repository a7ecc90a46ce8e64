// Takes a $keyring, $tenants, $now and $jobs ({name, followsUse, firstAt}). Makes due each job that the ledger has moved
// past, unless it runs or has failed. Returns nothing. Here and wherever both are locked, jobs come before the schedule.
UNWIND $tenants AS id
MATCH (tenant:Tenant {id: id})
WITH id, tenant.position AS position, tenant.changed AS changed ORDER BY id
CALL (id, position, changed) {
  UNWIND $jobs AS entry
  MERGE (job:Job {id: id + ':' + entry.name})
  ON CREATE SET job += {tenant: id, name: entry.name, keyring: $keyring, failures: 0, restUntil: entry.firstAt}
  SET job.locked = true
  REMOVE job.locked
  WITH job, entry, coalesce(job.position, 0) AS seen, CASE WHEN job.restUntil > $now THEN job.restUntil ELSE $now END AS at
  WHERE job.run IS NULL AND job.failures = 0
    AND (position < seen OR seen < CASE WHEN entry.followsUse THEN position ELSE changed END)
  SET job.dueAt = CASE WHEN job.dueAt < at THEN job.dueAt ELSE at END
}
MERGE (schedule:Schedule {tenant: id})
SET schedule.position = position, schedule.keyring = $keyring
