// Takes what all-relations takes. Returns each triple's `place`, the ids of its `subject`, `object`
// and `memory`, its `relation` and whether it is `negated`, oldest first.
// include entities/all-relations
LET place = memory.serial * 1000 + triple.index
FILTER place > $after
RETURN place, triple.subjectEntity AS subject, triple.relation AS relation, triple.objectEntity AS object,
  triple.negated AS negated, memory.id AS memory
ORDER BY place LIMIT $limit
