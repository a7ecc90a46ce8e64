// Takes an $embedder's id and $dimensions, and records them unless the store has some. Returns those that it has.
MERGE (store:Store {id: 'memtrail'})
ON CREATE SET store.embedder = $embedder, store.dimensions = $dimensions
RETURN store.embedder AS embedder, store.dimensions AS dimensions
