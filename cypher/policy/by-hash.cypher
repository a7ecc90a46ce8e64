// Takes $tenant and a policy's $hash. Returns its `yaml`.
MATCH (policy:Policy {tenant: $tenant, hash: $hash})
RETURN policy.yaml AS yaml LIMIT 1
