// A part: the ids of the memories that the running undos of the tenant of the space `open` have yet to take out of recall.
coll.flatten(COLLECT {
  MATCH (undo:Undo {tenant: open.tenant})
  WHERE undo.serial > 0 AND undo.completedAt IS NULL
  RETURN undo.hiding
})
