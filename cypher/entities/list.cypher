// Takes what each-space and all-matching take, and $limit. Returns each entity's `id`, `serial`, `space`, `name` and `aliases`,
// oldest first.
// include memories/each-open-space
CALL (space) {
  // include entities/all-matching
  RETURN entity, names ORDER BY entity.space, entity.serial LIMIT $limit
}
RETURN entity.id AS id, entity.serial AS serial, entity.space AS space, head(names) AS name, tail(names) AS aliases ORDER BY serial LIMIT $limit
