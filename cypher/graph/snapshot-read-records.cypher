// Takes what snapshot-readable takes. Returns each record as `node`, with its `label`. For an entity, `principal` is
// the first of its names that may be shown, as in entities/with-names.
// include graph/snapshot-readable
RETURN head([label IN labels(record) WHERE label <> 'Record']) AS label,
  record {.*, embedding: null, terms: null, evidence: null, text: CASE WHEN record:Memory THEN record.text END} AS node,
  head(COLLECT {
    MATCH (record)-[:SAME_AS]->(entity)<-[:SAME_AS]-{0,1}(other)
    WHERE EXISTS {
      MATCH (other)<-[:MENTIONS|SUBJECT|OBJECT]-()<-[:STATES]-{0,1}(by) WHERE by.status IN readable
    }
    RETURN other.id ORDER BY other <> entity, other.serial
  }) AS principal
