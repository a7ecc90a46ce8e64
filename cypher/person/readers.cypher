// Takes memories' $ids. Returns each `memory` with what `audit/readers` gives, the earliest reader first.
UNWIND $ids AS id
MATCH (memory:Record {id: id})
// include audit/readers
RETURN memory.id AS memory, actor, firstAt, lastAt, recalls, reads ORDER BY place
