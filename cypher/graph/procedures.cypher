// Takes nothing. Returns the `name` of every procedure that the server has.
SHOW PROCEDURES YIELD name
RETURN name
