// Takes what `stretch` takes, and the $rule of what waits for the embedder. Returns the `id` of each fact that the
// stretch changed and that is sensitive or waits so, and whether it `waits`.
// include jobs/stretch
MATCH (event)-[:CHANGED]->(fact:Memory {verbatim: false})
WITH DISTINCT fact, fact.status = 'PENDING' AND fact.rule = $rule AS waits
WHERE waits OR fact.sensitivity = 'SENSITIVE'
RETURN fact.id AS id, waits ORDER BY fact.serial
