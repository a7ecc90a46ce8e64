// Takes nothing. Returns the `embedder` that made the store's vectors, if it has one.
MATCH (store:Store {id: 'memtrail'})
RETURN store.embedder AS embedder
