// Runs personalised PageRank on the graph $name from $seeds, as [node, weight]. Returns the $most memories reached
// best, as [serial, rank].
CALL gds.pageRank.stream($name, {
  sourceNodes: $seeds,
  dampingFactor: $damping,
  maxIterations: $iterations,
  tolerance: 0.00001,
  concurrency: 1,
  logProgress: false
}) YIELD nodeId, score
WHERE score > 0 AND nodeId % 2 = 0
WITH nodeId / 2 AS serial, score ORDER BY score DESC, serial LIMIT $most
RETURN collect([serial, score]) AS reached
