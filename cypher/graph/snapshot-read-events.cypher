// Takes $tenant and the positions $after and $upTo. Returns the `properties` and `links` of each event between them
// that has to do with a memory.
MATCH (event:Event {tenant: $tenant})
WHERE event.position > $after AND event.position <= $upTo
LET links = [(event)-[link:CHANGED|SHOWED|CONCERNS]->(other) |
  {type: type(link), to: other.id, properties: properties(link)}]
FILTER size(links) > 0
RETURN event {.tenant, .position, .type, .at, .actor, .space, .cause, .rule, .recall, .mode} AS properties, links
