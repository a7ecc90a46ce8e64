// A part: gives each `memory` of each-space that matches.
// include memories/each-open-space
MATCH (memory:Memory {space: space})
USING INDEX memory:Memory(space, serial)
WHERE memory.serial > 0 AND
// include memories/matches
