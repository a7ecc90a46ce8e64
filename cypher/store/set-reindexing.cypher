// Takes $tenant, and the $embedder for which its vectors have been dropped, or null. Returns nothing.
MATCH (tenant:Tenant {id: $tenant})
SET tenant.reindexing = $embedder
