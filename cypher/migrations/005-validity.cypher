// Finds the facts whose stated end has come.
CREATE INDEX memory_valid_to IF NOT EXISTS FOR (n:Memory) ON (n.tenant, n.status, n.validTo);
