// Takes memories' $ids. Returns as `node` each source that one of them rests on.
UNWIND $ids AS id
MATCH (:Record {id: id})-[:EVIDENCED_BY]->(source)
WITH DISTINCT source
RETURN properties(source) AS node
