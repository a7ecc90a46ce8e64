// Takes $tenant and the positions $after and $upTo. Returns each `event` between them, in order, with its `links`.
MATCH (event:Event {tenant: $tenant})
WHERE event.position > $after AND event.position <= $upTo
RETURN properties(event) AS event, [(event)-[link]->(other) | [type(link), other.id, properties(link)]] AS links
ORDER BY event.position
