// Takes $tenant. Returns each `job` that it has had, with the `report` of its newest run.
MATCH (job:Job {tenant: $tenant})
RETURN job {.*} AS job, head(COLLECT {
  MATCH (run:JobRun {tenant: $tenant, job: job.name})
  WHERE run.serial > 0
  RETURN run.report ORDER BY run.serial DESC LIMIT 1
}) AS report
