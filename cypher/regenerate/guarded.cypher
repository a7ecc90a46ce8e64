// Takes memories' $ids. Returns the `id` of each fact that a person or the caller has had a hand in.
UNWIND $ids AS id
MATCH (fact:Record {id: id})
WHERE NOT fact.verbatim AND (
  fact.pinned OR fact.core OR fact.retainUntil IS NOT NULL OR fact.kind = 'SYSTEM' OR fact.extractor = 'caller'
  OR EXISTS { MATCH (fact)-[:EVIDENCED_BY]->(source) WHERE source.type = 'entry' }
  OR EXISTS { MATCH (fact)<-[:REVIEWS|AGAINST]-(review) WHERE review.decidedBy IS NOT NULL }
  OR EXISTS { MATCH (fact)<-[:CHANGED]-(event) WHERE event.type = 'memory.restored' }
)
RETURN id
