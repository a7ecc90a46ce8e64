// Begins a query with each `link` of a $type between two drawn nodes.
MATCH (from)-[link:$($type)]->(to)
WHERE all(node IN [from, to] WHERE (
// include purge/drawn
) IS NOT NULL)
