// Ends a query that has each `link`. Returns its `type`, its `properties`, and the addresses of its two `ends`.
RETURN type(link) AS type, properties(link) AS properties, [node IN [startNode(link), endNode(link)] |
// include purge/address
] AS ends
