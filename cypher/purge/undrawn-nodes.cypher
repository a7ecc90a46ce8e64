// Takes nothing. Returns the `id`, `labels` and `properties` of each node that no ledger draws.
MATCH (node)
WHERE (
// include purge/drawn
) IS NULL
RETURN elementId(node) AS id, labels(node) AS labels, properties(node) AS properties
