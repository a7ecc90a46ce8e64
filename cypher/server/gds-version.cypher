// Takes nothing. Returns the `version` of Graph Data Science, and fails where it is missing or restricted.
RETURN gds.version() AS version
