// Takes a $space, the ids of $entities, and their $names in lower case. Returns the `id` of each memory that has one
// of them in a triple, which makes it `linked`, or that may have one of the names in its words.
MATCH (memory:Memory {space: $space})
WHERE memory.serial > 0 AND memory.payload IS NOT NULL
WITH memory, any(entity IN $entities WHERE memory.triples CONTAINS entity) AS linked,
  toLower(memory.text + ' ' + coalesce(memory.title, '') + ' ' + coalesce(memory.speaker, '')) AS words
WHERE linked OR any(name IN $names WHERE words CONTAINS name)
RETURN memory.id AS id, linked
