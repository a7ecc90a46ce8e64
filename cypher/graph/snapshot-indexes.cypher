// The indexes of a snapshot, one statement to a line. Each can be run twice.
CREATE CONSTRAINT record_id IF NOT EXISTS FOR (n:Record) REQUIRE n.id IS UNIQUE
CREATE INDEX space_id IF NOT EXISTS FOR (n:Space) ON (n.id)
CREATE INDEX memory_id IF NOT EXISTS FOR (n:Memory) ON (n.id)
CREATE INDEX memory_serial IF NOT EXISTS FOR (n:Memory) ON (n.space, n.serial)
CREATE INDEX entity_name IF NOT EXISTS FOR (n:Entity) ON (n.name)
CREATE INDEX triple_relation IF NOT EXISTS FOR (n:Triple) ON (n.relation)
CREATE INDEX event_type IF NOT EXISTS FOR (n:Event) ON (n.tenant, n.type, n.position)
