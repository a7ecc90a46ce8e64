// Takes a stretch and $cutoffs by kind. Returns the `id` of each active memory in it that has decayed, or that was
// last stored or restated before its kind's cutoff.
// include jobs/touched
WHERE memory.status = 'ACTIVE' AND (memory.decayed OR memory.touchedAt <= $cutoffs[memory.kind])
RETURN memory.id AS id ORDER BY memory.serial
