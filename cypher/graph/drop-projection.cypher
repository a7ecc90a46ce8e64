// Takes a projection's name as $graph, and drops it if it exists. Returns nothing.
CALL gds.graph.drop($graph, false) YIELD graphName
FINISH
