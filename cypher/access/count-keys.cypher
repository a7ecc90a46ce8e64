// Takes what held-keys takes. Returns their `count`.
// include access/held-keys
RETURN count(key) AS count
