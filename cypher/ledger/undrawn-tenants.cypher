// Takes a $keyring and a version of the $projection. Returns each `tenant` that an older version has drawn any of,
// the smallest first. The first release stored no version.
MATCH (tenant:Tenant {keyring: $keyring})
WHERE coalesce(tenant.projection, 1) < $projection OR (tenant.projection = $projection AND tenant.drawnTo < tenant.position)
WITH tenant ORDER BY tenant.position
RETURN tenant.id AS tenant
