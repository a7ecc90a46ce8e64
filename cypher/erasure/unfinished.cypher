// Takes $tenant. Returns as `node` each erasure that has not completed, oldest first.
MATCH (erasure:Erasure {tenant: $tenant})
WHERE erasure.serial > 0 AND erasure.completedAt IS NULL
RETURN properties(erasure) AS node ORDER BY erasure.serial
