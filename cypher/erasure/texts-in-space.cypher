// Takes a $space, $statuses, $after and $limit. Returns the `id`, `serial`, `text`, `hidden` spans, `title` and
// `speaker` of its memories that have one of those statuses, oldest first.
MATCH (memory:Memory {space: $space})
WHERE memory.serial > $after AND memory.status IN $statuses
RETURN memory.id AS id, memory.serial AS serial, memory.text AS text, memory.hidden AS hidden, memory.title AS title,
  memory.speaker AS speaker
ORDER BY memory.space, memory.serial LIMIT $limit
