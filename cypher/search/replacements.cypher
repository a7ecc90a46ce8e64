// Part of the queries that describe memories. Finds each `old` that `m` is or states, and the `new` that holds now.
// An edited fact, which is no longer drawn from the turn that it corrects, is both.
UNWIND [m] + [(m)-[:EVIDENCED_BY]->()<-[:EVIDENCED_BY]-(fact) WHERE m.verbatim AND NOT fact.verbatim | fact] AS old
MATCH (old)-[:SUPERSEDED_BY]->*(new)
WHERE new.status = 'ACTIVE' AND (new <> old OR (NOT old.verbatim AND old <> m AND size(old.derivedFrom) = 0))
