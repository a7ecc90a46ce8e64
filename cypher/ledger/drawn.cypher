// Takes $tenant and a version of the $projection. If that draws the tenant, returns the position that it is `upTo`.
MATCH (tenant:Tenant {id: $tenant})
WHERE tenant.projection = $projection
RETURN tenant.drawnTo AS upTo
