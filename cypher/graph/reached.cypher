// Ends a query that has steps from the id `near` along an `edge` to an `other` node, with that one's `id` and `kind`.
// Takes $tenant, $spaces (null for all), the $kinds that may be seen and a $limit. Returns the steps, the most direct first.
FILTER kind IN $kinds AND other.tenant = $tenant AND ($spaces IS NULL OR other.space IN $spaces)
WITH near, edge, id, kind, min(coalesce(other.serial, other.position)) AS place
RETURN near, edge, id, kind
ORDER BY CASE kind WHEN 'RECALL' THEN 2 WHEN 'ENTITY' THEN 1 ELSE 0 END, place, near, edge LIMIT $limit
