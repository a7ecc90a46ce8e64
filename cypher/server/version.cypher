// Takes nothing. Returns the server's `version`. Sent without a language version, so that an old server answers too.
CALL dbms.components() YIELD name, versions
WHERE name = 'Neo4j Kernel'
RETURN versions[0] AS version
