// Takes what `changed` takes, with the serial to start $after, and a $limit. Returns each change, oldest memory first.
// include undo/changed
RETURN memory.id AS id, memory.serial AS serial, was, now, why {.type, .position} AS why ORDER BY serial LIMIT $limit
