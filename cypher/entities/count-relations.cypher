// Takes what all-relations takes. Returns their `count`.
// include entities/all-relations
RETURN count(triple) AS count
