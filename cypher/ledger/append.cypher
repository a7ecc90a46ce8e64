// Takes $tenant, its new $head, and $events: {properties, changed, shown, concerns}. Returns nothing.
MATCH (tenant:Tenant {id: $tenant})
SET tenant += $head
WITH tenant
UNWIND $events AS row
CREATE (event:Event)
SET event = row.properties
// include ledger/link-events
