// Finds the facts of a kind that matter most.
CREATE INDEX memory_importance IF NOT EXISTS
FOR (m:Memory) ON (m.space, m.verbatim, m.status, m.kind, m.importance, m.serial)
