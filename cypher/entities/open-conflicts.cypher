// Takes $tenant and a $space. Returns as `node` each of its conflicts that waits for a review.
MATCH (review:Review {tenant: $tenant, state: 'OPEN'})
WHERE review.serial > 0 AND review.space = $space AND review.kind = 'CONFLICT'
RETURN properties(review) AS node
