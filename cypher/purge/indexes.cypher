// Takes nothing. Returns the `name` and `createStatement` of each index that is no constraint's.
SHOW INDEXES YIELD name, createStatement, owningConstraint
WHERE owningConstraint IS NULL
RETURN name, createStatement
