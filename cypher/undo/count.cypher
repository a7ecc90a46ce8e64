// Takes $tenant and $spaces (null for all). Returns the `count` of their undos.
MATCH (undo:Undo {tenant: $tenant})
WHERE undo.serial > 0 AND ($spaces IS NULL OR undo.space IN $spaces)
RETURN count(undo) AS count
