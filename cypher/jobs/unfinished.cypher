// Takes $tenant. Returns, for each erasure that has not completed, whether it is `held`, and `since` when it is asked for.
MATCH (erasure:Erasure {tenant: $tenant})
WHERE erasure.serial > 0 AND erasure.completedAt IS NULL
RETURN erasure.held AS held, erasure.requestedAt AS since
