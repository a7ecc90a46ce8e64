// Takes nothing. Returns the `count` of relationships of each `type`, and with a null type that of all nodes.
// Neo4j keeps these counts, so nothing is scanned.
CALL db.stats.retrieve('GRAPH COUNTS') YIELD data
UNWIND [row IN data.nodes WHERE row.label IS NULL]
  + [row IN data.relationships WHERE row.relationshipType IS NOT NULL AND row.startLabel IS NULL AND row.endLabel IS NULL] AS row
RETURN row.relationshipType AS type, toFloat(row.count) AS count
