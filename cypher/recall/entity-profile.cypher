// Takes a $space, $most, and an entity's $id or the $key of its name. Returns what profile returns, of the facts
// that name it: in a triple, or in words that their message's mention of it shows to be its name.
MATCH (open:Record {id: $space})
WHERE open.erasure IS NULL
LET hiding =
  // include undo/hiding
RETURN COLLECT { MATCH (consent:Consent {space: $space}) RETURN properties(consent) } AS consents, COLLECT {
  CALL () {
    MATCH (found:Record {id: $id}) WHERE found:Entity AND found.space = $space RETURN found
    UNION
    MATCH (found:Entity {space: $space, key: $key}) USING INDEX found:Entity(space, key) RETURN found
  }
  MATCH (found)-[:SAME_AS]->{0,1}(entity)<-[:SAME_AS]-{0,1}(named)
  WHERE entity.sameAs IS NULL
  UNWIND [found, named] AS name
  WITH DISTINCT name
  CALL (name) {
    MATCH (name)<-[:SUBJECT|OBJECT]-()<-[:STATES]-(fact) RETURN fact
    UNION
    MATCH (name)<-[:MENTIONS]-()<-[:DERIVED_FROM]-(fact) WHERE fact.text CONTAINS name.name RETURN fact
  }
  WITH DISTINCT fact
  WHERE fact.status = 'ACTIVE' AND NOT fact.verbatim AND NOT fact.id IN hiding
  WITH fact ORDER BY fact.core DESC, fact.importance DESC, fact.serial DESC LIMIT $most
  RETURN fact {.*, embedding: null, terms: null}
} AS facts
