// Takes a $space, $among and $most. Unless it is closed, returns its `consents`, and as `facts` its core facts and
// those of its profile.
MATCH (open:Record {id: $space})
WHERE open.erasure IS NULL
WITH $space AS space,
  // include undo/hiding
  AS hiding
RETURN COLLECT { MATCH (consent:Consent {space: space}) RETURN properties(consent) } AS consents, COLLECT {
  MATCH (fact:Memory {space: space, core: true})
  USING INDEX fact:Memory(space, core)
  WHERE NOT fact.id IN hiding
  RETURN fact {.*, embedding: null, terms: null} ORDER BY fact.serial
} + COLLECT {
  // include search/profile-facts
  FILTER NOT fact.core AND NOT fact.id IN hiding
  RETURN fact {.*, embedding: null, terms: null}
} AS facts
