// Takes a $space and any $vector. Returns the `id` of erased memories that the vector index still holds.
UNWIND ['FORGOTTEN', 'REJECTED'] AS status
MATCH (near:Memory)
SEARCH near IN (VECTOR INDEX memory_embedding FOR $vector WHERE near.space = $space AND near.status = status LIMIT 100)
RETURN near.id AS id
