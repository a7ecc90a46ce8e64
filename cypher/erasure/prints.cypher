// Takes $tenant and a $space. Returns the `prints` of each erasure that may have cut words from its documents.
MATCH (erasure:Erasure {tenant: $tenant})
WHERE erasure.serial > 0 AND erasure.prints IS NOT NULL AND coalesce(erasure.space, $space) = $space
RETURN erasure.prints AS prints
