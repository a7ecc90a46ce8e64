// Takes the $ids of nodes that have no relationships. Returns nothing.
UNWIND $ids AS id
MATCH (node) WHERE elementId(node) = id
DELETE node
