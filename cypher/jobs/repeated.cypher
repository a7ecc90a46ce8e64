// Takes a stretch and the $least sources. Returns the `id` of each active fact in it that has so many and is not core.
// include jobs/touched
WHERE memory.status = 'ACTIVE' AND NOT memory.verbatim AND NOT memory.core
  AND COUNT { (memory)-[:EVIDENCED_BY]->() } >= $least
RETURN memory.id AS id ORDER BY memory.serial
