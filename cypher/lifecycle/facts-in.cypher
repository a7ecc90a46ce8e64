// Takes memories' $ids. Returns the `id` of each active fact whose words lie in one of those that are verbatim.
UNWIND $ids AS id
MATCH (passage:Record {id: id})-[around:EVIDENCED_BY]->()<-[own:EVIDENCED_BY]-(fact)
WHERE passage.verbatim AND NOT fact.verbatim AND fact.status = 'ACTIVE' AND around.start < own.end AND own.start < around.end
RETURN DISTINCT fact.id AS id
