// Takes a $space. Returns it as a search names it.
MATCH (space:Record {id: $space})
RETURN space.id AS id, space.revision AS revision, space.erasedAt AS erasedAt
