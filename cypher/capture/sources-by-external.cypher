// Takes $externals, the keyed hashes of external ids. Returns each source that has one as `node`, oldest first.
// An undone source gives its id up, unless it was erased too.
UNWIND $externals AS external
MATCH (source:Source {external: external})
WHERE source.undoneBy IS NULL OR source.erased
RETURN properties(source) AS node ORDER BY source.serial
