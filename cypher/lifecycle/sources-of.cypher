// Takes memories' $ids. Returns as `node` each source that one of them rests on, or is echoed in.
UNWIND $ids AS id
MATCH (:Record {id: id})-[:EVIDENCED_BY|ECHOES]-(source)
WITH DISTINCT source
RETURN properties(source) AS node
