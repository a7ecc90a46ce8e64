// Takes $tenant. Returns every version of its policy as `node`, oldest first.
MATCH (policy:Policy {tenant: $tenant})
WHERE policy.hash IS NOT NULL
RETURN properties(policy) AS node ORDER BY policy.serial
