// Takes $tenant. Returns the `id` of each undo that has not completed, and `since` when it is asked for, oldest first.
MATCH (undo:Undo {tenant: $tenant})
WHERE undo.serial > 0 AND undo.completedAt IS NULL
RETURN undo.id AS id, undo.requestedAt AS since ORDER BY undo.serial
