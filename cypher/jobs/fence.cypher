// Takes a job's $id. Locks its lease until the transaction ends, and returns the `run` that holds it.
MATCH (lease:Lease {id: $id})
SET lease.locked = true
REMOVE lease.locked
RETURN properties(lease).run AS run
