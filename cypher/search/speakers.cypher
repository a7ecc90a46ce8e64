// Takes $space. Of its $most latest memories, returns the users' `speakers`, and as `greetings` each speaker with the
// first words of those turns that may greet someone by name.
MATCH (m:Memory {space: $space})
USING INDEX m:Memory(space, serial)
WHERE m.serial >= 0
WITH m ORDER BY m.space DESC, m.serial DESC LIMIT $most
WITH m, m.speaker AS speaker
WHERE speaker IS NOT NULL AND m.verbatim AND m.role = 'USER' AND m.status = 'ACTIVE'
RETURN collect(DISTINCT speaker) AS speakers,
  collect(CASE WHEN m.turn < 4 THEN [speaker, left(coalesce(m.visibleText, m.text), 40)] END) AS greetings
