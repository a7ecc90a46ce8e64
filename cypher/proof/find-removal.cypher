// Takes $tenant, a record's $id and $kind, and a position, $after. Returns a row if a later event removed the record.
MATCH (event:Event {tenant: $tenant})
WHERE event.position > $after AND event.envelope CONTAINS '{"id":"' + $id + '","kind":"' + $kind + '","op":"remove"'
RETURN event.position AS position
LIMIT 1
