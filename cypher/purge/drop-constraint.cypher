// Takes a constraint's $name. Returns nothing.
DROP CONSTRAINT $name
