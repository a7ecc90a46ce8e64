// Takes $tenant, its new $head, $events ({properties, changed, shown, concerns}), their $format, and the version of the
// $projection that drew them. Returns nothing.
// `drawnTo` follows the head only while one version draws all, so what an older server still commits is redrawn.
MATCH (tenant:Tenant {id: $tenant})
WITH tenant, tenant.projection = $projection AND tenant.drawnTo >= tenant.position AS drawn
SET tenant += $head, tenant.format = $format,
  tenant.drawnTo = CASE WHEN drawn THEN $head.position ELSE tenant.drawnTo END
WITH tenant
UNWIND $events AS row
CREATE (event:Event)
SET event = row.properties
// include ledger/link-events
