// Takes a $keyring, a $tenant, a $run, and how many of its job's runs to $keep. Returns nothing.
MERGE (schedule:Schedule {tenant: $tenant})
SET schedule.keyring = $keyring, schedule.runs = coalesce(schedule.runs, 0) + 1
CREATE (run:JobRun)
SET run = $run, run.tenant = $tenant, run.serial = schedule.runs
WITH run
MATCH (old:JobRun {tenant: $tenant, job: run.job})
WHERE old.serial > 0
WITH old ORDER BY old.serial DESC SKIP $keep
DELETE old
