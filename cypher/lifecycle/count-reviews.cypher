// Takes $tenant, $spaces (null for all) and $states. Returns the `count` of such reviews.
MATCH (review:Review {tenant: $tenant})
WHERE review.state IN $states AND review.serial > 0 AND ($spaces IS NULL OR review.space IN $spaces)
RETURN count(review) AS count
