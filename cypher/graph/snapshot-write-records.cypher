// Takes $rows: {label, properties}. Returns nothing.
UNWIND $rows AS row
CREATE (record:Record:$(row.label))
SET record = row.properties
