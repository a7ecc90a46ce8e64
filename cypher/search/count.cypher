// Takes $space. Returns how many memories it has.
MATCH (m:Memory {space: $space})
WHERE m.serial >= 0
RETURN count(*) AS size
