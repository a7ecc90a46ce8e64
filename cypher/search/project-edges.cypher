// Projects $edges as the GDS graph $name.
UNWIND $edges AS edge
// include search/projection
