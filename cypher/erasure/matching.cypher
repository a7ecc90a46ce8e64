// Takes what all-matching takes. Returns each memory's `id`.
// include memories/all-matching
RETURN memory.id AS id
