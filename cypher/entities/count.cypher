// Takes what all-matching takes. Returns their `count`.
// include entities/all-matching
RETURN count(entity) AS count
