// Takes a $space and a $category. Returns as `node` each of its memories in that category.
MATCH (memory:Memory {space: $space})
WHERE memory.serial > 0 AND $category IN memory.categories
RETURN memory {.*, embedding: null, terms: null} AS node
