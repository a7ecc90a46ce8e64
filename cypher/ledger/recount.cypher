// Takes $tenant and the serials $after and $upTo. Counts the use of the records between them anew. Returns nothing.
MATCH (record:Record {tenant: $tenant})
WHERE record.serial > $after AND record.serial <= $upTo
WITH record, COUNT { (record)<-[use:SHOWED]-(event) WHERE event.found IS NULL OR use.rank < event.found } AS recalls
WHERE recalls > 0 OR record.recalls IS NOT NULL OR record.recalledAt IS NOT NULL
SET record.recalls = nullIf(recalls, 0),
  record.recalledAt = head(COLLECT {
    MATCH (record)<-[use:SHOWED]-(event) WHERE event.found IS NULL OR use.rank < event.found
    RETURN event.at ORDER BY event.at DESC LIMIT 1
  })
