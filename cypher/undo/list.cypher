// Takes $tenant, $spaces (null for all), $above, $below and $limit. Returns each undo as `node`, in order.
MATCH (undo:Undo {tenant: $tenant})
USING INDEX undo:Undo(tenant, serial)
WHERE $above < undo.serial < $below AND ($spaces IS NULL OR undo.space IN $spaces)
RETURN undo {.*, sources: [], memories: [], hiding: []} AS node ORDER BY undo.tenant ASC, undo.serial ASC LIMIT $limit
