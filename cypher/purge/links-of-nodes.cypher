// Takes the $ids of the undrawn nodes. Returns each relationship that has one at either end, as `link-rows` does.
UNWIND $ids AS id
MATCH (own) WHERE elementId(own) = id
MATCH (own)-[link]-(node)
WHERE startNode(link) = own OR (
// include purge/drawn
) IS NOT NULL
// include purge/link-rows
