// Takes nothing. Returns the name of each migration that has run.
MATCH (migration:Migration)
RETURN DISTINCT migration.name AS name
