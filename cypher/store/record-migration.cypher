// Takes the $name of a migration that has run. Returns nothing.
MERGE (:Migration {name: $name})
