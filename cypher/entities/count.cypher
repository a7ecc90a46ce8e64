// Takes what each-space and all-matching take. Returns their `count`.
// include memories/each-open-space
// include entities/all-matching
RETURN count(entity) AS count
