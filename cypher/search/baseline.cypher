// What the benchmark compares a recall with. Takes a $space and a $vector. Returns the `id` of the 50 nearest memories.
MATCH (memory:Memory)
SEARCH memory IN (VECTOR INDEX memory_embedding FOR $vector WHERE memory.space = $space LIMIT 50)
RETURN memory.id AS id
