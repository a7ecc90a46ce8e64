// A part: gives each `memory` of a `space` and a `status`, and ends inside a WHERE that must go on to bound its serial.
// Naming every property of the index lets it answer the common filters without reading a node.
MATCH (memory:Memory {space: space, status: status})
USING INDEX memory:Memory(space, status, serial, verbatim, kind, sensitivity, pinned, core, at)
WHERE memory.verbatim IS NOT NULL AND memory.kind IS NOT NULL AND memory.sensitivity IS NOT NULL
  AND memory.pinned IS NOT NULL AND memory.core IS NOT NULL AND memory.at IS NOT NULL
