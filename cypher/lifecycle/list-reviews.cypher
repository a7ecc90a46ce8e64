// Takes $tenant, $spaces (null for all), $states, a $kind (null for any), $after and $limit. Returns the reviews as `node`, oldest first.
MATCH (review:Review {tenant: $tenant})
WHERE review.state IN $states AND review.serial > $after AND ($spaces IS NULL OR review.space IN $spaces)
  AND ($kind IS NULL OR review.kind = $kind)
RETURN properties(review) AS node ORDER BY review.serial LIMIT $limit
