// A part: gives the $most active facts of a `space` and a `kind` as `fact`, those that matter most and then the latest.
// They are $among some serials, unless that is null.
MATCH (fact:Memory {space: space, verbatim: false, status: 'ACTIVE', kind: kind})
USING INDEX fact:Memory(space, verbatim, status, kind, importance, serial)
WHERE fact.importance >= 0 AND fact.serial > 0 AND ($among IS NULL OR fact.serial IN $among)
WITH fact
ORDER BY fact.space DESC, fact.verbatim DESC, fact.status DESC, fact.kind DESC, fact.importance DESC, fact.serial DESC
LIMIT $most
