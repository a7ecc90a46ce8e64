// Takes a $space, a $thread (null for all), $after and $limit. Returns as `node` the sources whose extraction waits.
MATCH (source:Source {space: $space, deferred: true})
USING INDEX source:Source(space, deferred)
WHERE source.serial > $after AND source.undoneBy IS NULL AND ($thread IS NULL OR source.thread = $thread)
RETURN properties(source) AS node ORDER BY source.serial LIMIT $limit
