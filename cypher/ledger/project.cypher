// Takes the ids of $removed records, $drawings ({id, label, properties}) of changed ones, their $links and $triples,
// and $revisions ({space, revision, erasedAt}). Returns nothing.
// A node keeps only what no change carries: its use, its space's revision, and a vector whose text is unchanged.
CALL () {
  UNWIND $removed AS id
  MATCH (record:Record {id: id})
  DETACH DELETE record
}
CALL () {
  UNWIND $drawings AS drawing
  MERGE (record:Record {id: drawing.id})
  SET record:$(drawing.label)
  WITH record, drawing.properties AS drawn
  WITH record, drawn, CASE WHEN record.embeds = drawn.embeds THEN record.embedding END AS embedding
  WITH record, drawn {
    .*,
    embedding,
    unembedded: CASE WHEN drawn.embeds IS NOT NULL AND embedding IS NULL THEN drawn.tenant END,
    recalls: record.recalls,
    recalledAt: record.recalledAt,
    revision: record.revision,
    erasedAt: record.erasedAt
  } AS properties
  SET record = properties
}
CALL () {
  UNWIND $drawings AS drawing
  MATCH (record:Record {id: drawing.id})-[:STATES]->(triple)
  DETACH DELETE triple
}
CALL () {
  UNWIND $drawings AS drawing
  MATCH (record:Record {id: drawing.id})
  CALL (record) {
    MATCH (record)-[link:DERIVED_FROM|FOLLOWS|SUPERSEDED_BY|CONFLICTS_WITH|MENTIONS|SAME_AS|REVIEWS|AGAINST|ATTACHED_TO|ECHOES]->()
    DELETE link
  }
  CALL (record) {
    MATCH (record)<-[link:EVIDENCED_BY]-()
    DELETE link
  }
}
CALL () {
  UNWIND $links AS row
  MATCH (to:Record {id: row.to})
  // A source comes before the memories that rest on it, which a rebuild may reach only in its next batch.
  MERGE (from:Record {id: row.from})
  CREATE (from)-[link:$(row.type)]->(to)
  SET link = row.properties
}
CALL () {
  UNWIND $triples AS row
  MATCH (memory:Record {id: row.memory})
  MATCH (subject:Record {id: row.properties.subjectEntity})
  MATCH (object:Record {id: row.properties.objectEntity})
  CREATE (memory)-[:STATES]->(triple:Triple), (triple)-[:SUBJECT]->(subject), (triple)-[:OBJECT]->(object)
  SET triple = row.properties
}
CALL () {
  UNWIND $revisions AS row
  MATCH (space:Record {id: row.space})
  SET space.revision = row.revision, space.erasedAt = coalesce(row.erasedAt, space.erasedAt, 0)
}
