// Takes $tenant and sources' $ids. Returns each `id` with the `position`, time and `policy` of the event that brought it.
UNWIND $ids AS id
MATCH (payload:Payload {record: id})
WITH id, min(payload.position) AS position
MATCH (event:Event {tenant: $tenant, position: position})
RETURN id, position, event.at AS at, event.policy AS policy
