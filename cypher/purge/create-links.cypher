// Takes $rows: {type, properties, ends}. Returns the `count` of relationships made.
UNWIND $rows AS row
LET address = row.ends[0]
CALL (address) {
// include purge/locate
}
WITH row, node AS from, row.ends[1] AS address
CALL (address) {
// include purge/locate
}
CREATE (from)-[link:$(row.type)]->(node)
SET link = row.properties
RETURN count(*) AS count
