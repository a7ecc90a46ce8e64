// Part of the queries that project. Makes the GDS graph $name of each `edge`, and returns its nodes and its size.
WITH gds.graph.project($name, edge[0], edge[1], {relationshipProperties: {weight: toFloat(edge[2])}}, {
  readConcurrency: 1
}) AS graph, collect(DISTINCT edge[0]) AS nodes
RETURN nodes, graph.relationshipCount AS edges
