// Waits until every index has been filled.
CALL db.awaitIndexes(3600)
