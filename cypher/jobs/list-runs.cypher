// Takes $tenant, the names of $jobs, $before and $limit. Returns each run's `serial` and `report`, newest first.
MATCH (run:JobRun {tenant: $tenant})
WHERE run.job IN $jobs AND run.serial < $before
RETURN run.serial AS serial, run.report AS report ORDER BY serial DESC LIMIT $limit
