// Takes nothing. Ends when every index is online.
CALL db.awaitIndexes(3600)
