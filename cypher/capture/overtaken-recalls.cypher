// Takes $tenant and the ids of $recalls. Returns each `recall` that showed words which were then erased, withheld or undone.
UNWIND $recalls AS recall
MATCH (served:Event {recall: recall})
WHERE served.tenant = $tenant AND EXISTS {
  MATCH (served)-[:SHOWED]->(memory)<-[change:CHANGED]-(later)
  WHERE change.position > served.position AND (later.type = 'memory.forgotten' OR memory.status = 'WITHHELD' OR later.since IS NOT NULL
    OR (later.type = 'memory.marked' AND EXISTS { (memory)-[:EVIDENCED_BY]->()<-[:EVIDENCED_BY]-({status: 'WITHHELD'}) }))
}
RETURN DISTINCT recall
