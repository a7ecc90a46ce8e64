// A new fact meets the latest facts on its topic and in its triples' slots, however long their history is.
CREATE INDEX memory_topic IF NOT EXISTS FOR (n:Memory) ON (n.topic, n.status, n.serial);
CREATE INDEX triple_standing IF NOT EXISTS FOR (n:Triple) ON (n.subjectEntity, n.relation, n.replaced, n.at);
