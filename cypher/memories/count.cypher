// Takes what all-matching takes. Returns their `count`.
// include memories/all-matching
RETURN count(memory) AS count
