// The constraints and indexes of the jobs, and of what they look for. Every statement can be run twice.
CREATE CONSTRAINT job_id IF NOT EXISTS FOR (n:Job) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT lease_id IF NOT EXISTS FOR (n:Lease) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT schedule_tenant IF NOT EXISTS FOR (n:Schedule) REQUIRE n.tenant IS UNIQUE;
CREATE INDEX job_tenant IF NOT EXISTS FOR (n:Job) ON (n.tenant);
CREATE INDEX job_due IF NOT EXISTS FOR (n:Job) ON (n.keyring, n.dueAt);
CREATE INDEX job_run IF NOT EXISTS FOR (n:JobRun) ON (n.tenant, n.job, n.serial);
CREATE INDEX tenant_keyring IF NOT EXISTS FOR (n:Tenant) ON (n.keyring);
CREATE INDEX memory_retain_until IF NOT EXISTS FOR (n:Memory) ON (n.tenant, n.status, n.retainUntil);
CREATE INDEX consent_expiry IF NOT EXISTS FOR (n:Consent) ON (n.tenant, n.state, n.expiresAt);
CREATE INDEX source_waiting IF NOT EXISTS FOR (n:Source) ON (n.tenant, n.deferred);
