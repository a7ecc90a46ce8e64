// Takes a $keyring. Returns each note that the store's files may hold a tenant that has left it: its `id`, the
// `tenant`, when it left (`at`), and when it is to be gone (`dueBy`).
MATCH (note:Remains {keyring: $keyring})
RETURN note.id AS id, note.of AS tenant, note.at AS at, note.dueBy AS dueBy
