// Takes $tenant, $spaces (null for all), $states and a $kind (null for any). Returns the `count` of such reviews.
MATCH (review:Review {tenant: $tenant})
WHERE review.state IN $states AND review.serial > 0 AND ($spaces IS NULL OR review.space IN $spaces)
  AND ($kind IS NULL OR review.kind = $kind)
RETURN count(review) AS count
