// Takes $externals, the keyed hashes of external ids. Returns each source that has one as `node`, oldest first.
UNWIND $externals AS external
MATCH (source:Source {external: external})
RETURN properties(source) AS node ORDER BY source.serial
