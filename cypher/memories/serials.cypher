// Takes what all-matching takes. Returns their `serials` in one list.
// include memories/all-matching
RETURN collect(memory.serial) AS serials
