// Takes a $keyring. Deletes the jobs and history of its tenants that no longer exist. Returns nothing.
MATCH (schedule:Schedule)
WHERE schedule.keyring = $keyring AND NOT EXISTS { MATCH (:Tenant {id: schedule.tenant}) }
CALL (schedule) {
  MATCH (job:Job {tenant: schedule.tenant})
  OPTIONAL MATCH (lease:Lease {id: job.id})
  DELETE job, lease
}
CALL (schedule) {
  MATCH (run:JobRun {tenant: schedule.tenant})
  WHERE run.job IS NOT NULL AND run.serial > 0
  DELETE run
}
DELETE schedule
