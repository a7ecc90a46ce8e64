// Takes $space. Returns the serials of its memories.
MATCH (m:Memory {space: $space})
USING INDEX m:Memory(space, serial)
WHERE m.serial >= 0
RETURN collect(m.serial) AS serials
