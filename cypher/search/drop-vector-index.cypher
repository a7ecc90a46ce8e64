// Makes way for an index of other dimensions.
DROP INDEX memory_embedding IF EXISTS
