// Takes what each-space takes, and a $filter with `metadata`. Returns the `id` and `space` of each source that passes,
// and its `reworded` facts, each with its `sources` but for the edits, which are bare entries.
// include access/each-space
MATCH (source:Source {space: space})
WHERE source.serial > 0 AND source.metadataEntries IS NOT NULL
  // include memories/metadata-matches
RETURN source.id AS id, source.space AS space, COLLECT {
  MATCH (source)<-[:EVIDENCED_BY]-(fact {verbatim: false})
  WHERE EXISTS { (fact)<-[:CHANGED]-({type: 'memory.edited'}) }
  RETURN {id: fact.id, sources: COLLECT {
    MATCH (fact)-[:EVIDENCED_BY]->(other)
    WHERE other.payload IS NOT NULL AND (other.type <> 'entry' OR coalesce(other.metadata, other.external) IS NOT NULL)
    RETURN other.id
  }}
} AS reworded
