// Takes $tenant. Returns the version of its policy that is in force as `node`.
MATCH (policy:Policy {tenant: $tenant})
WHERE policy.hash IS NOT NULL
RETURN properties(policy) AS node ORDER BY policy.serial DESC LIMIT 1
