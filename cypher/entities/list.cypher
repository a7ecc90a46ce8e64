// Takes what all-matching takes, and $limit. Returns each entity's `id`, `serial`, `name` and `aliases`, oldest first.
// include entities/all-matching
RETURN entity.id AS id, entity.serial AS serial, head(names) AS name, tail(names) AS aliases ORDER BY serial LIMIT $limit
