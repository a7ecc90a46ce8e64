// A part: gives each `space` of each-open-space with each `status` that a memory may have now, if it is to match.
// include memories/each-open-space
UNWIND CASE
  WHEN $asOf IS NULL THEN $filter.status
  ELSE ['PENDING', 'QUARANTINED', 'ACTIVE', 'SUPERSEDED', 'ARCHIVED', 'UNDONE', 'WITHHELD', 'REJECTED', 'FORGOTTEN']
END AS status
WITH DISTINCT space, status
