// Takes documents' $externals. Returns as `node` every version, undone or not, of those that have several.
UNWIND $externals AS external
MATCH (source:Source {external: external})
WITH external, collect(source) AS versions
WHERE size(versions) > 1
UNWIND versions AS source
RETURN properties(source) AS node
