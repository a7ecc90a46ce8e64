// Takes memories' $ids. Returns the `envelope` of each event that changed one, in order, but for marking its words.
UNWIND $ids AS id
MATCH (:Record {id: id})<-[:CHANGED]-(event)
WITH DISTINCT event
WHERE NOT event.type IN ['memory.marked', 'memory.withheld', 'memory.released']
RETURN event.envelope AS envelope ORDER BY event.position
