// The body of a subquery that has an `address`, and returns its `node`. That of an undrawn node has this store's id.
WHEN address[0] = 'Record' THEN MATCH (node:Record {id: address[1]}) RETURN node
WHEN address[0] = 'Event' THEN MATCH (node:Event {tenant: address[1], position: address[2]}) RETURN node
WHEN address[0] = 'Payload' THEN MATCH (node:Payload {commitment: address[1]}) RETURN node
WHEN address[0] = 'Triple' THEN MATCH (:Record {id: address[1]})-[:STATES]->(node {index: address[2]}) RETURN node
WHEN address[0] = 'Tenant' THEN MATCH (node:Tenant {id: address[1]}) RETURN node
ELSE MATCH (node) WHERE elementId(node) = address[1] RETURN node
