// Takes a $space, the ids of $entities, and a $sieve: a pattern that any text with one of their names passes. Returns
// the `id` and `words` of each memory that passes it, or that has one of them in a triple, which makes it `linked`.
MATCH (memory:Memory {space: $space})
WHERE memory.serial > 0 AND memory.payload IS NOT NULL
WITH memory, any(entity IN $entities WHERE memory.triples CONTAINS entity) AS linked,
  memory.text + '\n\n' + coalesce(memory.title, '') + '\n\n' + coalesce(memory.speaker, '') AS words
WHERE linked OR words =~ $sieve
RETURN memory.id AS id, linked, words, memory.speaker AS speaker
