// Takes a $space. Returns the `count` of its core facts.
MATCH (fact:Memory {space: $space, core: true})
RETURN count(fact) AS count
