// Drops the GDS graphs whose names start with $prefix and that are at least $seconds old, whichever process made them.
CALL gds.graph.list() YIELD graphName, creationTime
WHERE graphName STARTS WITH $prefix AND ($seconds = 0 OR creationTime <= datetime() - duration({seconds: $seconds}))
CALL gds.graph.drop(graphName, false) YIELD graphName AS dropped
RETURN count(dropped) AS dropped
