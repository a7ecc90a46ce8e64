// Takes $tenant, $spaces (null for all) and the ids of $recalls. Returns each `recall` with the ids of the passages of
// the `replies` that carried it.
UNWIND $recalls AS recall
MATCH (source:Source {recall: recall})<-[:EVIDENCED_BY]-(passage)
USING INDEX source:Source(recall)
WHERE source.tenant = $tenant AND ($spaces IS NULL OR source.space IN $spaces) AND passage.verbatim
WITH recall, passage ORDER BY passage.serial
RETURN recall, collect(passage.id) AS replies
