// Returns the edges of $space's projection.
// include search/edges
RETURN collect(edge) AS edges
