// Takes $tenant. Returns as `node`, without its work, each undo of a key's acts that is in force.
MATCH (undo:Undo {tenant: $tenant})
WHERE undo.serial > 0 AND undo.writer IS NOT NULL AND undo.lifts IS NULL AND undo.undoneBy IS NULL
RETURN undo {.*, sources: [], memories: [], hiding: []} AS node
