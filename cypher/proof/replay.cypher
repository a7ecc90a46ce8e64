// Takes $tenant, a $space (null for all), the serials $after and $upTo, and some $positions. Returns the `id` of each
// memory between those serials, with its `statuses` at the positions: null where it did not exist yet.
MATCH (memory:Record {tenant: $tenant})
WHERE memory.serial > $after AND memory.serial <= $upTo AND memory:Memory AND ($space IS NULL OR memory.space = $space)
RETURN memory.id AS id, [position IN $positions | head(COLLECT {
  MATCH (memory)<-[change:CHANGED]-(event)
  WHERE change.position <= position
  RETURN change.status ORDER BY change.position DESC LIMIT 1
})] AS statuses
ORDER BY memory.serial
