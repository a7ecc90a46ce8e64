// Takes what each-reader takes, $after and $limit. Returns what it gives, the earliest reader first.
// include audit/each-reader
WHERE place > $after
RETURN actor, place, firstAt, lastAt, recalls, reads ORDER BY place LIMIT $limit
