// Takes $slots ({subject, relation, object}, where a null object is any) and the keys of $statements.
// Returns as `node` each fact with such a triple or such words.
CALL () {
  UNWIND [slot IN $slots WHERE slot.object IS NULL] AS slot
  MATCH (triple:Triple {subjectEntity: slot.subject, relation: slot.relation})<-[:STATES]-(fact)
  USING INDEX triple:Triple(subjectEntity, relation, objectEntity)
  WHERE triple.objectEntity IS NOT NULL
  RETURN fact
  UNION
  UNWIND [slot IN $slots WHERE slot.object IS NOT NULL] AS slot
  MATCH (:Triple {subjectEntity: slot.subject, relation: slot.relation, objectEntity: slot.object})<-[:STATES]-(fact)
  RETURN fact
  UNION
  UNWIND $statements AS statement
  MATCH (fact:Memory {statement: statement})
  RETURN fact
}
RETURN fact {.*, embedding: null, terms: null} AS node ORDER BY fact.serial
