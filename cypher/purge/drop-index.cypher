// Takes an index's $name. Returns nothing.
DROP INDEX $name
