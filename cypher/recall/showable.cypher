// Takes $spaces and the $ids of what was found in them. Returns for each space that is open its `consents`, and as
// `memories` its core facts and those that were found in it.
UNWIND $spaces AS id
MATCH (space:Record {id: id})
WHERE space.erasure IS NULL
RETURN COLLECT { MATCH (consent:Consent {space: id}) RETURN properties(consent) } AS consents, COLLECT {
  MATCH (fact:Memory {space: id, core: true})
  USING INDEX fact:Memory(space, core)
  RETURN fact {.*, embedding: null, terms: null} ORDER BY fact.serial
} + COLLECT {
  UNWIND $ids AS found
  MATCH (memory:Record {id: found})
  WHERE memory.space = id
  RETURN memory {.*, embedding: null, terms: null}
} AS memories
