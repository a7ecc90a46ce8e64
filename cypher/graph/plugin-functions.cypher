// Takes nothing. Returns the `name` of every function that a plugin has added.
SHOW USER DEFINED FUNCTIONS YIELD name
RETURN name
