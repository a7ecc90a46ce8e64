// Takes $tenant. Returns the `embedder` for which an unfinished reindex has dropped its vectors, or null.
MATCH (tenant:Tenant {id: $tenant})
RETURN tenant.reindexing AS embedder
