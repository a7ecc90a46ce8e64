// Takes a job's $id. Locks its lease until the transaction ends, and returns the `run` that holds it.
MATCH (lease:Lease {id: $id})
SET lease.run = lease.run
RETURN lease.run AS run
