// Takes nothing. Returns whether the database `isEmpty`, whether it `isLive` (a Memtrail keeps its data in it), and the
// `tenant` whose snapshot it holds.
RETURN NOT EXISTS { MATCH () } AS isEmpty, EXISTS { MATCH (:Store|Tenant) } AS isLive,
  head(COLLECT { MATCH (snapshot:Snapshot) RETURN snapshot.tenant }) AS tenant
