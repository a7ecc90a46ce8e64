// Takes $thread, $statuses, $above, $below and $limit, where a turn's place counts from 1. Returns the turns as `node`, in order.
WITH $thread AS thread
// include conversations/turns-of
$above <= turn.turn < $below - 1
WITH turn ORDER BY turn.thread ASC, turn.turn ASC LIMIT $limit
RETURN turn {.*, embedding: null, terms: null} AS node
