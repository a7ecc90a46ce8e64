// Takes nothing. Returns the `count` of Memtrail's projections that GDS holds, whichever process made them.
CALL gds.graph.list() YIELD graphName
WHERE graphName STARTS WITH 'memtrail:'
RETURN count(*) AS count
