// Takes $tenants. Returns each `tenant` that exists, with its ledger's last `position`.
UNWIND $tenants AS id
MATCH (tenant:Tenant {id: id})
RETURN id AS tenant, tenant.position AS position
