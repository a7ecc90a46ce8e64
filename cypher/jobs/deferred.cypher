// Takes $tenant and a $space (null for all). Returns each open `space` with sources whose extraction waits: their
// `count`, and when the first of them arrived or last changed.
MATCH (source:Source {tenant: $tenant, deferred: true})
WHERE source.undoneBy IS NULL AND ($space IS NULL OR source.space = $space)
WITH source.space AS space, count(*) AS count, min(source.position) AS first
MATCH (open:Record {id: space})
WHERE open.erasure IS NULL
MATCH (event:Event {tenant: $tenant, position: first})
RETURN space, count, event.at AS since
