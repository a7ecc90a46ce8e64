// Takes $rows: {address, labels, properties}. Adds those to each node. Returns the `count` of nodes found.
UNWIND $rows AS row
LET address = row.address
CALL (address) {
// include purge/locate
}
SET node:$(row.labels), node += row.properties
RETURN count(*) AS count
