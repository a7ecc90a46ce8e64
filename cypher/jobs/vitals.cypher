// Takes a $keyring and $now. Returns, over all its tenants, how each job stands, and the open reviews of each kind.
RETURN COLLECT {
  MATCH (job:Job)
  WHERE job.keyring = $keyring
  WITH job.name AS name, min(CASE WHEN job.dueAt <= $now THEN job.dueAt END) AS dueSince,
    count(CASE WHEN job.dueAt IS NULL AND job.failures > 0 THEN true END) AS waiting
  RETURN {name: name, dueSince: dueSince, waiting: waiting}
} AS jobs, COLLECT {
  MATCH (tenant:Tenant {keyring: $keyring})
  MATCH (review:Review {tenant: tenant.id, state: 'OPEN'})
  WHERE review.serial > 0
  WITH review.kind AS kind, count(*) AS open, min(review.openedAt) AS since
  RETURN {kind: kind, open: open, since: since}
} AS reviews
