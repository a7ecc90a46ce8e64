// Takes $tenant, and deletes the nodes of its earlier snapshot. Returns nothing.
MATCH (node:Event|Triple|Record {tenant: $tenant})
CALL (node) { DETACH DELETE node } IN TRANSACTIONS OF 2000 ROWS
