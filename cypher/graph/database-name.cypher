// Takes nothing. Returns the `name` of the database.
CALL db.info() YIELD name
RETURN name
