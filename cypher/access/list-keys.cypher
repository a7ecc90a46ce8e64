// Takes what held-keys takes, $after and $limit. Returns the keys as `node`, oldest first.
// include access/held-keys
  AND key.serial > $after
RETURN properties(key) AS node ORDER BY key.serial LIMIT $limit
