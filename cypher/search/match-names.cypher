// Takes $spaces and $keys. Returns the entities so named, with how many links each has.
MATCH (named:Entity)
USING INDEX named:Entity(space, key)
WHERE named.space IN $spaces AND named.key IN $keys
WITH named, coalesce(head([(named)-[:SAME_AS]->(same) | same]), named) AS e
RETURN named.space AS space, named.key AS key, e.id AS id, e.serial AS serial, COUNT { (e)<--() } AS links
