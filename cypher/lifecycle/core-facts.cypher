// Takes a $space. Returns as `node` each of its core facts.
MATCH (fact:Memory {space: $space, core: true})
RETURN fact {.*, embedding: null, terms: null} AS node
