// Takes what snapshot-readable takes. Returns the `id` of each memory and review, its outgoing `links`
// ({type, to, properties}) and its `triples`.
// include graph/snapshot-readable
FILTER record:Memory|Review
RETURN record.id AS id,
  [(record)-[link:EVIDENCED_BY|DERIVED_FROM|FOLLOWS|SUPERSEDED_BY|CONFLICTS_WITH|MENTIONS|REVIEWS|AGAINST]->(other) |
    {type: type(link), to: other.id, properties: properties(link)}] AS links,
  [(record)-[:STATES]->(triple) |
    triple {.tenant, .space, .index, .subject, .relation, .object, .negated, .subjectEntity, .objectEntity}] AS triples
