// Takes a stretch and a $cutoff. Returns the `position` and `at` of its first event that is younger than that.
// include jobs/stretch
  AND event.at > $cutoff
RETURN event.position AS position, event.at AS at ORDER BY event.tenant, event.position LIMIT 1
