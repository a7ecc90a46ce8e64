// A part: each `memory` that a stretch changed or showed, and the facts in each passage that it showed.
// include jobs/stretch
MATCH (event)-[how:CHANGED|SHOWED]->(touched)
WITH touched, max(type(how)) = 'SHOWED' AND touched.verbatim AS shownPassage
CALL (touched, shownPassage) {
  RETURN touched AS memory
  UNION
  FILTER shownPassage
  MATCH (touched)<-[:DERIVED_FROM]-(memory)
  RETURN memory
  UNION
  FILTER shownPassage
  MATCH (touched)-[around:EVIDENCED_BY]->({type: 'message'})<-[own:EVIDENCED_BY]-(memory)
  WHERE around.start < own.end AND own.start < around.end
  RETURN memory
}
WITH DISTINCT memory
