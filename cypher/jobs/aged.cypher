// Takes a stretch and a $cutoff. Returns the `id` of each unerased memory stored before then that the stretch changed,
// or that holds the words of a fact that it changed.
// include jobs/stretch
MATCH (event)-[:CHANGED]->(memory)
WITH DISTINCT memory
UNWIND [memory] +
// include jobs/passages
AS aged
WITH DISTINCT aged
WHERE aged.payload IS NOT NULL AND aged.createdAt <= $cutoff
RETURN aged.id AS id ORDER BY aged.serial
