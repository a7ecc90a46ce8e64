// The indexes by which an undo finds its target, and is found. Every statement can be run twice.
CREATE INDEX source_import IF NOT EXISTS FOR (n:Source) ON (n.import);
CREATE INDEX source_writer IF NOT EXISTS FOR (n:Source) ON (n.tenant, n.writer);
CREATE INDEX undo_serial IF NOT EXISTS FOR (n:Undo) ON (n.tenant, n.serial);
CREATE INDEX event_undo IF NOT EXISTS FOR (n:Event) ON (n.undo);
