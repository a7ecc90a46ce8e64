// Takes a locked job's $id and its $changes. Returns nothing.
MATCH (job:Job {id: $id})
SET job += $changes
