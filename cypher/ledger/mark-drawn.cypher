// Takes $tenant, which this version of the $projection has drawn $upTo a position. Returns nothing.
// When that completes a redraw, a new `epoch` has every process drop what it has cached of the tenant.
MATCH (tenant:Tenant {id: $tenant})
WHERE coalesce(tenant.projection, 1) <> $projection OR coalesce(tenant.drawnTo, 0) < $upTo
SET tenant.projection = $projection, tenant.drawnTo = $upTo,
  tenant.epoch = CASE WHEN $upTo = tenant.position THEN randomUUID() ELSE tenant.epoch END
