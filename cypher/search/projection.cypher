// Part of the queries that project. Makes the GDS graph $name of each `edge`, and returns its nodes and its size.
// A weight becomes that many parallel edges, since a relationship property adds 12 MB of heap to even a tiny graph.
UNWIND range(1, toInteger(edge[2])) AS parallel
WITH gds.graph.project($name, edge[0], edge[1], {}, {readConcurrency: 1}) AS graph, collect(DISTINCT edge[0]) AS nodes
RETURN nodes, graph.relationshipCount AS edges
