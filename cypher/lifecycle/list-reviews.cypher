// Takes $tenant, $spaces (null for all), $states, $after and $limit. Returns the reviews as `node`, oldest first.
MATCH (review:Review {tenant: $tenant})
WHERE review.state IN $states AND review.serial > $after AND ($spaces IS NULL OR review.space IN $spaces)
RETURN properties(review) AS node ORDER BY review.serial LIMIT $limit
