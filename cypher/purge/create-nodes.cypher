// Takes $rows: {id, labels, properties}. Returns each `id` with that of its `copy`.
UNWIND $rows AS row
CREATE (node)
SET node:$(row.labels), node = row.properties
RETURN row.id AS id, elementId(node) AS copy
