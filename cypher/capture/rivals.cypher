// Takes $slots ({subject, relation, object, times}, where a null object is any), the keys of $statements, $lookups
// ({topic, words}), words to find $anywhere in the $space, and the limits in COMPARED. Returns as `node` each fact
// that a new one might repeat or contradict.
CALL () {
  UNWIND [slot IN $slots WHERE slot.object IS NULL] AS slot
  CALL (slot) {
    MATCH (triple:Triple {subjectEntity: slot.subject, relation: slot.relation, replaced: false})
    USING INDEX triple:Triple(subjectEntity, relation, replaced, at)
    WHERE triple.at > ''
    RETURN triple ORDER BY triple.subjectEntity DESC, triple.relation DESC, triple.replaced DESC, triple.at DESC LIMIT $current
    UNION ALL
    MATCH (triple:Triple {subjectEntity: slot.subject, relation: slot.relation, replaced: true})
    USING INDEX triple:Triple(subjectEntity, relation, replaced, at)
    WHERE triple.at > ''
    RETURN triple ORDER BY triple.subjectEntity DESC, triple.relation DESC, triple.replaced DESC, triple.at DESC LIMIT 1
    UNION ALL
    UNWIND slot.times AS at
    CALL (slot, at) {
      MATCH (triple:Triple {subjectEntity: slot.subject, relation: slot.relation, replaced: true})
      USING INDEX triple:Triple(subjectEntity, relation, replaced, at)
      WHERE triple.at > at
      RETURN triple ORDER BY triple.subjectEntity, triple.relation, triple.replaced, triple.at LIMIT $later
    }
    RETURN triple
  }
  MATCH (triple)<-[:STATES]-(fact)
  RETURN fact
  UNION
  UNWIND [slot IN $slots WHERE slot.object IS NOT NULL] AS slot
  CALL (slot) {
    MATCH (triple:Triple {subjectEntity: slot.subject, relation: slot.relation, objectEntity: slot.object})
    USING INDEX triple:Triple(subjectEntity, relation, objectEntity)
    RETURN triple ORDER BY triple.replaced, triple.at DESC LIMIT $current
  }
  MATCH (triple)<-[:STATES]-(fact)
  RETURN fact
  UNION
  UNWIND $statements AS statement
  MATCH (fact:Memory {statement: statement})
  WHERE fact.supersededBy IS NULL
  RETURN fact
  UNION
  UNWIND $lookups AS lookup
  CALL (lookup) {
    MATCH (fact:Memory {topic: lookup.topic})
    USING INDEX fact:Memory(topic, status, serial)
    WHERE fact.status = 'ACTIVE' AND fact.serial > 0
    WITH fact ORDER BY fact.topic DESC, fact.status DESC, fact.serial DESC LIMIT $onTopic
    WHERE size(lookup.words) = 0 OR any(word IN lookup.words WHERE toLower(fact.text) CONTAINS word)
    RETURN fact LIMIT $sharing
  }
  RETURN fact
  UNION
  UNWIND CASE size($anywhere) WHEN 0 THEN [] ELSE [$space] END AS space
  MATCH (fact:Memory {space: space, status: 'ACTIVE'})
  USING INDEX fact:Memory(space, status, serial, verbatim, kind, sensitivity, pinned, core, at)
  WHERE fact.serial > 0 AND fact.verbatim = false AND fact.kind IS NOT NULL AND fact.sensitivity IS NOT NULL
    AND fact.pinned IS NOT NULL AND fact.core IS NOT NULL AND fact.at IS NOT NULL
  WITH fact ORDER BY fact.space DESC, fact.status DESC, fact.serial DESC LIMIT $searched
  WITH fact, toLower(fact.text) AS text
  WHERE any(word IN $anywhere WHERE text CONTAINS word)
  RETURN fact LIMIT $found
}
RETURN fact {.*, embedding: null, terms: null} AS node ORDER BY fact.serial
