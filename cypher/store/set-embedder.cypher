// Takes an $embedder's id, null while the last one's vectors are being dropped, and its $dimensions. Returns nothing.
MERGE (store:Store {id: 'memtrail'})
SET store.embedder = $embedder, store.dimensions = $dimensions
