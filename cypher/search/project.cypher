// Projects $space as the GDS graph $name.
// include search/edges
// include search/projection
