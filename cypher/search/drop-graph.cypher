// Drops the GDS graph $name, if it is there.
CALL gds.graph.drop($name, false) YIELD graphName
RETURN graphName
