// Takes $tenant and the positions $after and $upTo. Returns for each event between them, in order, the `values` that
// every event has, its other properties as `data`, and its `links`.
MATCH (event:Event {tenant: $tenant})
WHERE event.position > $after AND event.position <= $upTo
WITH event, properties(event) AS e ORDER BY event.position
RETURN [e.position, e.envelope, e.hash, e.subtrees, e.type, e.at, e.actor, e.space, e.cause, e.policy] AS values,
  [key IN keys(e) WHERE NOT key IN [
    'tenant', 'position', 'envelope', 'hash', 'subtrees', 'type', 'at', 'actor', 'space', 'cause', 'policy'
  ] | [key, e[key]]] AS data,
  [(event)-[link]->(other) | [type(link), other.id, properties(link)]] AS links
