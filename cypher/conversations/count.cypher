// Takes what list takes. Returns the `count`.
// include conversations/openings
RETURN count(*) AS count
