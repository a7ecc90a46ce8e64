// Finds what was said in a period.
CREATE INDEX memory_space_at IF NOT EXISTS FOR (m:Memory) ON (m.space, m.at)
