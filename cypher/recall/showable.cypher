// Takes $spaces, the $ids of what was found in them, those of them that are $surrounded, $among, and the $most
// preferences. Returns for each space that is open its `consents`, as `standing` its core facts and preferences, and as
// `memories` what was found in it, the turns beside those that are surrounded, and where the preferences were said.
UNWIND $spaces AS space
MATCH (open:Record {id: space})
WHERE open.erasure IS NULL
WITH space,
  // include undo/hiding
  AS hiding
WITH space, hiding, COLLECT {
  MATCH (fact:Memory {space: space, core: true})
  USING INDEX fact:Memory(space, core)
  RETURN fact ORDER BY fact.serial
} AS core, COLLECT {
  WITH 'PROCEDURAL' AS kind
  // include search/top-facts
  RETURN fact
} AS preferences
RETURN COLLECT { MATCH (consent:Consent {space: space}) RETURN properties(consent) } AS consents,
  [fact IN core + [fact IN preferences WHERE NOT fact.core] WHERE NOT fact.id IN hiding | fact {.*, embedding: null, terms: null}] AS standing,
  COLLECT {
    CALL (preferences) {
      UNWIND $ids AS id
      MATCH (memory:Record {id: id})
      RETURN memory
      UNION
      UNWIND $surrounded AS id
      MATCH (:Record {id: id})-[:FOLLOWS]-(memory)
      RETURN memory
      UNION
      UNWIND preferences AS fact
      MATCH (fact)-[:DERIVED_FROM]->(memory)
      RETURN memory
    }
    FILTER memory.space = space AND NOT memory.id IN hiding
    RETURN memory {.*, embedding: null, terms: null}
  } AS memories
